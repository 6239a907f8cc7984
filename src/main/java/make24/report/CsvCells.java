package make24.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;

/**
 * Collects CSV records as UTF-8, for one thread.
 *
 * <p>Commons CSV decides all quoting, but asking it about every cell would take longer than solving. So it is asked
 * once which ASCII characters it leaves unquoted inside a cell and at its edge, and cells made of those are copied.
 */
final class CsvCells {
    private static final int ASCII = 128;
    private static final int USUAL_CAPACITY = 1 << 16;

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

    CsvCells(Quoting quoting) {
        this.format = quoting.newFormat();
        this.delimiter = (byte) quoting.delimiter;
        this.bareInside = quoting.bareInside;
        this.bareAtEdge = quoting.bareAtEdge;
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

    /** One or two digits, the commonest cell, need no quotes. Both lengths take the same branches. */
    boolean addIfFewDigits(String cell) {
        int last = cell.length() - 1;
        if (last >>> 1 != 0 || size + 3 > bytes.length) {
            return false;
        }
        char head = cell.charAt(0);
        char tail = cell.charAt(last);
        if ((char) (head - '0') > 9 || (char) (tail - '0') > 9) {
            return false;
        }
        byte[] out = bytes;
        out[size] = (byte) head;
        out[size + last] = (byte) tail;
        out[size + last + 1] = delimiter;
        size += last + 2;
        return true;
    }

    private void addPrinted(String cell) throws IOException {
        addEncoded(print(format, cell).getBytes(StandardCharsets.UTF_8));
        bytes[size++] = delimiter;
    }

    /** Adds cells that {@link #since} gave. */
    void addEncoded(byte[] cells) {
        reserve(cells.length + 1);
        System.arraycopy(cells, 0, bytes, size, cells.length);
        size += cells.length;
    }

    int mark() {
        return size;
    }

    /** The cells added since the {@link #mark}. */
    byte[] since(int mark) {
        return Arrays.copyOfRange(bytes, mark, size);
    }

    void endRecord() {
        bytes[size - 1] = '\n';
    }

    /** Hands over what was collected, and starts again. */
    byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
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
