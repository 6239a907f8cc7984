package make24.report.xlsx;

import java.util.Arrays;
import java.util.List;

/** Widths at which a sheet's names and cells can be read. A width is a number of digits. */
final class ColumnWidths {
    private static final int LEAST = 10;
    /** A longer text, such as a model's response, would push the other columns off the screen. */
    private static final int MOST = 80;

    private static final int MARGIN = 2;
    private static final int FILTER_BUTTON = 3;
    /** From here on most characters are Chinese, Japanese or Korean, and twice as wide. */
    private static final char FIRST_WIDE = '\u2e80';

    private final int[] widths;

    ColumnWidths(List<String> header) {
        widths = new int[header.size()];
        Arrays.setAll(widths, column -> Math.max(LEAST, needed(header.get(column)) + FILTER_BUTTON));
    }

    /** Widens the columns for one row's texts. */
    void fit(List<String> texts) {
        for (int column = 0; column < texts.size(); column++) {
            widths[column] = Math.max(widths[column], needed(texts.get(column)));
        }
    }

    int[] inCharacters() {
        return Arrays.stream(widths).map(width -> Math.min(width, MOST)).toArray();
    }

    private static int needed(String text) {
        int width = MARGIN;
        for (int at = 0; at < text.length() && width < MOST; at++) {
            width += text.charAt(at) >= FIRST_WIDE ? 2 : 1;
        }
        return width;
    }
}
