package make24.input;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;

/** Text on its way to a parser. It stops at bytes that are not text and at a record that grows past the limits. */
final class GuardedReader extends Reader {
    /** Half a surrogate pair, which no decoder produces on its own. */
    static final char UNDECODABLE = '\udfff';

    private static final int SAMPLE_LENGTH = 32 * 1024;
    /** More than a parser reads ahead, so that a record within the limit is never refused. */
    private static final int READ_AHEAD = 32 * 1024;

    private final Reader source;
    private final Charset charset;
    private final boolean gzipped;

    private String sample = "";
    private int sampleRead;
    private char previous;
    private long linesEnded;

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

    /** How many lines have been decoded, which is somewhat ahead of the parser. */
    long linesSeen() {
        return linesEnded;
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
        if (recordLength > READ_AHEAD) {
            guardLongRecord(buffer, offset, count);
        }
        return count;
    }

    private void guardLongRecord(char[] buffer, int offset, int count) throws InputException {
        for (int i = offset; i < offset + count; i++) {
            recordDelimiters += buffer[i] == delimiter ? 1 : 0;
        }
        if (recordDelimiters > Limits.DELIMITERS) {
            throw new InputException(
                    recordLine,
                    "the record passes the limit of 10,000 columns, or 500,000 delimiters counting quoted ones;"
                            + " is a quote left open?");
        }
        if (recordLength > Limits.RECORD_CHARACTERS + READ_AHEAD) {
            throw new InputException(
                    recordLine, "the record is longer than the limit of 3,000,000 characters; is a quote left open?");
        }
    }

    private int decode(char[] buffer, int offset, int length) throws IOException {
        int count;
        try {
            count = source.read(buffer, offset, length);
        } catch (IOException e) {
            throw gzipped ? brokenGzip(linesEnded + 1) : e;
        }
        char before = previous;
        for (int i = offset; i < offset + count; i++) {
            char c = buffer[i];
            if (c == '\r' || (c == '\n' && before != '\r')) {
                linesEnded++;
            } else if (c == UNDECODABLE && !Character.isHighSurrogate(before)) {
                throw new InputException(
                        linesEnded + 1,
                        "the text is not valid " + charset
                                + "; name its encoding with --encoding, such as --encoding windows-1252");
            }
            before = c;
        }
        previous = before;
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
