package make24.report.csv;

import static make24.report.csv.SpreadsheetText.isDigit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Collects CSV records as UTF-8, for one thread.
 *
 * <p>Commons CSV decides all quoting, but asking it about every cell would take longer than solving. So it is asked
 * once which ASCII characters it leaves unquoted inside a cell and at its edge, and cells made of those are copied.
 */
final class CsvCells {
    private static final int ASCII = 128;
    private static final int USUAL_CAPACITY = 1 << 16;
    private static final int BLOCK = 48;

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
    private byte[] bytes = new byte[USUAL_CAPACITY];
    private int size;
    private int guarded;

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

    /** How many of the cells collected got an apostrophe. */
    int guarded() {
        return guarded;
    }

    void add(String cell) throws IOException {
        int length = cell.length();
        reserve(length + 1);
        if (length == 0 || copies(cell)) {
            size += length;
            bytes[size++] = delimiter;
        } else {
            addPrinted(cell);
        }
    }

    private boolean copies(String cell) {
        int length = cell.length();
        byte[] out = bytes;
        int start = size;
        for (int i = 0; i < length; i++) {
            char c = cell.charAt(i);
            if (c >= ASCII || !bareInside[c]) {
                return false;
            }
            out[start + i] = (byte) c;
        }
        return bareAtEdge[out[start]] && bareAtEdge[out[start + length - 1]];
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

    private void addPrinted(String cell) throws IOException {
        append(print(format, cell).getBytes(StandardCharsets.UTF_8));
        bytes[size++] = delimiter;
    }

    /** Adds cells that {@link #since} gave. */
    void addEncoded(byte[] padded) {
        append(padded);
        size -= padded[padded.length - 1];
    }

    private void append(byte[] more) {
        reserve(more.length + 1);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
    }

    int mark() {
        return size;
    }

    /**
     * The cells added since the {@link #mark}. They are padded to whole blocks, as copies of one length take the same
     * branches. The last byte is the padding's length.
     */
    byte[] since(int mark) {
        int padding = BLOCK - (size - mark) % BLOCK;
        byte[] padded = Arrays.copyOfRange(bytes, mark, size + padding);
        padded[padded.length - 1] = (byte) padding;
        return padded;
    }

    void endRecord() {
        bytes[size - 1] = '\n';
    }

    /** Hands over what was collected, and starts again. */
    byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
        guarded = 0;
        if (bytes.length > 16 * USUAL_CAPACITY) {
            bytes = new byte[USUAL_CAPACITY];
        }
        return taken;
    }

    private static String print(CSVFormat format, String cell) throws IOException {
        StringBuilder printed = new StringBuilder(cell.length() + 8);
        format.print(cell, printed, true);
        return printed.toString();
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, size + more + Math.max(size / 2, USUAL_CAPACITY));
        }
    }
}
