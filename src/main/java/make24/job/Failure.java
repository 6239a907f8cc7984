package make24.job;

import java.io.IOException;
import make24.dataset.FileProblem;
import make24.input.shared.LateFault;
import make24.input.shared.OptionNeededException;
import make24.publish.WriteException;
import make24.resume.FileStates;
import make24.table.Excerpt;

/** Why a run stops, in words for its user. */
public final class Failure extends IOException {
    private final Exit exit;
    private final String reason;

    public Failure(Exit exit, String reason) {
        super(reason);
        this.exit = exit;
        this.reason = reason;
    }

    public static Failure usage(String reason) {
        return new Failure(Exit.USAGE, reason);
    }

    /** For an {@link OutOfMemoryError}. */
    public static Failure outOfMemory(String where) {
        return new Failure(
                Exit.FAILED, where + "out of memory; allow more with JAVA_OPTS=-Xmx2g, or use fewer --threads");
    }

    /** For a fault that nothing foresaw, most often a library's complaint about an odd file. */
    public static Failure unforeseen(String where, Throwable e) {
        Throwable cause = e;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return new Failure(
                Exit.FAILED,
                where + "make24 did not expect this, and cannot go on: " + Excerpt.printable(cause.toString()));
    }

    /** A write error names its own file; any other is the input's. */
    public static Failure of(IOException e, String input) {
        if (e instanceof Failure failure) {
            return failure;
        }
        if (e instanceof FileProblem problem) {
            return of(problem.fault(), problem.file());
        }
        if (e instanceof LateFault late) {
            return of(late.fault(), late.file());
        }
        if (e instanceof FileStates.Changed) {
            return new Failure(Exit.FAILED, WriteException.reason(e));
        }
        if (e instanceof WriteException write) {
            Exit exit = switch (write.kind()) {
                case BUSY -> Exit.BUSY;
                case PIPE_CLOSED -> Exit.PIPE_CLOSED;
                case FAILED -> Exit.FAILED;
            };
            return new Failure(exit, WriteException.reason(e));
        }
        return new Failure(
                e instanceof OptionNeededException ? Exit.USAGE : Exit.FAILED, input + ": " + WriteException.reason(e));
    }

    public Exit exit() {
        return exit;
    }

    public String reason() {
        return reason;
    }
}
