package make24.input.parquet;

import java.io.IOException;
import java.io.InputStream;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TConfiguration;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;

/** Reads footers and page headers. Parquet's own methods for that allocate any length that a damaged one states. */
final class Thrift {
    private Thrift() {}

    /** Fills the structure from at most so many bytes, so that no text or list in it can be longer. */
    static <T extends TBase<?, ?>> T read(T structure, InputStream bytes, long mostBytes) throws IOException {
        try {
            TConfiguration limits = new TConfiguration();
            limits.setMaxMessageSize(Integer.MAX_VALUE);
            structure.read(new TCompactProtocol(new TIOStreamTransport(limits, bytes), mostBytes, mostBytes));
            return structure;
        } catch (TException e) {
            if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            }
            throw new Damage();
        }
    }
}
