package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;

/** A stream as the file that the library wants. It only ever appends, so a pipe will do. Closing is left to the owner. */
final class StreamFile extends PositionOutputStream implements OutputFile {
    private OutputStream out;
    private long position;

    StreamFile(OutputStream out) {
        this.out = out;
    }

    /** Sends what follows elsewhere. Positions go on counting. */
    void divert(OutputStream other) {
        out = other;
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        position += length;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
        return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
        return this;
    }

    @Override
    public boolean supportsBlockSize() {
        return false;
    }

    @Override
    public long defaultBlockSize() {
        return 0;
    }
}
