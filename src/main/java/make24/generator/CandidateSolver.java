package make24.generator;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.solver.Difficulty;
import make24.solver.Solver;

/** Solves batches of candidates on several threads, to tell which qualify. */
final class CandidateSolver implements AutoCloseable {

    /** Slices are small enough to even out the threads' work, and large enough that they seldom meet. */
    private static final int SLICES_PER_THREAD = 64;

    private final Recipe recipe;
    private final PuzzleSet excluded;
    private final Solver[] solvers;
    private final ExecutorService pool;

    CandidateSolver(Recipe recipe, PuzzleSet excluded, Supplier<Solver> supply, int threads) {
        this.recipe = recipe;
        this.excluded = excluded;
        this.solvers = new Solver[threads];
        for (int i = 0; i < threads; i++) {
            solvers[i] = supply.get();
        }
        this.pool = Executors.newFixedThreadPool(threads);
    }

    /** The kind and the hash code of each ticket's puzzle. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Sorted(Kind[] kinds, int[] hashes) {}

    Sorted sort(Candidates space, long[] tickets) {
        Sorted sorted = new Sorted(new Kind[tickets.length], new int[tickets.length]);
        AtomicInteger next = new AtomicInteger();
        CompletableFuture<?>[] workers = new CompletableFuture<?>[solvers.length];
        for (int i = 0; i < workers.length; i++) {
            Solver solver = solvers[i];
            workers[i] = CompletableFuture.runAsync(() -> sortSlices(solver, space, tickets, sorted, next), pool);
        }
        try {
            CompletableFuture.allOf(workers).join();
        } catch (CompletionException failure) {
            // Callers tell a full heap from a fault by the error's type.
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure;
        }
        return sorted;
    }

    private void sortSlices(Solver solver, Candidates space, long[] tickets, Sorted sorted, AtomicInteger next) {
        int slice = 1 + tickets.length / (SLICES_PER_THREAD * solvers.length);
        for (int from = next.getAndAdd(slice); from < tickets.length; from = next.getAndAdd(slice)) {
            for (int i = from; i < Math.min(from + slice, tickets.length); i++) {
                Puzzle puzzle = space.puzzle(tickets[i]);
                sorted.kinds[i] = kind(solver, puzzle);
                sorted.hashes[i] = puzzle.hashCode();
            }
        }
    }

    private Kind kind(Solver solver, Puzzle puzzle) {
        if (excluded.contains(puzzle)) {
            return Kind.EXCLUDED;
        }
        return switch (solver.status(puzzle)) {
            case SOLVED -> kindOfSolvable(solver, puzzle);
            case NO_SOLUTION -> Kind.UNSOLVABLE;
            case NOT_FOUND, GAVE_UP -> Kind.UNUSABLE;
        };
    }

    private Kind kindOfSolvable(Solver solver, Puzzle puzzle) {
        Integer most = recipe.maxSolutions;
        if (most != null && solver.hasMoreSolutionsThan(puzzle, most)) {
            return Kind.UNUSABLE;
        }
        Difficulty difficulty = recipe.levels.isEmpty() ? null : solver.difficulty(puzzle);
        return difficulty == null ? Kind.SOLVABLE : Kind.of(difficulty.level());
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
