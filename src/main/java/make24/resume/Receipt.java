package make24.resume;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.UUID;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import make24.publish.Locations;
import org.jspecify.annotations.Nullable;

/** A hidden file beside a report in a drop folder. It says what the report was made from, what it then held, and the figures of its summary. */
public final class Receipt {
    private final Path report;
    private final Path path;

    public Receipt(Path report) {
        this.report = report;
        this.path = Locations.beside(report, "receipt");
    }

    public Path path() {
        return path;
    }

    /** Whether the report was last made from an input of this name. */
    public boolean names(Path input) {
        return stored().startsWith(firstLine(input));
    }

    /** The figures of the run that made the report, if that is still the one that this work gave; else null. */
    public byte @Nullable [] figuresOf(Path input, Fingerprint work) throws IOException {
        String stored = stored();
        if (!stored.startsWith(firstLine(input))) {
            return null;
        }
        try {
            byte[] figures = Base64.getDecoder()
                    .decode(stored.substring(stored.lastIndexOf(' ') + 1).strip());
            return stored.equals(text(input, work, figures)) ? figures : null;
        } catch (IllegalArgumentException damaged) {
            return null;
        }
    }

    /** What the receipt should say of the report as it is now. */
    public String text(Path input, Fingerprint work, byte[] figures) throws IOException {
        CRC32C ofFigures = new CRC32C();
        ofFigures.update(figures);
        return firstLine(input) + work.hash() + "\n" + checksum() + "\n" + ofFigures.getValue() + " "
                + Base64.getEncoder().encodeToString(figures) + "\n";
    }

    private static String firstLine(Path input) {
        return Locations.name(input) + "\n";
    }

    private String stored() {
        try {
            return Files.readString(path);
        } catch (IOException none) {
            return "";
        }
    }

    /** Matches no other if the report cannot be read. */
    private String checksum() {
        if (Files.isRegularFile(report)) {
            try (CheckedInputStream content = new CheckedInputStream(Files.newInputStream(report), new CRC32C())) {
                return content.transferTo(OutputStream.nullOutputStream()) + " "
                        + content.getChecksum().getValue();
            } catch (IOException unreadable) {
                // Then it is made again.
            }
        }
        return UUID.randomUUID().toString();
    }
}
