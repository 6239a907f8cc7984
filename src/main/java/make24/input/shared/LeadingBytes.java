package make24.input.shared;

import java.io.IOException;
import java.io.InputStream;

/** Tells kinds of file apart by how they start. */
public final class LeadingBytes {
    private LeadingBytes() {}

    /**
     * Reads on only while the bytes match, as a pipe may hold no more than one short row. A ? is any byte. The stream
     * must support marks, and is left where it was.
     */
    public static boolean match(InputStream bytes, String signature) throws IOException {
        bytes.mark(signature.length());
        int matched = 0;
        while (matched < signature.length()
                && (bytes.read() == signature.charAt(matched) || signature.charAt(matched) == '?')) {
            matched++;
        }
        bytes.reset();
        return matched == signature.length();
    }
}
