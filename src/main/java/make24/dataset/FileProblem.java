package make24.dataset;

import java.io.IOException;
import make24.input.shared.OptionNeededException;
import make24.layout.path.LayoutException;

/** A fault, together with the name of the file that has it. */
public final class FileProblem extends IOException {
    private final String file;
    private final IOException fault;

    /** A fault that names its file already keeps that name. */
    public FileProblem(String file, IOException fault) {
        super(fault.getMessage(), fault);
        this.file = fault instanceof FileProblem named ? named.file : file;
        this.fault = fault instanceof FileProblem named ? named.fault : fault;
    }

    public FileProblem(String file, LayoutException fault) {
        this(file, new OptionNeededException(fault.reason()));
    }

    public String file() {
        return file;
    }

    public IOException fault() {
        return fault;
    }
}
