package make24.dataset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import make24.input.Inputs;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.header.PuzzleLines;
import make24.layout.path.LayoutException;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * How the files of a dataset are read.
 *
 * @param finder what finds the puzzles in a file, given the layout options
 * @param pairing what gives the rows their puzzles, if those are in another file
 */
public record Reading(
        InputStream standardInput,
        InputOptions input,
        LayoutOptions layout,
        Finder finder,
        RowRewrite.@Nullable Factory pairing) {
    /** Finds the layout of a file that starts with these rows. */
    public interface Finder {
        Layout find(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException;
    }

    public Reading(InputStream standardInput, InputOptions input, LayoutOptions layout) {
        this(standardInput, input, layout, Layout::find, null);
    }

    /** Reads as far as the first row. */
    public Input open(DataFile file) throws FileProblem {
        try {
            Path path = file.path();
            PuzzleLines judge = new PuzzleLines(layout);
            return path == null ? Inputs.open(standardInput, input, judge) : Inputs.open(path, input, judge);
        } catch (IOException e) {
            throw new FileProblem(file.name(), e);
        }
    }
}
