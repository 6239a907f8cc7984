package make24.input.json;

import java.io.IOException;
import java.io.Reader;
import make24.input.shared.InputLimits;
import make24.input.text.TextBuffer;

/** The unread text as characters, for a parser that streams it. It stops at a record that grows past the limit. */
final class TextReader extends Reader {
    /** More than a parser reads ahead, so that a record within the limit is never refused. */
    private static final int READ_AHEAD = 32 * 1024;

    private static final int LONGEST_CHARACTER = 4;
    private static final long NO_RECORD = -1;

    private final TextBuffer text;
    private long recordLine = NO_RECORD;
    private int recordLength;

    TextReader(TextBuffer text) {
        this.text = text;
    }

    void startRecord(long line) {
        recordLine = line;
        recordLength = 0;
    }

    /** What follows is passed over, so it may be of any length. */
    void endRecord() {
        recordLine = NO_RECORD;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (text.at(0) == TextBuffer.END) {
            return -1;
        }
        // Neither a character nor a CRLF is cut in two, and bytes that are not text fail only when their turn comes.
        int size = text.validBytes(length - 1);
        if (size == 0) {
            text.at(LONGEST_CHARACTER - 1);
            size = Math.max(1, text.validBytes(LONGEST_CHARACTER));
        }
        if (text.at(size - 1) == '\r') {
            size = text.afterLineBreak(size - 1);
        }
        String read = text.string(0, size);
        text.skip(size);
        read.getChars(0, read.length(), buffer, offset);
        if (recordLine != NO_RECORD && (recordLength += read.length()) > InputLimits.RECORD_CHARACTERS + READ_AHEAD) {
            throw InputLimits.tooLong(recordLine);
        }
        return read.length();
    }

    @Override
    public void close() {}
}
