package make24.job;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import make24.dataset.FileProblem;
import make24.dataset.OpenFile;
import make24.publish.Locations;
import make24.publish.Publication;
import make24.report.Report;
import make24.report.Schema;
import make24.report.Template;
import make24.score.Scores;
import org.jspecify.annotations.Nullable;

/** A job's outputs, from their locks to their last byte. */
final class Sinks implements Closeable {
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final List<Output> outputs;
    private final List<OutputStream> streams = new ArrayList<>();
    private final List<GZIPOutputStream> compressors = new ArrayList<>();
    private final List<Report> reports = new ArrayList<>();
    private long flushedAt = System.nanoTime();

    Sinks(List<Output> outputs, Publication publication) throws IOException {
        this.outputs = outputs;
        for (Output output : outputs) {
            streams.add(publication.add(output.path()));
        }
    }

    /** The outputs that are regular files. */
    List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (Output output : outputs) {
            if (output.path() != null && !Locations.isStream(output.path())) {
                files.add(output.path());
            }
        }
        return files;
    }

    List<Report> open(Schema schema, @Nullable Template template) throws IOException {
        for (int i = 0; i < outputs.size(); i++) {
            OutputStream stream = streams.get(i);
            if (outputs.get(i).gzip()) {
                GZIPOutputStream compressor = new FastGzip(stream);
                compressors.add(compressor);
                stream = compressor;
            }
            reports.add(outputs.get(i).open(stream, schema, template));
        }
        return reports;
    }

    void write(List<Report.Part> parts, OpenFile from) throws IOException {
        try {
            for (Report.Part part : parts) {
                part.write();
            }
        } catch (IOException e) {
            throw new FileProblem(from.name(), e);
        }
        // Whoever writes to a pipe may be waiting for these very records.
        boolean awaited = from.input().isLive();
        // Slow rows should reach a pipe, and notice that it has closed, before a buffer fills.
        if (awaited || System.nanoTime() - flushedAt > FLUSH_NANOS) {
            for (OutputStream stream : streams) {
                stream.flush();
            }
            flushedAt = System.nanoTime();
        }
    }

    void finish(Scores scores) throws IOException {
        for (Report report : reports) {
            report.show(scores);
            report.finish();
        }
        for (GZIPOutputStream compressor : compressors) {
            compressor.finish();
        }
    }

    /** How many cells got an apostrophe, in the report that gave the most. */
    long guardedCells() {
        long most = 0;
        for (Report report : reports) {
            most = Math.max(most, report.guardedCells());
        }
        return most;
    }

    @Override
    public void close() throws IOException {
        for (Report report : reports) {
            report.close();
        }
    }

    /** At the usual level, compressing would take several times as long as solving. */
    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
