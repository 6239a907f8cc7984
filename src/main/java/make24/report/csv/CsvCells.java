package make24.report.csv;

import static make24.report.csv.SpreadsheetText.isDigit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import make24.report.ByteCollector;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Collects CSV records as UTF-8, for one thread.
 *
 * <p>Commons CSV decides all quoting, but asking it about every cell would take longer than solving. So it is asked
 * once which ASCII characters it leaves unquoted inside a cell and at its edge, and cells made of those are copied.
 */
final class CsvCells extends ByteCollector {
    /** What Commons CSV said about each character. Shared by a report's threads. */
    static final class Quoting {
        private final char delimiter;
        private final boolean[] bareInside = new boolean[ASCII];
        private final boolean[] bareAtEdge = new boolean[ASCII];

        Quoting(char delimiter) throws IOException {
            this.delimiter = delimiter;
            CSVFormat format = newFormat();
            for (char c = ' '; c < ASCII; c++) {
                bareAtEdge[c] = print(format, String.valueOf(c)).length() == 1;
                bareInside[c] = bareAtEdge[c] || print(format, "a" + c + "a").length() == 3;
            }
        }

        /** A format locks while it prints, so each thread has its own. */
        private CSVFormat newFormat() {
            return CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
        }
    }

    private final CSVFormat format;
    private final byte delimiter;
    private final boolean[] bareInside;
    private final boolean[] bareAtEdge;
    private long guarded;

    CsvCells(Quoting quoting) {
        this.format = quoting.newFormat();
        this.delimiter = (byte) quoting.delimiter;
        this.bareInside = quoting.bareInside;
        this.bareAtEdge = quoting.bareAtEdge;
    }

    /** The text with an apostrophe in front, if a spreadsheet would run it as a formula. */
    String guard(String text) {
        if (!SpreadsheetText.couldRun(text)) {
            return text;
        }
        guarded++;
        return "'" + text;
    }

    /** How many cells have got an apostrophe so far. */
    long guarded() {
        return guarded;
    }

    void add(String cell) throws IOException {
        int start = size;
        if (!cell.isEmpty() && !(copies(cell, bareInside) && bareAtEdge[bytes[start]] && bareAtEdge[bytes[size - 1]])) {
            size = start;
            write(print(format, cell).getBytes(StandardCharsets.UTF_8));
        }
        write(delimiter);
    }

    /**
     * Adds cells for as long as they are one or two digits, the commonest kind, and says how many it added. Digits need
     * no quotes, and both lengths take the same branches.
     */
    int addWhileFewDigits(@Nullable Object[] cells) {
        reserve(3 * cells.length);
        byte[] out = bytes;
        int end = size;
        int added = 0;
        for (; added < cells.length && cells[added] instanceof String cell; added++) {
            int last = cell.length() - 1;
            if (last >>> 1 != 0 || !isDigit(cell.charAt(0)) || !isDigit(cell.charAt(last))) {
                break;
            }
            out[end] = (byte) cell.charAt(0);
            out[end + last] = (byte) cell.charAt(last);
            out[end + last + 1] = delimiter;
            end += last + 2;
        }
        size = end;
        return added;
    }

    void endRecord() {
        bytes[size - 1] = '\n';
    }

    private static String print(CSVFormat format, String cell) throws IOException {
        StringBuilder printed = new StringBuilder(cell.length() + 8);
        format.print(cell, printed, true);
        return printed.toString();
    }
}
