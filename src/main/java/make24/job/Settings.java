package make24.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import make24.dataset.Listing;
import make24.input.shared.InputOptions;
import make24.layout.LayoutOptions;
import make24.pairing.PuzzleFile;
import make24.pipeline.KeptLabels;
import make24.report.PageOptions;
import make24.report.Template;
import make24.score.ScoreOptions;
import make24.solver.Solver;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * What to do with each input of a run.
 *
 * @param tasks makes a task for each thread
 * @param solvers makes a solver for what filters and groups need to know beyond the task's result
 * @param excluded files whose puzzles are dropped
 * @param template the shape of the records, or null for the plain one
 * @param puzzles where the puzzles of answers are, if not in their own rows
 * @param identity the options that can change a report, as text
 */
public record Settings(
        InputOptions input,
        LayoutOptions layout,
        Supplier<Task> tasks,
        Supplier<Solver> solvers,
        KeptLabels selection,
        ScoreOptions scores,
        boolean unique,
        Listing excluded,
        @Nullable PuzzleFile puzzles,
        int threads,
        long maxInvalid,
        boolean verbatim,
        PageOptions page,
        @Nullable Template template,
        String identity) {
    /** The files that are read besides the input. */
    public List<Path> sideFiles() {
        List<Path> files = new ArrayList<>(excluded.paths());
        files.addAll(puzzles == null ? List.of() : puzzles.listing().paths());
        return files;
    }
}
