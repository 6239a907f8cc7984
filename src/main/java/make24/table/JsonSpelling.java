package make24.table;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A text as a JSON input has it, escapes and all. Copying that into a report is much faster than escaping it again. */
public final class JsonSpelling {
    private final String text;
    private final byte[] utf8;
    private final int from;
    private final int to;
    private final @Nullable JsonSpelling other;

    /** The bytes are those of the string with its quotes. {@code other} is that of another text in the same row. */
    public JsonSpelling(String text, byte[] utf8, int from, int to, @Nullable JsonSpelling other) {
        this.text = text;
        this.utf8 = utf8;
        this.from = from;
        this.to = to;
        this.other = other;
    }

    /** Writes the cell if it is one of the very texts spelled here, and says whether it did. */
    @SuppressWarnings("ReferenceEquality")
    public boolean write(String cell, OutputStream json) throws IOException {
        for (JsonSpelling spelling = this; spelling != null; spelling = spelling.other) {
            if (spelling.text == cell) {
                json.write(spelling.utf8, spelling.from, spelling.to - spelling.from);
                return true;
            }
        }
        return false;
    }
}
