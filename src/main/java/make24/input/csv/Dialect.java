package make24.input.csv;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How delimited text is written.
 *
 * @param escape what stands before a quote inside quotes, besides another quote
 * @param mayBePlain whether a quote may be just a character, as in TSV that a script or a database wrote
 * @param header the cells of the header; empty if there is none, or it is not known yet
 * @param width how many cells the header or the first row has; 0 if it is not known yet
 */
record Dialect(char delimiter, @Nullable Character escape, boolean mayBePlain, List<String> header, int width) {
    /** What the summary calls such a file. */
    String kind() {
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
