package make24.publish;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Files that are replaced together or not at all. Closing without {@link #commit} leaves the old ones.
 *
 * <p>Pipes, devices and standard output cannot be replaced, and are written to directly.
 */
public final class Publication implements AutoCloseable {
    private static final int BUFFER_SIZE = 1 << 17;

    private final List<Draft> drafts = new ArrayList<>();
    private final List<OutputStream> streams = new ArrayList<>();
    private final List<OutputStream> devices = new ArrayList<>();
    private final Thread onSignal = new Thread(this::abandon);
    private final OutputStream standardOutput;
    private boolean abandoned;

    public Publication(OutputStream standardOutput) {
        this.standardOutput = standardOutput;
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /**
     * Locks a destination and returns a stream for its new content, which the caller does not close. Files go into
     * place in the reverse order of these calls, so add first the one that vouches for the others.
     *
     * @param path null for standard output
     */
    public OutputStream add(@Nullable Path path) throws WriteException {
        Object name = path == null ? "standard output" : path;
        OutputStream raw;
        try {
            if (path == null) {
                raw = standardOutput;
            } else if (Locations.isStream(path)) {
                raw = Files.newOutputStream(path, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
                devices.add(raw);
            } else {
                raw = startDraft(path);
            }
        } catch (IOException e) {
            throw new WriteException(name, e);
        }
        if (raw == null) {
            throw new WriteException(name);
        }
        OutputStream named = new ProxyOutputStream(raw) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw new WriteException(name, e);
            }
        };
        OutputStream stream = new BufferedOutputStream(named, BUFFER_SIZE);
        streams.add(0, stream);
        return stream;
    }

    private synchronized @Nullable OutputStream startDraft(Path path) throws IOException {
        awaitHaltIfAbandoned();
        Draft draft = Draft.start(Locations.resolve(path));
        if (draft == null) {
            return null;
        }
        drafts.add(0, draft);
        return draft.stream();
    }

    /** Syncs every file, and only then renames each into place. If one rename fails, the earlier ones are undone. */
    public void commit() throws IOException {
        for (OutputStream stream : streams) {
            stream.flush();
        }
        for (Draft draft : drafts) {
            try {
                draft.prepare();
            } catch (IOException e) {
                throw new WriteException(draft.destination(), e);
            }
        }
        publishAll();
    }

    /** Synchronized, so that a signal waits for the last rename. */
    private synchronized void publishAll() throws WriteException {
        awaitHaltIfAbandoned();
        for (Draft draft : drafts) {
            if (!draft.isOwn()) {
                throw new WriteException(draft.destination());
            }
        }
        Deque<Draft> undoable = new ArrayDeque<>();
        for (Draft draft : drafts) {
            try {
                // Nothing can fail after the last rename.
                if (undoable.size() < drafts.size() - 1) {
                    draft.backUp();
                    undoable.push(draft);
                }
                draft.publish();
            } catch (IOException e) {
                throw undo(undoable, new WriteException(draft.destination(), e));
            }
        }
        for (Draft draft : drafts) {
            draft.settle();
        }
    }

    /** Returns the failure to report: the given one, unless a file could not be put back. */
    private static WriteException undo(Deque<Draft> published, WriteException failure) {
        WriteException worst = failure;
        for (Draft draft : published) {
            try {
                draft.undo();
            } catch (IOException e) {
                worst = new WriteException(worst, draft.destination(), e);
            }
        }
        return worst;
    }

    private synchronized void abandon() {
        abandoned = true;
        drafts.forEach(Draft::discard);
    }

    /** After a signal the process ends in a moment, and until then must neither touch files nor complain. */
    private synchronized void awaitHaltIfAbandoned() {
        try {
            while (abandoned) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        abandon();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException shuttingDown) {
            awaitHaltIfAbandoned();
        }
        for (Draft draft : drafts) {
            draft.unlock();
        }
        for (OutputStream device : devices) {
            device.close();
        }
    }
}
