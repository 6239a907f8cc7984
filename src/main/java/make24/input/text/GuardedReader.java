package make24.input.text;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;

/** Text on its way to a parser. It stops at bytes that are not text and at a record that grows past the limits. */
final class GuardedReader extends Reader {
    /** Half a surrogate pair, which no decoder produces on its own. */
    static final char UNDECODABLE = '\udfff';

    private static final int SAMPLE_LENGTH = 32 * 1024;
    /** More than a parser reads ahead, so that a record within the limit is never refused. */
    private static final int READ_AHEAD = 32 * 1024;

    // Three counts share a long. No read is longer than the sample, so none spills into the next.
    private static final long ONE_RETURN = 1L << 20;
    private static final long ONE_SUSPECT = 1L << 40;
    private static final long[] COUNTED_AS = new long[Character.MAX_VALUE + 1];

    static {
        COUNTED_AS['\n'] = 1;
        COUNTED_AS['\r'] = ONE_RETURN;
        COUNTED_AS[UNDECODABLE] = ONE_SUSPECT;
    }

    private final Reader source;
    private final Charset charset;
    private final boolean gzipped;

    private String sample = "";
    private int sampleRead;
    private char previous;
    private long lineFeeds;
    private long carriageReturns;
    private long charactersRead;

    private long recordLine = 1;
    private int recordLength;
    private int recordDelimiters;
    private int delimiter = -1;

    GuardedReader(Reader source, Charset charset, boolean gzipped) {
        this.source = source;
        this.charset = charset;
        this.gzipped = gzipped;
    }

    static InputException brokenGzip(long line) {
        return new InputException(line, "the gzip stream is cut or damaged here; copy or compress the file again");
    }

    /** The start of the text, which is then read again. Call it once, first. */
    String sample() throws IOException {
        char[] start = new char[SAMPLE_LENGTH];
        int length = 0;
        for (int count; length < start.length && (count = decode(start, length, start.length - length)) >= 0; ) {
            length += count;
        }
        sample = new String(start, 0, length);
        int zero = sample.indexOf('\0');
        int firstLineEnd = sample.indexOf('\n');
        if (zero >= 0 && (firstLineEnd < 0 || zero <= firstLineEnd + 1)) {
            throw new InputException(1, "this is not " + charset + " text; if it is UTF-16, say --encoding UTF-16LE");
        }
        return sample;
    }

    void countDelimiters(char newDelimiter) {
        delimiter = newDelimiter;
    }

    void startRecord(long line) {
        recordLine = line;
        recordLength = 0;
        recordDelimiters = 0;
    }

    long charactersRead() {
        return charactersRead;
    }

    /** How many lines have been decoded, which is somewhat ahead of the parser. */
    long linesSeen() {
        return Math.max(lineFeeds, carriageReturns);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = Math.min(length, sample.length() - sampleRead);
        if (count > 0) {
            sample.getChars(sampleRead, sampleRead + count, buffer, offset);
            sampleRead += count;
        } else {
            count = decode(buffer, offset, length);
        }
        recordLength += count;
        charactersRead += count;
        if (recordLength > READ_AHEAD) {
            guardLongRecord(buffer, offset, count);
        }
        return count;
    }

    private void guardLongRecord(char[] buffer, int offset, int count) throws InputException {
        for (int i = offset; i < offset + count; i++) {
            recordDelimiters += buffer[i] == delimiter ? 1 : 0;
        }
        if (recordDelimiters > InputLimits.DELIMITERS) {
            throw new InputException(
                    recordLine,
                    "the record passes the limit of 10,000 columns, or 500,000 delimiters counting quoted ones;"
                            + " is a quote left open?");
        }
        if (recordLength > InputLimits.RECORD_CHARACTERS + READ_AHEAD) {
            throw new InputException(
                    recordLine, "the record is longer than the limit of 3,000,000 characters; is a quote left open?");
        }
    }

    private int decode(char[] buffer, int offset, int length) throws IOException {
        int count;
        try {
            count = source.read(buffer, offset, Math.min(length, SAMPLE_LENGTH));
        } catch (IOException e) {
            throw gzipped ? brokenGzip(linesSeen() + 1) : e;
        }
        if (count > 0) {
            inspect(buffer, offset, offset + count);
        }
        return count;
    }

    /** Counts by one look-up a character: a branch would be mispredicted at the end of each short line. */
    private void inspect(char[] buffer, int from, int to) throws InputException {
        long counts = 0;
        for (int i = from; i < to; i++) {
            counts += COUNTED_AS[buffer[i]];
        }
        for (int i = from; counts >= ONE_SUSPECT && i < to; i++) {
            if (buffer[i] == UNDECODABLE && !Character.isHighSurrogate(i > from ? buffer[i - 1] : previous)) {
                inspect(buffer, from, i);
                throw new InputException(
                        linesSeen() + 1,
                        "the text is not valid " + charset
                                + "; name its encoding with --encoding, such as --encoding windows-1252");
            }
        }
        lineFeeds += counts % ONE_RETURN;
        carriageReturns += counts % ONE_SUSPECT / ONE_RETURN;
        previous = to > from ? buffer[to - 1] : previous;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
