package make24.layout;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;

/** The cells of a row that hold its numbers: one list, or a series in which the last may be empty. */
final class NumberCells {
    private final Columns columns;
    private final int[] numberColumns;
    /** Whether neither a header nor an option says what the cells are, so that a row may also be one list. */
    private final boolean unlabelled;

    NumberCells(Columns columns, List<Integer> numberColumns, boolean unlabelled) {
        this.columns = columns;
        this.numberColumns = new int[numberColumns.size()];
        Arrays.setAll(this.numberColumns, numberColumns::get);
        this.unlabelled = unlabelled;
    }

    int[] read(Row row) throws BadCell {
        int count = filledColumns(row);
        int column = numberColumns.length == 0 ? 0 : numberColumns[0];
        try {
            if (numberColumns.length == 1 || (count == 1 && unlabelled)) {
                return NumberParser.list(row.cell(column));
            }
            // The commas of an unquoted [1, 2, 3, 4] were taken for delimiters.
            if (unlabelled
                    && numberColumns.length == columns.size()
                    && (row.text(0).startsWith("[") || row.text(0).startsWith("("))) {
                return NumberParser.list(joined(row));
            }
            int[] numbers = new int[count];
            for (int i = 0; i < count; i++) {
                column = numberColumns[i];
                numbers[i] = NumberParser.number(row.cell(column));
            }
            return numbers;
        } catch (BadCell bad) {
            throw new BadCell(where(column) + bad.reason());
        }
    }

    private int filledColumns(Row row) {
        int count = numberColumns.length;
        while (count > 0 && NumberParser.isEmpty(row.cell(numberColumns[count - 1]))) {
            count--;
        }
        return count;
    }

    /** Whether one of several filled cells is a whole puzzle, so that the others are something else. */
    boolean hasListCell(Row row) {
        if (!unlabelled || filledColumns(row) < 2) {
            return false;
        }
        for (int column : numberColumns) {
            try {
                if (NumberParser.list(row.cell(column)).length > 2
                        && row.text(column).length() > 4) {
                    return true;
                }
            } catch (BadCell notAList) {
                // Another cell may be one.
            }
        }
        return false;
    }

    /** Commas keep a hole visible. */
    String joined(Row row) {
        StringJoiner text = new StringJoiner(",");
        for (int column = 0; column < filledColumns(row); column++) {
            text.add(row.text(column));
        }
        return text.toString();
    }

    /** The start of a note about the numbers as a whole. */
    String where() {
        return numberColumns.length < 2
                ? where(numberColumns.length == 0 ? 0 : numberColumns[0])
                : "columns " + name(numberColumns[0]) + " to " + name(numberColumns[numberColumns.length - 1]) + ": ";
    }

    /** The start of a note about any one column. */
    String where(int column) {
        return "column " + name(column) + ": ";
    }

    private String name(int column) {
        String name = columns.names().get(column).strip();
        return name.isEmpty() ? Integer.toString(column + 1) : Excerpt.printable(name);
    }
}
