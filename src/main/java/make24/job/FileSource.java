package make24.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import make24.dataset.DataFile;
import make24.dataset.Dataset;
import make24.dataset.Listing;
import make24.dataset.OwnReports;
import make24.dataset.Reading;
import make24.input.shared.InputFormat;
import make24.puzzle.PuzzleSet;
import make24.spelling.Words;

/**
 * Files, pipes or standard input, read as one table.
 *
 * @param replaced the files in its folders that the run is about to write, and that are therefore not listed
 */
public record FileSource(String name, Listing listing, List<DataFile> replaced) implements Source {
    public static FileSource of(Path path) {
        DataFile file = DataFile.given(path);
        return new FileSource(file.name(), new Listing(List.of(file), List.of(), false), List.of());
    }

    @Override
    public List<DataFile> files() {
        return listing.files();
    }

    @Override
    public Dataset open(Reading reading, int threads, PuzzleSet excluded) throws IOException {
        for (DataFile file : replaced) {
            if (OwnReports.holdsOtherPuzzles(file, reading)) {
                throw Failure.usage(
                        file.name() + " is one of the inputs, and no report; choose another name for the report");
            }
        }
        if (listing.files().isEmpty()) {
            throw new Failure(
                    Exit.FAILED,
                    name + " holds no data file; their names end in "
                            + Words.or(Stream.of(InputFormat.values())
                                    .map(format -> "." + format)
                                    .toArray()));
        }
        return Dataset.of(listing, reading);
    }
}
