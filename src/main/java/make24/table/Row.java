package make24.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One input row.
 *
 * @param line where it starts in its file, from 1
 * @param cells as {@link Cells} describes them; there may be fewer than columns, never more
 * @param fault why the row cannot be trusted, if its reader knows already
 * @param copy which repetition this is, from 0, of a row that is worked on several times
 * @param spelling how a JSON input wrote the row's long texts, if that is known
 * @param lazy whether some of the cells given are {@link LazyCells}
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and a list would cost an object on each.
public record Row(
        long line,
        Columns columns,
        @Nullable Object[] cells,
        @Nullable String fault,
        int copy,
        @Nullable JsonSpelling spelling,
        boolean lazy) {
    /** The line of a row that does not come from a text file. */
    public static final long NO_LINE = -1;

    public Row(long line, Columns columns, @Nullable Object[] cells, @Nullable String fault) {
        this(line, columns, cells, fault, 0, null);
    }

    public Row(
            long line,
            Columns columns,
            @Nullable Object[] cells,
            @Nullable String fault,
            int copy,
            @Nullable JsonSpelling spelling) {
        this(line, columns, cells, fault, copy, spelling, false);
    }

    public Row asCopy(int number) {
        return new Row(line, columns, cells, fault, number, spelling, lazy);
    }

    /** How many cells there are. */
    public int width() {
        return cells.length;
    }

    /** All cells. Prefer {@link #cell} and {@link #width}, as this makes a lazy row read every column of its file. */
    @Override
    public @Nullable Object[] cells() {
        if (!lazy) {
            return cells;
        }
        @Nullable Object[] read = new Object[cells.length];
        for (int column = 0; column < read.length; column++) {
            read[column] = cell(column);
        }
        return read;
    }

    /** The cells as they are {@link #held}, cut or padded with nulls to this many. */
    public @Nullable Object[] heldCells(int count) {
        return Arrays.copyOf(cells, count, Object[].class);
    }

    /** The same row with other columns. Its own cells may stay as they are {@link #held}. */
    public Row with(Columns others, @Nullable Object[] theirCells) {
        return new Row(line, others, theirCells, fault, copy, spelling, lazy);
    }

    /** The same row, not to be trusted. An earlier fault stands. */
    public Row refused(String cause) {
        return new Row(line, columns, cells, fault != null ? fault : cause, copy, spelling, lazy);
    }

    public @Nullable Object cell(int column) {
        Object held = held(column);
        return lazy && held instanceof LazyCells stored ? stored.at(line) : held;
    }

    /** The cell, or the {@link LazyCells} that stand for it. It may move to another lazy row with the same line. */
    public @Nullable Object held(int column) {
        return column < cells.length ? cells[column] : null;
    }

    /** A cell's text; empty when it is missing or null. */
    public String text(int column) {
        return Cells.text(cell(column));
    }
}
