package make24.dataset;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.Input;
import make24.table.Row;

/** The rows from which a layout is worked out. */
public final class FirstRows {
    private static final int MOST_ROWS = 100;
    private static final long MOST_CHARACTERS = 1 << 20;

    private FirstRows() {}

    /** Whoever writes to a pipe may wait for each row's result, so there it is only one. */
    public static List<Row> of(Input input, boolean isLive) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Row row; (row = input.next()) != null; ) {
            rows.add(row);
            if (isLive || rows.size() == MOST_ROWS || input.charactersRead() > MOST_CHARACTERS) {
                break;
            }
        }
        return rows;
    }
}
