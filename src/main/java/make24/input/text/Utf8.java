package make24.input.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Questions about a range of UTF-8 bytes. */
public final class Utf8 {

    private static final long ONE_IN_EACH_BYTE = 0x0101010101010101L;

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
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int at = from;
        // Only one thread can look for record ends, so it takes eight bytes at a time.
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long word = words.getLong(at);
            long found = matches(word, first) | matches(word, second) | matches(word, third);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < to && bytes[at] != first && bytes[at] != second && bytes[at] != third) {
            at++;
        }
        return at;
    }

    /** The lowest bit that is set, if any, lies in the word's first byte that is this character. */
    private static long matches(long word, char ascii) {
        long zeroWhereEqual = word ^ (ascii * ONE_IN_EACH_BYTE);
        return (zeroWhereEqual - ONE_IN_EACH_BYTE) & ~zeroWhereEqual & (ONE_IN_EACH_BYTE << 7);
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
