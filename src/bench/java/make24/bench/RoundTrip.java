package make24.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The time from writing a row to a process until its reply has been read. */
final class RoundTrip {
    private static final int TRIPS = 5_000;

    private RoundTrip() {}

    /** The first trips count too, as they do for a user. */
    static double medianMicroseconds(String... command) throws IOException, InterruptedException {
        Random random = new Random(1);
        long[] nanos = new long[TRIPS];
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader replies = process.inputReader(UTF_8);
                Writer rows = process.outputWriter(UTF_8)) {
            for (int trip = 0; trip < TRIPS; trip++) {
                String row =
                        InputForm.RESPONSES.line(trip, Deal.CARDS.numbers(random), Deal.CARDS.target(random), random);
                long began = System.nanoTime();
                rows.write(row);
                rows.flush();
                if (replies.readLine() == null) {
                    throw new IOException(List.of(command) + " ended early");
                }
                nanos[trip] = System.nanoTime() - began;
            }
        }
        process.waitFor();
        Arrays.sort(nanos);
        return nanos[TRIPS / 2] / 1e3;
    }
}
