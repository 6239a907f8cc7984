package make24.publish;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SyncingStreamTest {
    private static final int MEGABYTE = 1 << 20;

    @Test
    void keepsEveryByteAcrossBackgroundSyncs(@TempDir Path folder) throws IOException {
        byte[] content = new byte[30 * MEGABYTE];
        new Random(1).nextBytes(content);
        Path file = folder.resolve("report");
        try (SyncingStream stream = new SyncingStream(FileChannel.open(file, CREATE_NEW, WRITE))) {
            for (int from = 0; from < content.length; from += MEGABYTE) {
                stream.write(content, from, MEGABYTE);
            }
            stream.sync();
        }
        assertArrayEquals(content, Files.readAllBytes(file));
    }

    /** Linux takes every write to the null device, and refuses to sync it. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedBackgroundSyncFailsALaterWrite() throws IOException {
        byte[] block = new byte[MEGABYTE];
        try (SyncingStream stream = new SyncingStream(FileChannel.open(Path.of("/dev/null"), WRITE))) {
            assertThrows(IOException.class, () -> {
                for (int i = 0; i < 100_000; i++) {
                    stream.write(block);
                }
            });
        }
    }
}
