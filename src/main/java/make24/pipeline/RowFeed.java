package make24.pipeline;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import make24.dataset.Dataset;
import make24.dataset.OpenFile;
import make24.input.shared.RowBlock;
import make24.table.Cells;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of a dataset, file by file: those that were read ahead first, and each as often as the layout asks. */
public final class RowFeed {
    private final Dataset dataset;
    private final Deque<Row> readAhead = new ArrayDeque<>();
    private Runnable beforeWaiting = () -> {};
    private final int copies;
    private OpenFile file;
    private @Nullable Row last;
    private long lastLength;

    /** The characters that the open file does not count: those of earlier files, and of repeated rows. */
    private long otherCharacters;

    public RowFeed(Dataset dataset) throws IOException {
        this.dataset = dataset;
        file = Objects.requireNonNull(dataset.next());
        copies = file.copies();
        readAhead.addAll(file.firstRows());
    }

    /** Has the reading thread run the action whenever it is about to wait for a pipe. */
    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
        file.input().beforeWaiting(action);
    }

    /** The file that the rows are from. */
    OpenFile file() {
        return file;
    }

    /** Goes on to the next file, once this one has no more rows. False after the last. */
    boolean advance() throws IOException {
        file.finish();
        OpenFile next = dataset.next();
        if (next != null) {
            otherCharacters += file.input().charactersRead();
            file = next;
            readAhead.addAll(next.firstRows());
            next.input().beforeWaiting(beforeWaiting);
        }
        return next != null;
    }

    /** The next row of the open file; null after its last. */
    @Nullable
    Row next() throws IOException {
        if (last != null && last.copy() + 1 < copies) {
            otherCharacters += lastLength;
            last = last.asCopy(last.copy() + 1);
            return last;
        }
        Row row = readAhead.isEmpty() ? file.input().next() : readAhead.remove();
        if (copies > 1) {
            last = row;
            lastLength =
                    row == null ? 0 : Cells.text(Arrays.asList(row.cells())).length();
        }
        return row;
    }

    boolean isAtBlock() {
        return file.input().isAtBlock() && readAhead.isEmpty() && copies == 1;
    }

    @Nullable
    RowBlock nextBlock(int rows) throws IOException {
        return file.input().nextBlock(rows);
    }

    /** About how many characters of text the rows so far have held. */
    long charactersRead() {
        return file.input().charactersRead() + otherCharacters;
    }
}
