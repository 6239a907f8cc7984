package make24.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import make24.input.shared.LeadingBytes;
import org.jspecify.annotations.Nullable;

/** The first bytes of the files that are not text. */
enum Signature {
    GZIP("\u001f\u008b"),
    /** A page header or the footer follows the magic word, and both start with the same byte. */
    PARQUET("PAR1\u0015"),
    ZIP("PK\3\4"),
    OLD_OFFICE("\u00d0\u00cf\u0011\u00e0"),
    ARROW_FILE("ARROW1\0"),
    ARROW_STREAM("\u00ff\u00ff\u00ff\u00ff"),
    FEATHER("FEA1\0");

    private final String start;

    Signature(String start) {
        this.start = start;
    }

    /** Null for anything else. The stream is left where it was. */
    static @Nullable Signature of(BufferedInputStream bytes) throws IOException {
        for (Signature signature : values()) {
            if (LeadingBytes.match(bytes, signature.start)) {
                return signature;
            }
        }
        return null;
    }
}
