package make24.input.shared;

import java.io.IOException;

/** A file that cannot be read on. The message names the line where there is one, and the cause. */
public final class InputException extends IOException {
    public InputException(String message) {
        super(message);
    }

    public InputException(long line, String cause) {
        super("line " + line + ": " + cause);
    }
}
