package make24.dataset;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import make24.input.shared.Input;
import make24.layout.ColumnRoles;
import make24.layout.PuzzleRow;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of a run, as one table that is read file after file. */
public interface Dataset extends Closeable {
    /**
     * What a report has to know of the table before its first record.
     *
     * @param roles the own fields of its records
     * @param firstRecords the own fields of some records; none if the table is empty
     * @param typed whether the files say which cells are numbers
     * @param semicolons whether the first file has semicolons for commas
     * @param bom whether a CSV report needs a byte-order mark
     */
    record Shape(ColumnRoles roles, List<Row> firstRecords, boolean typed, boolean semicolons, boolean bom) {}

    Shape shape() throws IOException;

    /** Opens the next file, or gives null after the last. The caller finishes each before it asks for another. */
    @Nullable
    OpenFile next() throws IOException;

    /** How the rows are read, for the summary. */
    String description();

    /** Files that turned out to be no file of the table. */
    default List<Path> ignored() {
        return List.of();
    }

    /** Is given records one by one. */
    interface RecordConsumer {
        void accept(OpenFile file, PuzzleRow record) throws IOException;
    }

    /** Reads the whole table in this thread. */
    default void forEachRecord(RecordConsumer consumer) throws IOException {
        for (OpenFile file; (file = next()) != null; ) {
            file.forEachRecord(consumer);
        }
    }

    static Dataset of(Listing listing, Reading reading) throws IOException {
        if (listing.isMany()) {
            return ManyFiles.of(listing.files(), reading);
        }
        return of(OpenFile.of(listing.files().get(0), reading));
    }

    static Dataset of(OpenFile only) {
        return new Dataset() {
            private final Deque<OpenFile> unread = new ArrayDeque<>(List.of(only));

            @Override
            public Shape shape() throws IOException {
                Input input = only.input();
                return new Shape(
                        only.roles(), only.firstRecords(), input.hasTypes(), input.hasSemicolons(), input.hadBom());
            }

            @Override
            public @Nullable OpenFile next() {
                return unread.poll();
            }

            @Override
            public String description() {
                return only.description();
            }

            @Override
            public void close() throws IOException {
                only.close();
            }
        };
    }
}
