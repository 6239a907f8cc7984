package make24.resume;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import make24.job.Output;
import make24.job.Settings;
import make24.job.Source;
import make24.publish.Locations;
import make24.publish.Publication;

/** A hidden file beside each report in a drop folder that says what the report was made from. */
public final class Receipt {
    private final List<Path> reports = new ArrayList<>();
    private final List<OutputStream> drafts = new ArrayList<>();
    private final byte[] fingerprint;

    /** A source that is not a regular file gets an empty receipt, which is never current. */
    public Receipt(Source source, List<Output> outputs, Settings settings) throws IOException {
        Path input = source.file();
        fingerprint =
                (input == null ? "" : new Fingerprint(input, settings).get() + "\n").getBytes(StandardCharsets.UTF_8);
        for (Output output : outputs) {
            reports.add(Objects.requireNonNull(output.path()));
        }
    }

    /** Whether every report exists, and was made from this content with these options. */
    public boolean isCurrent() throws IOException {
        for (Path report : reports) {
            Path receipt = beside(report);
            if (!Files.exists(report)
                    || !Files.isReadable(receipt)
                    || !Arrays.equals(Files.readAllBytes(receipt), fingerprint)) {
                return false;
            }
        }
        return fingerprint.length > 0;
    }

    /** Call this before the reports are added, so that the receipts go into place after them. */
    public void addTo(Publication publication) throws IOException {
        for (Path report : reports) {
            drafts.add(publication.add(beside(report)));
        }
    }

    /** The old receipts go first: a kill between the renames must not leave one beside a new report. */
    public void renew() throws IOException {
        for (int i = 0; i < reports.size(); i++) {
            Files.deleteIfExists(beside(reports.get(i)));
            drafts.get(i).write(fingerprint);
        }
    }

    private static Path beside(Path report) {
        return Locations.beside(report, "receipt");
    }
}
