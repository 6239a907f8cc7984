package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.Callable;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.AfterEach;

/** What tests of the packaged program share. */
abstract class ProcessTest extends CommandLineTest {
    static final String DRAFT = ".report.csv.make24-part";

    @AfterEach
    void killStragglers() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    Ended shell(String script, Object... arguments) throws IOException, InterruptedException {
        return Launcher.run(folder, script, arguments);
    }

    /** A run that holds the lock of the report, and waits for the rest of its input. */
    Process startWaitingWriter(String setUp) throws Exception {
        Process writer = Launcher.start(folder, setUp + "exec $M solve -o report.csv");
        writer.getOutputStream().write("1 2 3 4\n".repeat(50_000).getBytes(UTF_8));
        writer.getOutputStream().flush();
        await(() -> Files.size(folder.resolve(DRAFT)) > 0);
        assertTrue(writer.isAlive());
        return writer;
    }

    static void await(Callable<Boolean> condition) throws Exception {
        while (!holds(condition)) {
            Thread.sleep(20);
        }
    }

    private static boolean holds(Callable<Boolean> condition) throws Exception {
        try {
            return condition.call();
        } catch (NoSuchFileException notYet) {
            return false;
        }
    }
}
