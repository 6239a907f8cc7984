package make24.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * What a test needs beside a JDK. Without it the test is skipped, with a line that names it. Where the environment has
 * {@code MAKE24_NO_SKIPS}, as under {@code .ci/run}, the test fails instead.
 */
public final class Needs {
    private Needs() {}

    /** Needs each of these programs on {@code PATH}. */
    public static void programs(String... names) {
        for (String name : names) {
            that(isOnPath(name), "the program " + name + " on PATH");
        }
    }

    /** Needs anything else, which the line calls {@code what}. */
    public static void that(boolean present, String what) {
        if (present) {
            return;
        }
        if (System.getenv("MAKE24_NO_SKIPS") != null) {
            fail("this test needs " + what + ", and MAKE24_NO_SKIPS forbids skipping it");
        }
        // Maven counts skipped tests, but does not show why they were skipped.
        System.out.println("Skipped a test that needs " + what);
        abort("needs " + what);
    }

    private static boolean isOnPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .anyMatch(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }
}
