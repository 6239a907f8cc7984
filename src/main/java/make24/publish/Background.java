package make24.publish;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** File work, one piece at a time, that goes on while the job does. No piece's failure goes unseen. */
final class Background {
    private @Nullable FutureTask<?> running;

    boolean isIdle() {
        return running == null || running.isDone();
    }

    void start(Callable<?> work) throws IOException {
        await();
        running = new FutureTask<>(work);
        Thread thread = new Thread(running, "publish");
        thread.setDaemon(true);
        thread.start();
    }

    void await() throws IOException {
        try {
            if (running != null) {
                running.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
