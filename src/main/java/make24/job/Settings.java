package make24.job;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import make24.input.shared.InputOptions;
import make24.layout.LayoutOptions;
import make24.solver.Status;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * What to do with each input of a run.
 *
 * @param tasks makes a task for each thread
 * @param only keeps just the puzzles with this status
 * @param excluded files whose puzzles are dropped
 * @param identity the options that can change a report, as text
 */
public record Settings(
        InputOptions input,
        LayoutOptions layout,
        Supplier<Task> tasks,
        @Nullable Status only,
        boolean unique,
        List<Path> excluded,
        int threads,
        long maxInvalid,
        boolean verbatim,
        String title,
        String identity) {}
