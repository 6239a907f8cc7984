package make24.pipeline;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import make24.input.shared.Input;
import make24.input.shared.RowBlock;
import make24.table.Cells;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** An input's rows from its start, those that were read ahead included, each as often as the layout asks. */
public final class RowFeed {
    private final Deque<Row> readAhead;
    private final Input input;
    private final int copies;
    private @Nullable Row last;
    private long lastLength;
    private long charactersCopied;

    public RowFeed(List<Row> readAhead, Input input, int copies) {
        this.readAhead = new ArrayDeque<>(readAhead);
        this.input = input;
        this.copies = copies;
    }

    public @Nullable Row next() throws IOException {
        if (last != null && last.copy() + 1 < copies) {
            charactersCopied += lastLength;
            last = last.asCopy(last.copy() + 1);
            return last;
        }
        Row row = readAhead.isEmpty() ? input.next() : readAhead.remove();
        if (copies > 1) {
            last = row;
            lastLength =
                    row == null ? 0 : Cells.text(Arrays.asList(row.cells())).length();
        }
        return row;
    }

    boolean isAtBlock() {
        return input.isAtBlock() && readAhead.isEmpty() && copies == 1;
    }

    @Nullable
    RowBlock nextBlock(int rows) throws IOException {
        return input.nextBlock(rows);
    }

    /** About how many characters of text the rows so far have held. */
    long charactersRead() {
        return input.charactersRead() + charactersCopied;
    }
}
