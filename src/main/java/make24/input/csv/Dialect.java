package make24.input.csv;

import java.util.ArrayList;
import java.util.List;

/**
 * How delimited text is written.
 *
 * @param mayBePlain whether a quote may be just a character, as in TSV that a script or a database wrote
 */
public record Dialect(char delimiter, boolean mayBePlain) {
    /** For the summary. */
    public String kind() {
        return switch (delimiter) {
            case ',' -> "CSV";
            case '\t' -> "TSV";
            case ' ' -> "space-separated text";
            default -> "CSV with " + delimiter;
        };
    }

    /** The cells of a text, if no quote counts. */
    List<String> split(String text) {
        List<String> cells = new ArrayList<>();
        int from = 0;
        for (int to; (to = text.indexOf(delimiter, from)) >= 0; from = to + 1) {
            cells.add(text.substring(from, to));
        }
        cells.add(text.substring(from));
        return cells;
    }
}
