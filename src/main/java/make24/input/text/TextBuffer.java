package make24.input.text;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;

/**
 * The unread text of an input, as UTF-8. A parser looks ahead by offset until it has a whole record, and then skips it.
 *
 * <p>A byte is waited for only when it is looked at. So a row on a pipe is complete as soon as its last byte is there,
 * and nothing depends on how the bytes arrive. Looking ahead ends at the limit on a record's length.
 */
public final class TextBuffer {
    /** In place of a byte: the text has ended, or the record is {@link #isTooLong too long}. */
    public static final int END = -1;

    private static final int USUAL_CAPACITY = 1 << 18;
    private static final int NOTHING = -1;

    /** A place to come back to. */
    public record Place(long position, long line) {}

    /** A byte that would have to be waited for was looked at, while {@link #setWaiting waiting} was off. */
    public static final class NotAtHand extends IOException {
        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It does nothing.
        public Throwable fillInStackTrace() {
            return this;
        }
    }

    private final Decoding source;
    private byte[] bytes = new byte[USUAL_CAPACITY];
    private int start;
    private int end;
    /** The position in the text of {@code bytes[0]}. */
    private long dropped;

    private long keptFrom = NOTHING;
    private long line = 1;
    private boolean exhausted;
    private boolean waits = true;

    public TextBuffer(Decoding source) {
        this.source = source;
    }

    public static boolean endsLine(int b) {
        return b == '\n' || b == '\r' || b == END;
    }

    public Decoding decoding() {
        return source;
    }

    public void setWaiting(boolean waits) {
        this.waits = waits;
    }

    /** The line of the first unread byte. */
    public long line() {
        return line;
    }

    /** How many bytes have been skipped. */
    public long position() {
        return dropped + start;
    }

    /** How many bytes can be looked at without waiting. */
    public int atHand() {
        return end - start;
    }

    public int at(int offset) throws IOException {
        return start + offset < end || fill(offset) ? bytes[start + offset] & 0xff : END;
    }

    /** The offset of the first byte from here on that is not white space. */
    public int afterSpace(int offset) throws IOException {
        int at = offset;
        for (int b; (b = at(at)) == ' ' || b == '\t' || b == '\n' || b == '\r'; ) {
            at++;
        }
        return at;
    }

    /** The offset of the next byte that is one of the two, or of the {@link #END}. */
    public int find(char ascii, char other, int offset) throws IOException {
        return find(ascii, other, other, offset);
    }

    /** The offset of the next such byte, or of the end of the line. */
    public int findOrLineEnd(char ascii, int offset) throws IOException {
        return find(ascii, '\n', '\r', offset);
    }

    private int find(char first, char second, char third, int offset) throws IOException {
        int at = offset;
        while (at(at) != END) {
            at = Utf8.indexOfAny(bytes, start + at, end, first, second, third) - start;
            if (at < atHand()) {
                break;
            }
        }
        return at;
    }

    /** Whether a whole line is at hand, and does not hold this byte. */
    public boolean startsWithLineWithout(char ascii) {
        int stop = Utf8.indexOfAny(bytes, start, end, ascii, '\n', '\r');
        return stop < end && bytes[stop] != ascii;
    }

    /** Where the whole lines end that are at hand between two offsets, before the first such byte. It waits for none. */
    public int linesBefore(char ascii, int from, int to) {
        int first = start + from;
        int limit = Math.min(end, start + to);
        int stop = Utf8.indexOfAny(bytes, first, limit, ascii, ascii, ascii);
        // A CR that comes last may be half of a line break.
        stop -= stop == limit && stop > first && bytes[stop - 1] == '\r' ? 1 : 0;
        while (stop > first && bytes[stop - 1] != '\n' && bytes[stop - 1] != '\r') {
            stop--;
        }
        return stop - start;
    }

    /** The offset after the last line feed before this one, which is at hand; 0 if there is none. */
    public int lineStart(int offset) {
        int at = start + offset;
        while (at > start && bytes[at - 1] != '\n') {
            at--;
        }
        return at - start;
    }

    public int endOfLine(int offset) throws IOException {
        return findOrLineEnd('\n', offset);
    }

    /** The offset after the line break, if any, that is at this one. */
    public int afterLineBreak(int offset) throws IOException {
        int b = at(offset);
        return offset + (b == END ? 0 : b == '\r' && at(offset + 1) == '\n' ? 2 : 1);
    }

    /** Whether so many bytes, all looked at, are more than a record may hold. */
    public boolean isTooLong(int length) {
        return length > InputLimits.RECORD_CHARACTERS
                && Utf8.characters(bytes, start, start + length) > InputLimits.RECORD_CHARACTERS;
    }

    /** How many of the bytes at hand, up to so many, are whole and valid characters. */
    public int validBytes(int most) {
        return Utf8.endOfValid(bytes, start, start + Math.min(most, atHand())) - start;
    }

    /** The text between two offsets that have been looked at. */
    public String string(int from, int to) throws InputException {
        String text = new String(bytes, start + from, to - from, StandardCharsets.UTF_8);
        if (text.indexOf('\ufffd') >= 0) {
            int valid = Utf8.endOfValid(bytes, start + from, start + to);
            if (valid < start + to) {
                throw source.undecodable(line + Utf8.lineEnds(bytes, start, valid));
            }
        }
        return text;
    }

    /** A copy of bytes that have been looked at. They may not be valid text. */
    public byte[] copy(int length) {
        return Arrays.copyOfRange(bytes, start, start + length);
    }

    /** Skips bytes that have been looked at, and do not end inside a CRLF. */
    public void skip(int length) {
        line += Utf8.lineEnds(bytes, start, start + length);
        start += length;
    }

    /** As {@link #skip}, for one line with its break. */
    public void skipLine(int length) {
        line++;
        start += length;
    }

    /** The present place. What follows it is kept in memory until {@link #release}. */
    public Place keep() {
        keptFrom = keptFrom == NOTHING ? position() : keptFrom;
        return new Place(position(), line);
    }

    public void goTo(Place kept) {
        start = (int) (kept.position() - dropped);
        line = kept.line();
    }

    public void release() {
        keptFrom = NOTHING;
    }

    private boolean fill(int offset) throws IOException {
        while (start + offset >= end) {
            if (!waits) {
                throw new NotAtHand();
            } else if (exhausted || isTooLong(end - start)) {
                return false;
            }
            if (end == bytes.length || start == end) {
                makeRoom();
            }
            int count = read();
            exhausted = count < 0;
            end += Math.max(0, count);
        }
        return true;
    }

    private void makeRoom() {
        int from = keptFrom == NOTHING ? start : (int) (keptFrom - dropped);
        int length = end - from;
        byte[] room = length > bytes.length - USUAL_CAPACITY / 2 ? new byte[bytes.length + bytes.length / 2] : bytes;
        System.arraycopy(bytes, from, room, 0, length);
        bytes = room;
        dropped += from;
        start -= from;
        end = length;
    }

    private int read() throws IOException {
        try {
            return source.utf8().read(bytes, end, Math.min(bytes.length - end, USUAL_CAPACITY));
        } catch (IOException e) {
            throw source.gzipped() ? Decoding.brokenGzip(line + Utf8.lineEnds(bytes, start, end)) : e;
        }
    }
}
