package make24.cli;

import java.io.PrintStream;
import java.util.Locale;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Job;

/** Standard error: messages, and a progress line when a person is watching. */
final class Terminal {
    /** Set by the launcher. Java 17 cannot tell whether standard error is a terminal. */
    private static final boolean WATCHED = Boolean.getBoolean("make24.terminal");

    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final double FIRST_PROGRESS_SECONDS = 1;
    private static final double PROGRESS_SECONDS = 0.25;

    private final PrintStream err;
    private boolean showsProgress;

    Terminal(PrintStream err) {
        this.err = err;
    }

    void say(String message) {
        err.println(showsProgress ? CLEAR_LINE + message : message);
        showsProgress = false;
    }

    void complain(Failure failure) {
        if (failure.exit() != Exit.PIPE_CLOSED) {
            say("make24: " + failure.reason());
        } else if (showsProgress) {
            err.print(CLEAR_LINE);
        }
    }

    Job.Progress progress(boolean quiet) {
        return WATCHED && !quiet ? new ProgressLine() : (rows, share) -> {};
    }

    private final class ProgressLine implements Job.Progress {
        private long began;
        private long rowsBefore = Long.MAX_VALUE;
        private double dueSeconds;

        @Override
        public void update(long rows, double share) {
            if (rows <= rowsBefore) {
                // The next input has started.
                began = System.nanoTime();
                dueSeconds = FIRST_PROGRESS_SECONDS;
            }
            rowsBefore = rows;
            double seconds = (System.nanoTime() - began) / 1e9;
            if (seconds >= dueSeconds) {
                dueSeconds = seconds + PROGRESS_SECONDS;
                String line = String.format(Locale.ROOT, "%,d rows, %,.0f a second", rows, rows / seconds);
                if (share > 0 && share <= 1) {
                    long left = Math.round(seconds * (1 - share) / share);
                    line += String.format(
                            Locale.ROOT,
                            ", %.0f%%, %d:%02d:%02d left",
                            100 * share,
                            left / 3600,
                            left / 60 % 60,
                            left % 60);
                }
                err.print(CLEAR_LINE + line);
                showsProgress = true;
            }
        }
    }
}
