package make24.input.csv;

import java.nio.charset.StandardCharsets;
import make24.input.shared.InputException;
import make24.input.text.Decoding;
import make24.input.text.Utf8;

/** Whole records in the spelling of RFC 4180, which any thread may parse. They take up so many lines. */
@SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
record CsvBlock(byte[] bytes, long firstLine, long lines, Decoding decoding, StrayQuotes strays) {
    interface RecordConsumer {
        void accept(long line, String[] cells) throws InputException;
    }

    /** If a record is not valid text, those before it are given out first. */
    void parse(CellParser parser, RecordConsumer consumer) throws InputException {
        String text = new String(bytes, StandardCharsets.UTF_8);
        int valid = text.indexOf('\ufffd') < 0 ? bytes.length : Utf8.endOfValid(bytes, 0, bytes.length);
        long validLines = valid == bytes.length ? lines : Utf8.lineEnds(bytes, 0, valid);
        parser.start(text);
        for (long before = 0, after; before < lines; before = after) {
            String[] cells = parser.next();
            after = parser.lines();
            if (after > validLines) {
                throw decoding.undecodable(firstLine + validLines);
            } else if (after > before + 1) {
                strays.noteIfJoiningRows(cells, firstLine + before);
            }
            consumer.accept(firstLine + before, cells);
        }
    }
}
