package make24.publish;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Output that could not be written. The message names the destination. */
public final class WriteException extends IOException {
    /** Why, where callers react differently. */
    public enum Kind {
        /** Another run holds the destination's lock. */
        BUSY,
        /** The reader of a pipe has seen enough. */
        PIPE_CLOSED,
        FAILED
    }

    private final Kind kind;

    public WriteException(Object destination, IOException cause) {
        super("cannot write " + destination + ": " + reason(cause), cause);
        this.kind = isClosedPipe(cause) ? Kind.PIPE_CLOSED : Kind.FAILED;
    }

    WriteException(Object busyDestination) {
        super("another run is writing " + busyDestination);
        this.kind = Kind.BUSY;
    }

    WriteException(WriteException failure, Path notRestored, IOException cause) {
        super(
                failure.getMessage() + "; and " + notRestored + " could not be put back as it was: " + reason(cause),
                cause);
        this.kind = Kind.FAILED;
    }

    /** Java gives no error number, only the system's words in the user's language. A closed pipe of our own says them. */
    private static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
                return false;
            } catch (IOException closed) {
                return reason(closed).equals(reason(failure));
            }
        } catch (IOException noPipe) {
            return false;
        }
    }

    public Kind kind() {
        return kind;
    }

    /** The cause alone. The JDK's file exceptions often give only the path. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }
}
