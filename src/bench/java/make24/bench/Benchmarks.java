package make24.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Times whole jobs through the launcher, and the solver with JMH. The arguments choose workloads by name, "pipe" the live pipe and "api" JMH; without any, all run. Inputs stay in target/bench-data, so that other programs can be timed on them.
 */
public final class Benchmarks {
    private static final long SEED = 24;
    private static final int RUNS = 3;

    private Benchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        List<String> chosen = List.of(args);
        Path folder = Files.createDirectories(Path.of("target", "bench-data"));
        String launcher = System.getProperty("make24.launcher");
        // The first start makes the class-data archive.
        new ProcessBuilder(launcher, "--version").start().waitFor();
        System.out.println(
                "| Workload | Rows | Rows per CPU second | Wall, 1 thread | Wall, 2 threads | Speed-up | Peak memory |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        for (Workload workload : Workload.ALL) {
            if (chosen.isEmpty() || chosen.contains(workload.name())) {
                time(workload, launcher, folder);
            }
        }
        if (chosen.isEmpty() || chosen.contains("pipe")) {
            System.out.printf(
                    Locale.ROOT,
                    "%nA round trip through a pipe: check %.0f microseconds, cat %.0f%n",
                    RoundTrip.medianMicroseconds(launcher, "check", "--answer", "answer", "--format", "jsonl", "-q"),
                    RoundTrip.medianMicroseconds("cat"));
        }
        if (chosen.isEmpty() || chosen.contains("api")) {
            new Runner(new OptionsBuilder()
                            .include(SolverBenchmark.class.getName())
                            .build())
                    .run();
        }
    }

    private static void time(Workload workload, String launcher, Path folder) throws IOException, InterruptedException {
        Path input = folder.resolve(workload.name() + "." + workload.form().extension);
        Path report = folder.resolve("report." + workload.form().extension);
        Path text = folder.resolve(workload.name() + "." + workload.form().textExtension());
        workload.writeText(text, SEED);
        if (!text.equals(input)) {
            Timing.of(List.of(launcher, "solve", text.toString(), "-o", input.toString(), "-q"));
        }
        List<Timing> one = new ArrayList<>();
        List<Timing> two = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            one.add(run(workload, launcher, input, report, 1));
            two.add(run(workload, launcher, input, report, 2));
        }
        double wallOfOne = median(one, Timing::wallSeconds);
        double wallOfTwo = median(two, Timing::wallSeconds);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,.0f | %.2f s | %.2f s | %.2f | %d MB |%n",
                workload.name(),
                workload.rows(),
                workload.rows() / median(two, Timing::cpuSeconds),
                wallOfOne,
                wallOfTwo,
                wallOfOne / wallOfTwo,
                (long) median(two, timing -> timing.peakKilobytes() / 1024.0));
    }

    private static Timing run(Workload workload, String launcher, Path input, Path report, int threads)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launcher));
        for (String word : workload.command().split(" ", -1)) {
            command.add(word.equals("IN") ? input.toString() : word);
        }
        command.addAll(List.of("-q", "-o", report.toString(), "--threads", Integer.toString(threads)));
        Timing timing = Timing.of(command);
        Files.delete(report);
        return timing;
    }

    private static double median(List<Timing> timings, ToDoubleFunction<Timing> figure) {
        return timings.stream().mapToDouble(figure).sorted().toArray()[timings.size() / 2];
    }
}
