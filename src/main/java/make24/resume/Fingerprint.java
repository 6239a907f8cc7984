package make24.resume;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import make24.publish.Locations;
import org.jspecify.annotations.Nullable;

/** Everything that a report depends on, as one hash: the files that are read, the options and this program. */
public final class Fingerprint {
    private final List<Path> files;
    private final String options;
    private final FileStates states;
    private @Nullable String hash;

    /** The states date from before the files were opened. Their content is read only when the hash is asked for. */
    public Fingerprint(List<Path> files, String options, FileStates states) {
        this.files = files;
        this.options = options;
        this.states = states;
    }

    /** Matches no other fingerprint if a file is a pipe. */
    String hash() throws IOException {
        if (hash == null) {
            try {
                hash = digest();
            } catch (NoSuchAlgorithmException | URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }
        requireUnchanged();
        return hash;
    }

    public void requireUnchanged() throws FileStates.Changed {
        states.requireUnchanged();
    }

    private String digest() throws IOException, NoSuchAlgorithmException, URISyntaxException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(options.getBytes(StandardCharsets.UTF_8));
        Path program = Path.of(Fingerprint.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        if (Files.isRegularFile(program)) {
            add(program, digest);
        }
        for (Path file : files) {
            if (!Files.isRegularFile(file) || Locations.isStream(file)) {
                return UUID.randomUUID().toString();
            }
            add(file, digest);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void add(Path file, MessageDigest digest) throws IOException {
        try (InputStream content = new DigestInputStream(Files.newInputStream(file), digest)) {
            long length = content.transferTo(OutputStream.nullOutputStream());
            digest.update(("/" + length + "/").getBytes(StandardCharsets.UTF_8));
        }
    }
}
