package make24.input.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/** The content of a gzip file: its members one after another. Tapes and block devices pad them with zeros. */
public final class GzipMembers extends BulkStream {
    private final BufferedInputStream packed;
    private @Nullable InputStream member;

    public GzipMembers(BufferedInputStream packed) {
        this.packed = packed;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        while (member != null || hasMember()) {
            if (member == null) {
                // As its input supports mark, it takes no byte past the member's end.
                member = GzipCompressorInputStream.builder()
                        .setInputStream(packed)
                        .get();
            }
            int count = member.read(buffer, offset, length);
            if (count > 0) {
                return count;
            }
            member = null;
        }
        return -1;
    }

    private boolean hasMember() throws IOException {
        int next;
        do {
            packed.mark(1);
            next = packed.read();
        } while (next == 0);
        packed.reset();
        return next > 0;
    }
}
