package make24.dataset;

import make24.input.shared.OptionNeededException;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** The usual target, given to the rows of a file that names none. */
public record AssumedTarget(String file, Fraction target) {
    /** The assumption holds only while the puzzles that the file is used with have that target too. */
    public void requireFits(Puzzle other) throws FileProblem {
        if (!target.equals(other.exactTarget())) {
            throw new FileProblem(
                    file,
                    new OptionNeededException("it names no target, and " + target
                            + " is not assumed beside another file's puzzle for " + other.exactTarget()
                            + "; give it a column named target, or say --target-column COLUMN"));
        }
    }
}
