package make24.publish;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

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
        this.kind = reason(cause).contains("Broken pipe") ? Kind.PIPE_CLOSED : Kind.FAILED;
    }

    WriteException(Object busyDestination) {
        super("another run is writing " + busyDestination);
        this.kind = Kind.BUSY;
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
