package make24.input.shared;

import java.io.IOException;

/** A file that can be read in several ways, or not as an option says. The message names the option that settles it. */
public final class OptionNeededException extends IOException {
    public OptionNeededException(String message) {
        super(message);
    }
}
