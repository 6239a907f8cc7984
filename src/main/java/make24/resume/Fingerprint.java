package make24.resume;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import make24.job.FileSource;
import make24.job.Settings;
import org.jspecify.annotations.Nullable;

/** Everything that a report depends on, as one hash: the input, the excluded files, the options and this program. */
public final class Fingerprint implements Journal.Fingerprint {
    private final List<Path> files = new ArrayList<>();
    private final String options;
    private final String stateAtStart;
    private @Nullable String hash;

    /** Make it before the files are opened. Their content is read only when the hash is asked for. */
    public Fingerprint(Path input, Settings settings) throws IOException {
        files.add(input);
        files.addAll(settings.excluded());
        options = settings.identity();
        stateAtStart = state();
    }

    /** Matches no other fingerprint if a file is a pipe, or has changed since the start. */
    @Override
    public String get() throws IOException {
        if (hash == null) {
            try {
                hash = digest();
            } catch (NoSuchAlgorithmException | URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }
        return hash;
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
            if (new FileSource(file).file() == null) {
                return UUID.randomUUID().toString();
            }
            add(file, digest);
        }
        return state().equals(stateAtStart)
                ? HexFormat.of().formatHex(digest.digest())
                : UUID.randomUUID().toString();
    }

    private static void add(Path file, MessageDigest digest) throws IOException {
        try (InputStream content = new DigestInputStream(Files.newInputStream(file), digest)) {
            long length = content.transferTo(OutputStream.nullOutputStream());
            digest.update(("/" + length + "/").getBytes(StandardCharsets.UTF_8));
        }
    }

    private String state() throws IOException {
        StringBuilder state = new StringBuilder();
        for (Path file : files) {
            if (Files.exists(file)) {
                BasicFileAttributes is = Files.readAttributes(file, BasicFileAttributes.class);
                state.append(is.fileKey())
                        .append(is.size())
                        .append(is.lastModifiedTime().to(TimeUnit.NANOSECONDS));
            }
            state.append('/');
        }
        return state.toString();
    }
}
