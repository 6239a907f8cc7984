package make24.table;

import org.jspecify.annotations.Nullable;

/**
 * One input row.
 *
 * @param line where it starts in its file, from 1
 * @param cells as {@link Cells} describes them; there may be fewer than columns, never more
 * @param fault why the row cannot be trusted, if its reader knows already
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and a list would cost an object on each.
public record Row(
        long line,
        Columns columns,
        @Nullable Object[] cells,
        @Nullable String fault) {
    /** The line of a row that does not come from a text file. */
    public static final long NO_LINE = -1;

    public @Nullable Object cell(int column) {
        return column < cells.length ? cells[column] : null;
    }

    /** A cell's text; empty when it is missing or null. */
    public String text(int column) {
        return Cells.text(cell(column));
    }
}
