package make24.input.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Questions about a range of UTF-8 bytes. */
public final class Utf8 {

    private Utf8() {}

    static int characters(byte[] bytes, int from, int to) {
        int characters = 0;
        for (int at = from; at < to; at++) {
            characters += (bytes[at] & 0xc0) == 0x80 ? 0 : 1;
        }
        return characters;
    }

    /** The index of the first byte that is one of three ASCII characters, or else {@code to}. */
    static int indexOfAny(byte[] bytes, int from, int to, char first, char second, char third) {
        for (int at = from; at < to; at++) {
            byte b = bytes[at];
            if (b == first || b == second || b == third) {
                return at;
            }
        }
        return to;
    }

    /** Where the valid text ends, which is {@code to} if all is well. */
    public static int endOfValid(byte[] bytes, int from, int to) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer ignored = CharBuffer.allocate(Math.min(to - from, 2048));
        while (decoder.decode(rest, ignored, true).isOverflow()) {
            ignored.clear();
        }
        return rest.position();
    }

    /** How many lines end here, in LF, CRLF or CR. A CR that comes last ends one. */
    public static int lineEnds(byte[] bytes, int from, int to) {
        // A string searches many bytes at a time, which repays the copy.
        String text = new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
        int ends = 0;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            ends++;
        }
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
            ends += text.startsWith("\n", at + 1) ? 0 : 1;
        }
        return ends;
    }
}
