package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import make24.cli.Cli.Ended;
import make24.testing.Needs;

/** Starts the packaged program as a real process. */
final class Launcher {
    private Launcher() {}

    /** Runs a shell script in the folder. There {@code $M} is the launcher, and messages join the output. */
    static Process start(Path folder, String script, Object... arguments) throws IOException {
        Needs.programs("bash");
        ProcessBuilder shell =
                new ProcessBuilder(Stream.concat(Stream.of("bash", "-c", script, "bash"), Cli.flatten(arguments))
                        .toList());
        shell.environment()
                .put(
                        "M",
                        Path.of(System.getProperty("make24.launcher"))
                                .toAbsolutePath()
                                .toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return shell.directory(folder.toFile()).redirectErrorStream(true).start();
    }

    static Ended run(Path folder, String script, Object... arguments) throws IOException, InterruptedException {
        return finish(start(folder, script, arguments));
    }

    static Ended finish(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertTrue(process.waitFor(1, TimeUnit.MINUTES));
        return new Ended(process.exitValue(), output);
    }
}
