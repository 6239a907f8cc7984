package make24.layout.number;

import java.util.List;
import java.util.StringJoiner;
import make24.layout.path.BadCell;
import make24.layout.path.FieldPath;
import make24.layout.path.OpenedRow;
import make24.table.Cells;
import make24.table.Row;

/** The cells of a row that hold its numbers: one list, or a series in which the last may be empty. */
public final class NumberCells {
    private final FieldPath[] fields;
    private final NumberParser parser;

    /** Whether neither a header nor an option says what the cells are, so that a row may also be one list. */
    private final boolean unlabelled;

    public NumberCells(List<FieldPath> fields, NumberParser parser, boolean unlabelled) {
        this.fields = fields.toArray(new FieldPath[0]);
        this.parser = parser;
        this.unlabelled = unlabelled;
    }

    public GivenNumbers read(OpenedRow row) throws BadCell {
        if (fields.length == 0) {
            throw new BadCell(where() + "the row has no numbers");
        }
        int count = filledFields(row);
        int field = 0;
        try {
            if (fields.length == 1 || (count == 1 && unlabelled)) {
                return parser.numbers(fields[0].valueIn(row));
            }
            if (unlabelled && isSplitList(row.row())) {
                return parser.numbers(joined(row));
            }
            GivenNumbers.Builder numbers = new GivenNumbers.Builder(count);
            for (; field < count; field++) {
                parser.addNumber(fields[field].valueIn(row), numbers);
            }
            return numbers.build();
        } catch (BadCell bad) {
            throw new BadCell(fields[field].where() + bad.reason());
        }
    }

    /** Whether the commas of an unquoted [1, 2, 3, 4] were taken for delimiters. */
    private boolean isSplitList(Row row) {
        return fields.length == row.columns().size()
                && (row.text(0).startsWith("[") || row.text(0).startsWith("("));
    }

    private int filledFields(OpenedRow row) {
        int count = fields.length;
        while (count > 1 && isEmpty(fields[count - 1], row)) {
            count--;
        }
        return count == 1 && fields.length > 1 && isEmpty(fields[0], row) ? 0 : count;
    }

    private static boolean isEmpty(FieldPath field, OpenedRow row) {
        try {
            return Cells.isEmpty(field.valueIn(row));
        } catch (BadCell missing) {
            return true;
        }
    }

    /** Whether one of several filled cells is a whole puzzle, so that the others are something else. */
    public boolean hasListCell(OpenedRow row) {
        if (!unlabelled || filledFields(row) < 2) {
            return false;
        }
        for (FieldPath field : fields) {
            try {
                if (parser.numbers(field.valueIn(row)).size() > 2
                        && row.row().text(field.column()).length() > 4) {
                    return true;
                }
            } catch (BadCell notAList) {
                // Another cell may be one.
            }
        }
        return false;
    }

    /** Commas keep a hole visible. */
    public String joined(OpenedRow row) {
        StringJoiner text = new StringJoiner(",");
        for (int column = 0, count = filledFields(row); column < count; column++) {
            text.add(row.row().text(column));
        }
        return text.toString();
    }

    /** The start of a note about the numbers as a whole. */
    public String where() {
        return switch (fields.length) {
            case 0 -> "all columns: ";
            case 1 -> fields[0].where();
            default -> "columns " + fields[0].label() + " to " + fields[fields.length - 1].label() + ": ";
        };
    }
}
