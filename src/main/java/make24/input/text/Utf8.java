package make24.input.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Questions about a range of UTF-8 bytes. */
final class Utf8 {
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f * ONES;

    private Utf8() {}

    static boolean startsCharacter(byte b) {
        return (b & 0xc0) != 0x80;
    }

    static int characters(byte[] bytes, int from, int to) {
        int characters = 0;
        for (int at = from; at < to; at++) {
            characters += startsCharacter(bytes[at]) ? 1 : 0;
        }
        return characters;
    }

    /** Where the valid text ends, which is {@code to} if all is well. */
    static int endOfValid(byte[] bytes, int from, int to) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer ignored = CharBuffer.allocate(Math.min(to - from, 2048));
        while (decoder.decode(rest, ignored, true).isOverflow()) {
            ignored.clear();
        }
        return rest.position();
    }

    /** How many lines end here, in LF, CRLF or CR. A CR that comes last ends one. */
    static int lineEnds(byte[] bytes, int from, int to) {
        int ends = 0;
        int at = from;
        // This is most of the work that threads cannot share, so it takes eight bytes at a time.
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        for (; at + Long.BYTES < to; at += Long.BYTES) {
            long word = words.getLong(at);
            ends += Long.bitCount(matches(word, '\n'));
            long returns = matches(word, '\r');
            if (returns != 0) {
                ends += Long.bitCount(returns & ~matches(words.getLong(at + 1), '\n'));
            }
        }
        for (; at < to; at++) {
            ends += bytes[at] == '\n' || (bytes[at] == '\r' && (at + 1 == to || bytes[at + 1] != '\n')) ? 1 : 0;
        }
        return ends;
    }

    /** The top bit of each byte that is this character. */
    private static long matches(long word, char ascii) {
        long differences = word ^ (ascii * ONES);
        return ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
    }
}
