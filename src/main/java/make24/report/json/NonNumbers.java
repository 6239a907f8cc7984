package make24.report.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** NaN and the infinities, which Python writes and JSON does not have. */
public final class NonNumbers {
    private NonNumbers() {}

    /** The JSON text with null in their place, at any depth. */
    public static String asNull(String json) {
        return new String(asNull(json.getBytes(UTF_8)), UTF_8);
    }

    static byte[] asNull(byte[] json) {
        ByteArrayOutputStream valid = new ByteArrayOutputStream();
        int from = 0;
        for (int at; (at = next(json, from, json.length)) < json.length; ) {
            boolean signed = at > from && (json[at - 1] == '-' || json[at - 1] == '+');
            valid.write(json, from, at - from - (signed ? 1 : 0));
            valid.writeBytes("null".getBytes(UTF_8));
            from = at;
            while (from < json.length && Character.isLetter(json[from])) {
                from++;
            }
        }
        valid.write(json, from, json.length - from);
        return valid.toByteArray();
    }

    /** Where the next one starts, or else {@code to}. Outside strings, no other value has these capitals. */
    static int next(byte[] json, int from, int to) {
        for (int at = from; at < to; at++) {
            if (json[at] == 'N' || json[at] == 'I') {
                return at;
            }
            if (json[at] == '"') {
                do {
                    at += json[at] == '\\' ? 2 : 1;
                } while (json[at] != '"');
            }
        }
        return to;
    }
}
