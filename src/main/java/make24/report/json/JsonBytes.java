package make24.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import make24.table.Json;
import make24.table.JsonSpelling;
import make24.table.JsonValues;
import org.jspecify.annotations.Nullable;

/**
 * Collects JSON as UTF-8, for one thread. Jackson writes whatever needs escaping; asking it about every
 * key and number would take longer than solving.
 */
final class JsonBytes extends OutputStream {
    private static final int USUAL_CAPACITY = 1 << 16;
    private static final int LONGEST_NUMBER = "-2147483648".length();
    private static final byte[] NULL = {'n', 'u', 'l', 'l'};

    private static final int ASCII = 128;
    private static final boolean[] UNESCAPED = new boolean[ASCII];
    /** The characters of numbers and of lists of them. */
    private static final boolean[] IN_NUMBERS = new boolean[ASCII];

    static {
        for (char c = ' '; c <= '~'; c++) {
            UNESCAPED[c] = c != '"' && c != '\\';
            IN_NUMBERS[c] = "[0123456789.,-]".indexOf(c) >= 0;
        }
    }

    private @Nullable JsonGenerator jackson;
    private byte[] bytes = new byte[USUAL_CAPACITY];
    private int size;

    @Override
    public void write(int b) {
        reserve(1);
        bytes[size++] = (byte) b;
    }

    @Override
    public void write(byte[] more) {
        write(more, 0, more.length);
    }

    @Override
    public void write(byte[] more, int offset, int length) {
        reserve(length);
        System.arraycopy(more, offset, bytes, size, length);
        size += length;
    }

    void number(int number) {
        reserve(LONGEST_NUMBER);
        if (number >= 0 && number < 100) {
            // One and two digits mix at random, so both take the same branches.
            int tens = number / 10;
            bytes[size] = (byte) ('0' + tens);
            size += -tens >>> 31;
            bytes[size++] = (byte) ('0' + number % 10);
        } else {
            size = NumberOutput.outputInt(number, bytes, size);
        }
    }

    /** Takes what {@link JsonValues#write} does. */
    void value(@Nullable Object value) throws IOException {
        value(value, null);
    }

    /** Copies the texts in the value whose spelling is known. */
    void value(@Nullable Object value, @Nullable JsonSpelling spelling) throws IOException {
        if (value == null) {
            write(NULL);
        } else if (value instanceof String text) {
            if (!(spelling != null && spelling.write(text, this)) && !copiesQuoted(text)) {
                byJackson(text);
            }
        } else if (value instanceof Json raw) {
            if (!copies(raw.text(), IN_NUMBERS)) {
                withoutNonNumbers(raw);
            }
        } else if (value instanceof List<?> members) {
            list(members, spelling);
        } else if (value instanceof Map<?, ?> members) {
            object(members, spelling);
        } else {
            withoutNonNumbers(value);
        }
    }

    private void list(List<?> members, @Nullable JsonSpelling spelling) throws IOException {
        write('[');
        for (Object member : members) {
            value(member, spelling);
            write(',');
        }
        size -= members.isEmpty() ? 0 : 1;
        write(']');
    }

    private void object(Map<?, ?> members, @Nullable JsonSpelling spelling) throws IOException {
        write('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            value(String.valueOf(member.getKey()));
            write(':');
            value(member.getValue(), spelling);
            write(',');
        }
        size -= members.isEmpty() ? 0 : 1;
        write('}');
    }

    private void withoutNonNumbers(Object value) throws IOException {
        int start = size;
        byJackson(value);
        if (NonNumbers.next(bytes, start, size) < size) {
            byte[] valid = NonNumbers.asNull(since(start));
            size = start;
            write(valid);
        }
    }

    private void byJackson(Object value) throws IOException {
        jackson = jackson == null ? JsonValues.generator(this) : jackson;
        JsonValues.write(jackson, value);
        jackson.flush();
    }

    private boolean copiesQuoted(String text) {
        write('"');
        if (copies(text, UNESCAPED)) {
            write('"');
            return true;
        }
        size--;
        return false;
    }

    /** Adds the text if it has only the allowed characters, and says whether it did. */
    private boolean copies(String text, boolean[] allowed) {
        int length = text.length();
        reserve(length);
        byte[] out = bytes;
        int start = size;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c >= ASCII || !allowed[c]) {
                return false;
            }
            out[start + i] = (byte) c;
        }
        size += length;
        return true;
    }

    int mark() {
        return size;
    }

    void replace(int mark, char ascii) {
        bytes[mark] = (byte) ascii;
    }

    /** What was written since the {@link #mark}. */
    byte[] since(int mark) {
        return Arrays.copyOfRange(bytes, mark, size);
    }

    /** Hands over what was collected, and starts again. */
    byte[] take() {
        byte[] taken = since(0);
        size = 0;
        if (bytes.length > 16 * USUAL_CAPACITY) {
            bytes = new byte[USUAL_CAPACITY];
        }
        return taken;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, size + more + Math.max(size / 2, USUAL_CAPACITY));
        }
    }
}
