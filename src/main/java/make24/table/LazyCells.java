package make24.table;

import org.jspecify.annotations.Nullable;

/**
 * One column's cells in some consecutive rows, which stay in their file until one of them is asked for. A {@link Row}
 * holds this in place of its cell. Any thread may ask.
 */
public abstract class LazyCells {
    /** The cell of the row with this line. A file that proves damaged throws {@link java.io.UncheckedIOException}. */
    public abstract @Nullable Object at(long line);
}
