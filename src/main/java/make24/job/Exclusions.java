package make24.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import make24.dataset.AssumedTarget;
import make24.dataset.DataFile;
import make24.dataset.FirstRows;
import make24.dataset.OpenFile;
import make24.input.Inputs;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.layout.EarlierReport;
import make24.layout.ExcludedLayout;
import make24.layout.Layout;
import make24.layout.LayoutOptions.Target;
import make24.layout.PuzzleReader;
import make24.layout.PuzzleRow;
import make24.layout.header.PuzzleLines;
import make24.layout.path.LayoutException;
import make24.pipeline.ExcludedPuzzles;
import make24.puzzle.Fraction;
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

    private record Opened(Input input, List<Row> firstRows, ExcludedLayout layout) {}

    private final Settings settings;

    /** Null if unknown, and empty if there is no input, so that the options are about the excluded files alone. */
    private final @Nullable List<String> inputHeader;

    private final PuzzleSet puzzles = new PuzzleSet();
    private final List<Read> files = new ArrayList<>();
    private @Nullable AssumedTarget guess;

    Exclusions(Settings settings, Source source) throws Failure {
        this.settings = settings;
        this.inputHeader = settings.excluded().files().isEmpty() ? null : header(source);
        for (Path file : settings.excluded().paths()) {
            try {
                add(file);
            } catch (IOException e) {
                throw Failure.of(e, "--exclude " + file);
            } catch (LayoutException e) {
                throw Failure.usage("--exclude " + file + ": " + e.reason());
            }
        }
    }

    private @Nullable List<String> header(Source source) {
        if (source.files().isEmpty() || !source.files().get(0).isRegular()) {
            return source.files().isEmpty() ? List.of() : null;
        }
        try (Input input =
                Inputs.open(source.files().get(0).path(), settings.input(), new PuzzleLines(settings.layout()))) {
            return input.columns().keys();
        } catch (IOException toldWhenItIsRead) {
            return null;
        }
    }

    ExcludedPuzzles puzzles() {
        return new ExcludedPuzzles(puzzles, guess);
    }

    List<Read> files() {
        return files;
    }

    private void add(Path file) throws IOException, LayoutException {
        Opened opened = open(file);
        try (Input input = opened.input()) {
            Layout layout = opened.layout().layout();
            PuzzleReader reader = new PuzzleReader(layout);
            long passedOver = 0;
            long held = 0;
            Iterator<Row> readAhead = opened.firstRows().iterator();
            for (Row row; (row = readAhead.hasNext() ? readAhead.next() : input.next()) != null; ) {
                PuzzleRow read = reader.read(row);
                List<Puzzle> readings = opened.layout().puzzlesIn(read);
                if (!readings.isEmpty()) {
                    held++;
                } else if (EarlierReport.marksInvalid(row)) {
                    passedOver++;
                } else {
                    throw new Failure(Exit.FAILED, "--exclude " + file + ": " + read.fault());
                }
                readings.forEach(this::add);
            }
            layout.requireNoOuterTarget(OpenFile.outerValues(file, input));
            Fraction assumed = layout.assumedTarget();
            if (assumed != null && held > 0) {
                guess = new AssumedTarget("--exclude " + file, assumed);
            }
            String invalid = passedOver == 0 ? "" : "; " + passedOver + " marked invalid";
            files.add(new Read(file, input.description() + "; " + layout.describe() + invalid, held));
        }
    }

    /** Where all targets are tried at once, a hand is excluded whatever its own target. */
    private void add(Puzzle puzzle) {
        puzzles.add(
                settings.layout().target() instanceof Target.All all
                        ? puzzle.withTarget(all.range().low())
                        : puzzle);
    }

    /**
     * The file may be saved like the input, or be a report, which is not. So it gets the input's options for its format
     * only if it does not explain itself.
     */
    private Opened open(Path file) throws IOException, LayoutException {
        InputOptions plain = InputOptions.of(settings.input().encoding());
        if (plain.equals(settings.input()) || !DataFile.given(file).isRegular()) {
            return open(file, plain);
        }
        Opened alone = tryToOpen(file, plain);
        if (alone == null) {
            return open(file, settings.input());
        }
        Opened likeInput = namesItsPuzzles(alone) ? null : tryToOpen(file, settings.input());
        if (likeInput == null) {
            return alone;
        }
        alone.input().close();
        return likeInput;
    }

    /** With {@code --sheet} or {@code --records}, a file may hold other puzzles than those found unasked. */
    private boolean namesItsPuzzles(Opened opened) {
        boolean choosesPart =
                settings.input().sheet() != null || settings.input().records() != null;
        Columns columns = opened.input().columns();
        return EarlierReport.isOne(columns) || (!columns.isHeaderless() && !choosesPart);
    }

    private @Nullable Opened tryToOpen(Path file, InputOptions options) {
        try {
            return open(file, options);
        } catch (IOException | LayoutException notThisWay) {
            return null;
        }
    }

    private Opened open(Path file, InputOptions options) throws IOException, LayoutException {
        Input input = Inputs.open(file, options, new PuzzleLines(settings.layout()));
        try {
            List<Row> firstRows = FirstRows.of(input, false);
            return new Opened(
                    input, firstRows, new ExcludedLayout(input.columns(), firstRows, settings.layout(), inputHeader));
        } catch (IOException | LayoutException e) {
            input.close();
            throw e;
        }
    }
}
