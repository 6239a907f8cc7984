package make24.dataset;

import java.io.IOException;
import make24.input.Inputs;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.layout.LayoutOptions;
import make24.layout.header.PuzzleLines;
import org.jspecify.annotations.Nullable;

/**
 * How the files of a dataset are read.
 *
 * @param pairing what gives the rows their puzzles, if those are in another file
 */
public record Reading(InputOptions input, LayoutOptions layout, RowRewrite.@Nullable Factory pairing) {
    Input open(DataFile file) throws FileProblem {
        try {
            return Inputs.open(file.path(), input, new PuzzleLines(layout));
        } catch (IOException e) {
            throw new FileProblem(file.name(), e);
        }
    }
}
