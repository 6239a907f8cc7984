package make24.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import make24.report.ByteCollector;
import make24.table.Json;
import make24.table.JsonSpelling;
import make24.table.JsonValues;
import org.jspecify.annotations.Nullable;

/**
 * Collects JSON as UTF-8, for one thread. Jackson writes whatever needs escaping; asking it about every
 * key and number would take longer than solving.
 */
final class JsonBytes extends ByteCollector {
    private static final int LONGEST_NUMBER = "-2147483648".length();
    private static final byte[] NULL = {'n', 'u', 'l', 'l'};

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

    void replace(int mark, char ascii) {
        bytes[mark] = (byte) ascii;
    }
}
