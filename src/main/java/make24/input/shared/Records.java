package make24.input.shared;

import java.io.IOException;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The lines of a CSV file or a sheet, as cells, before it is known which are titles, header or rows. */
public interface Records {
    /** The next record, which may be blank, or null after the last. Each cell is one that a {@link Row} can hold. */
    @Nullable
    Object @Nullable [] next() throws IOException;

    /** Where the last record started, from 1. */
    long line();

    /** How many cells there are before the blank ones at the end. */
    static int width(@Nullable Object[] cells) {
        int width = cells.length;
        while (width > 0 && isBlank(cells[width - 1])) {
            width--;
        }
        return width;
    }

    private static boolean isBlank(@Nullable Object cell) {
        return cell == null
                || (cell instanceof String text && (text.isEmpty() || (text.charAt(0) <= ' ' && text.isBlank())));
    }
}
