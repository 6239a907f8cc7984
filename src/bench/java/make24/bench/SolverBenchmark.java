package make24.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import make24.puzzle.Puzzle;
import make24.solver.Outcome;
import make24.solver.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The Java API on one warm thread, without the job's cache of results. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class SolverBenchmark {
    @Param({"CARDS", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "TV"})
    public Deal deal = Deal.CARDS;

    private final Solver solver = new Solver();
    private final Puzzle[] puzzles = new Puzzle[1 << 16];
    private int next;

    @Setup
    public void draw() {
        Random random = new Random(1);
        Arrays.setAll(puzzles, unused -> Puzzle.of(deal.rules(), deal.target(random), deal.numbers(random)));
    }

    @Benchmark
    public Outcome solve() {
        next = (next + 1) % puzzles.length;
        return solver.solve(puzzles[next]);
    }
}
