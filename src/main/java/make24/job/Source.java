package make24.job;

import java.io.IOException;
import java.util.List;
import make24.dataset.DataFile;
import make24.dataset.Dataset;
import make24.dataset.Reading;
import make24.puzzle.PuzzleSet;

/** Where a job's rows come from. */
public interface Source {
    /** The name in messages. */
    String name();

    /** The files that hold the rows; none if the program makes them. */
    default List<DataFile> files() {
        return List.of();
    }

    /** Starts reading. A source that makes its own puzzles leaves out the excluded ones. */
    Dataset open(Reading reading, int threads, PuzzleSet excluded) throws IOException;
}
