package make24.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one process cost, all of its threads included. Needs bash and Linux's /proc. */
record Timing(double wallSeconds, double cpuSeconds, long peakKilobytes) {
    static Timing of(List<String> command) throws IOException, InterruptedException {
        List<String> timed =
                new ArrayList<>(List.of("bash", "-c", "LC_ALL=C TIMEFORMAT='%R %U %S'; time \"$@\"", "bash"));
        timed.addAll(command);
        Process shell = new ProcessBuilder(timed).redirectErrorStream(true).start();
        long peak = 0;
        List<ProcessHandle> job = List.of();
        while (!shell.waitFor(50, TimeUnit.MILLISECONDS)) {
            // Listing children reads all of /proc, which takes time from a job that uses every core.
            job = job.isEmpty() ? shell.children().toList() : job;
            peak = Math.max(peak, job.stream().mapToLong(Timing::peakKilobytes).sum());
        }
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8).strip();
        if (shell.exitValue() != 0) {
            throw new IOException(command + " failed: " + output);
        }
        String[] times = output.split(" ", -1);
        return new Timing(
                Double.parseDouble(times[0]), Double.parseDouble(times[1]) + Double.parseDouble(times[2]), peak);
    }

    private static long peakKilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
