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
 * Times whole jobs through the launcher, and the solver with JMH. The arguments choose workloads by name, and "pipe" the
 * live pipe, "python" the Python module and "api" JMH. Without any, all run. Inputs stay in target/bench-data, so that
 * other programs can be timed on them.
 */
public final class Benchmarks {
    private static final int RUNS = 3;
    private static final List<String> BOUND_BY_READING = List.of("cards", "wide", "parquet");

    private Benchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        List<String> chosen = List.of(args);
        Path folder = Files.createDirectories(Path.of("target", "bench-data"));
        String launcher = System.getProperty("make24.launcher");
        // The first start makes the class-data archive.
        new ProcessBuilder(launcher, "--version").start().waitFor();
        System.out.println(
                "| Workload | Rows | Rows per CPU second | Wall, 1 thread | Wall, 2 threads | Speed-up | Peak memory |"
                        + " CPU, 1 row in 100 |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
        for (Workload workload : Workload.ALL) {
            if (chosen.isEmpty() || chosen.contains(workload.name())) {
                time(workload, launcher, folder);
            }
        }
        for (Workload workload : Workload.ALL) {
            if (BOUND_BY_READING.contains(workload.name()) && (chosen.isEmpty() || chosen.contains(workload.name()))) {
                printTurns(workload, launcher, folder);
            }
        }
        if (chosen.isEmpty() || chosen.contains("pipe")) {
            System.out.printf(
                    Locale.ROOT,
                    "%nA round trip through a pipe: check %.0f microseconds, cat %.0f%n",
                    RoundTrip.medianMicroseconds(launcher, "check", "--answer", "answer", "--format", "jsonl", "-q"),
                    RoundTrip.medianMicroseconds("cat"));
        }
        if (chosen.isEmpty() || chosen.contains("python")) {
            timePython(launcher);
        }
        if (chosen.isEmpty() || chosen.contains("api")) {
            new Runner(new OptionsBuilder()
                            .include(SolverBenchmark.class.getName())
                            .build())
                    .run();
        }
    }

    /** The module is the one in the launcher's own installation. */
    private static void timePython(String launcher) throws IOException, InterruptedException {
        ProcessBuilder python = new ProcessBuilder("python3", "-B", "src/bench/python/rewards.py").inheritIO();
        python.environment()
                .put("PYTHONPATH", Path.of(launcher).resolveSibling("../python").toString());
        if (python.start().waitFor() != 0) {
            throw new IOException("the Python benchmark failed");
        }
    }

    private static void time(Workload workload, String launcher, Path folder) throws IOException, InterruptedException {
        List<String> command = workload.prepare(launcher, folder);
        List<String> smallCommand = workload.small().prepare(launcher, folder);
        Path report = folder.resolve("report." + workload.report());
        List<Timing> small = new ArrayList<>();
        List<Timing> one = new ArrayList<>();
        List<Timing> two = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            small.add(run(smallCommand, report, 2));
            one.add(run(command, report, 1));
            two.add(run(command, report, 2));
        }
        double wallOfOne = median(one, Timing::wallSeconds);
        double wallOfTwo = median(two, Timing::wallSeconds);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,.0f | %.2f s | %.2f s | %.2f | %d MB | %.2f s |%n",
                workload.name(),
                workload.rows(),
                workload.rows() / median(two, Timing::cpuSeconds),
                wallOfOne,
                wallOfTwo,
                wallOfOne / wallOfTwo,
                (long) median(two, timing -> timing.peakKilobytes() / 1024.0),
                median(small, Timing::cpuSeconds));
    }

    private static void printTurns(Workload workload, String launcher, Path folder)
            throws IOException, InterruptedException {
        Path report = folder.resolve("report." + workload.report());
        TurnShare share = TurnShare.of(command(workload.prepare(launcher, folder), report, 1));
        Files.delete(report);
        System.out.printf(
                Locale.ROOT,
                "%nOne thread at a time on %s: reading %.1f%%, writing %.1f%%%n",
                workload.name(),
                100 * share.reading(),
                100 * share.writing());
    }

    private static Timing run(List<String> job, Path report, int threads) throws IOException, InterruptedException {
        Timing timing = Timing.of(command(job, report, threads));
        Files.delete(report);
        return timing;
    }

    private static List<String> command(List<String> job, Path report, int threads) {
        List<String> command = new ArrayList<>(job);
        command.addAll(List.of("-q", "-o", report.toString(), "--threads", Integer.toString(threads)));
        return command;
    }

    private static double median(List<Timing> timings, ToDoubleFunction<Timing> figure) {
        return timings.stream().mapToDouble(figure).sorted().toArray()[timings.size() / 2];
    }
}
