package make24.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.dataset.AssumedTarget;
import make24.dataset.DataFile;
import make24.dataset.FileProblem;
import make24.dataset.OpenFile;
import make24.dataset.Reading;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputOptions;
import make24.layout.EarlierReport;
import make24.layout.ExcludedLayout;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.LayoutOptions.Target;
import make24.layout.PuzzleRow;
import make24.layout.path.LayoutException;
import make24.pipeline.ExcludedPuzzles;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles of {@code --exclude} files. A row that cannot be read fails the run: it could hide a leak. */
public final class Exclusions {
    /**
     * How one file was read.
     *
     * @param puzzles how many it held, repeats included
     */
    public record Read(Path file, String readAs, long puzzles) {}

    private final Reading ofInput;

    /** Null if unknown, and empty if there is no input, so that the options are about the excluded files alone. */
    private final @Nullable List<String> inputHeader;

    private final PuzzleSet puzzles = new PuzzleSet();
    private final List<Read> files = new ArrayList<>();
    private @Nullable AssumedTarget assumed;

    Exclusions(List<DataFile> excluded, Source source, Reading ofInput) throws Failure {
        this.ofInput = ofInput;
        this.inputHeader = excluded.isEmpty() ? null : header(source.files());
        for (DataFile file : excluded) {
            try {
                open(file).addPuzzles();
            } catch (IOException e) {
                throw Failure.of(e instanceof FileProblem problem ? problem.fault() : e, "--exclude " + file.name());
            }
        }
    }

    private @Nullable List<String> header(List<DataFile> inputs) {
        if (inputs.isEmpty() || !inputs.get(0).isRegular()) {
            return inputs.isEmpty() ? List.of() : null;
        }
        try (Input input = ofInput.open(inputs.get(0))) {
            return input.columns().keys();
        } catch (IOException toldWhenItIsRead) {
            return null;
        }
    }

    ExcludedPuzzles puzzles() {
        return new ExcludedPuzzles(puzzles, assumed);
    }

    List<Read> files() {
        return files;
    }

    /**
     * Options such as {@code --delimiter} describe the input, and an excluded file may be saved in another way. So it gets
     * them unless it is a report, or has a header that names its puzzles without them.
     */
    private ExcludedFile open(DataFile file) throws IOException {
        InputOptions given = ofInput.input();
        InputOptions none = InputOptions.of(given.encoding());
        if (none.equals(given) || !file.isRegular()) {
            return new ExcludedFile(file, none);
        }
        ExcludedFile byItself;
        try {
            byItself = new ExcludedFile(file, none);
        } catch (FileProblem needsTheOptions) {
            return new ExcludedFile(file, given);
        }
        // Without --sheet or --records a file may give other puzzles, and without --escape it may fail further on.
        boolean goesPastHeader = given.sheet() != null || given.records() != null || given.escape() != null;
        Columns columns = byItself.open.input().columns();
        if (EarlierReport.isOne(columns) || (!columns.isHeaderless() && !goesPastHeader)) {
            return byItself;
        }
        try {
            ExcludedFile likeInput = new ExcludedFile(file, given);
            byItself.open.close();
            return likeInput;
        } catch (FileProblem optionsDoNotFit) {
            return byItself;
        }
    }

    private final class ExcludedFile {
        private final DataFile file;
        private final OpenFile open;
        private @Nullable ExcludedLayout layout;
        private long held;
        private long markedInvalid;

        ExcludedFile(DataFile file, InputOptions options) throws FileProblem {
            this.file = file;
            this.open = OpenFile.of(
                    file, new Reading(ofInput.standardInput(), options, ofInput.layout(), this::findLayout, null));
        }

        private Layout findLayout(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException {
            layout = new ExcludedLayout(columns, firstRows, options, inputHeader);
            return layout.layout();
        }

        void addPuzzles() throws IOException {
            try (open) {
                open.forEachRecord((unused, record) -> add(record));
            }
            AssumedTarget target = open.assumedTarget();
            if (target != null && held > 0) {
                assumed = new AssumedTarget("--exclude " + file.name(), target.target());
            }
            String invalid = markedInvalid == 0 ? "" : "; " + markedInvalid + " marked invalid";
            files.add(new Read(file.watched(), open.description() + invalid, held));
        }

        private void add(PuzzleRow record) throws InputException {
            List<Puzzle> readings = Objects.requireNonNull(layout).puzzlesIn(record);
            if (!readings.isEmpty()) {
                held++;
            } else if (EarlierReport.marksInvalid(record.row())) {
                markedInvalid++;
            } else {
                throw new InputException(record.fault());
            }
            for (Puzzle puzzle : readings) {
                // Where all targets are tried at once, a hand is excluded whatever its own target.
                puzzles.add(
                        ofInput.layout().target() instanceof Target.All all
                                ? puzzle.withTarget(all.range().low())
                                : puzzle);
            }
        }
    }
}
