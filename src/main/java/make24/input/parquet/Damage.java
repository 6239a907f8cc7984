package make24.input.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import make24.input.shared.InputException;

/** A file contradicts itself. It is unchecked, as it passes through the library, which throws its own for the same. */
final class Damage extends RuntimeException {
    static void unless(boolean sound) {
        if (!sound) {
            throw new Damage();
        }
    }

    /** What to tell the user of anything that decoding threw. A disk that cannot be read is not damage. */
    static IOException explain(RuntimeException thrown, long row) {
        return thrown instanceof UncheckedIOException && thrown.getCause() instanceof IOException cause
                ? cause
                : new InputException("this Parquet file is damaged: it cannot be read from about row " + row + " on");
    }
}
