package make24.input.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a table's first records, with its cells also as text. It starts on the line with this number. */
@SuppressWarnings("ArrayRecordComponent") // Lines are never compared, and a row is made from the array.
public record Line(long number, @Nullable Object[] values, List<String> cells) {
    public Line(long number, @Nullable Object[] values) {
        this(number, values, texts(values));
    }

    private static List<String> texts(@Nullable Object[] values) {
        List<String> texts = new ArrayList<>();
        for (Object value : values) {
            texts.add(value == null ? "" : value.toString());
        }
        return texts;
    }

    /** How many cells there are before the blank ones at the end. */
    public int width() {
        return Records.width(values);
    }

    int filledCells() {
        int filled = 0;
        for (String cell : cells) {
            filled += cell.isBlank() ? 0 : 1;
        }
        return filled;
    }
}
