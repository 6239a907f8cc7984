package make24.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Text in another encoding as UTF-8. What cannot be decoded becomes a byte that is not UTF-8, and is found there. */
final class Recoder extends BulkStream {
    private static final byte UNDECODABLE = (byte) 0xff;

    private final InputStream source;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(8192).flip();
    private final CharBuffer decoded = CharBuffer.allocate(2 * 8192);
    private ByteBuffer recoded = ByteBuffer.allocate(0);
    private boolean ended;

    Recoder(InputStream source, Charset charset) {
        this.source = source;
        this.decoder = charset.newDecoder();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        while (!recoded.hasRemaining()) {
            if (ended) {
                return -1;
            }
            recodeMore();
        }
        int count = Math.min(length, recoded.remaining());
        recoded.get(buffer, offset, count);
        return count;
    }

    private void recodeMore() throws IOException {
        undecoded.compact();
        int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
        undecoded.position(undecoded.position() + Math.max(0, count)).flip();
        boolean broken = decoder.decode(undecoded, decoded.clear(), count < 0).isError();
        byte[] utf8 = decoded.flip().toString().getBytes(StandardCharsets.UTF_8);
        recoded = broken
                ? ByteBuffer.allocate(utf8.length + 1)
                        .put(utf8)
                        .put(UNDECODABLE)
                        .flip()
                : ByteBuffer.wrap(utf8);
        ended = broken || count < 0;
    }
}
