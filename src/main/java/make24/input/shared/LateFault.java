package make24.input.shared;

import java.io.IOException;
import java.nio.file.Path;
import make24.table.Excerpt;

/** A fault that shows only when a cell is asked for. Another file may be open by then, so it names its own. */
public final class LateFault extends IOException {
    private final String file;
    private final IOException fault;

    public LateFault(Path file, IOException fault) {
        super(fault.getMessage(), fault);
        this.file = Excerpt.printable(file.toString());
        this.fault = fault;
    }

    public String file() {
        return file;
    }

    public IOException fault() {
        return fault;
    }
}
