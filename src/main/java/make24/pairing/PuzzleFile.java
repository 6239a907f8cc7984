package make24.pairing;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.dataset.Dataset;
import make24.dataset.Listing;
import make24.dataset.Reading;
import make24.dataset.RowRewrite;
import make24.input.shared.InputOptions;
import make24.input.shared.OptionNeededException;
import make24.layout.LayoutOptions;
import make24.table.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code check --puzzles}, and how the answers find their puzzles in it.
 *
 * @param name as it was given
 * @param on the columns that match, as {@code A} or {@code A=B}; null if each row answers all puzzles in order
 */
public record PuzzleFile(
        String name, Listing listing, @Nullable String on) {
    /** Reads the puzzles. The layout options are about them, except for the answer. */
    public RowRewrite.Factory load(InputStream standardInput, InputOptions input, LayoutOptions layout)
            throws IOException {
        if (listing.files().isEmpty()) {
            throw new OptionNeededException("the folder holds no data file");
        }
        try (Dataset puzzles = Dataset.of(listing, new Reading(standardInput, input, layout.withAnswer(null)))) {
            String source = Excerpt.printable(name) + " (" + puzzles.description() + ")";
            if (on == null) {
                List<StoredPuzzle> questions = new ArrayList<>();
                puzzles.forEachRecord(
                        (file, record) -> questions.add(Homework.question(file, record, questions.size())));
                return (columns, firstRows) -> new Homework(
                        columns, Objects.requireNonNull(layout.answer()), questions, source, layout.game());
            }
            String[] names = on.split("=", 2);
            PuzzleIndex index = PuzzleIndex.of(puzzles, names[names.length - 1], layout.game());
            return (columns, firstRows) -> new KeyJoin(columns, firstRows, names[0], index, source, layout.game());
        }
    }
}
