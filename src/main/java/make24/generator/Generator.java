package make24.generator;

import java.util.Arrays;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;
import make24.generator.CandidateSolver.Kind;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.solver.Solver;

/**
 * Draws different puzzles uniformly from those that a recipe allows.
 *
 * <p>Candidates come in an order that the seed alone decides. They are solved in parallel but chosen in that order, so
 * neither the number of threads nor the size of a batch changes the result.
 */
public final class Generator {
    private static final int MAX_BATCH = 1 << 16;

    private final Recipe recipe;
    private final PuzzleSet excluded;
    private final Supplier<Solver> solvers;
    private final int threads;

    /**
     * Prepares a draw.
     *
     * @param excluded puzzles never to draw; nobody may add to it during a draw
     * @param solvers makes a new solver for each thread; a puzzle that it gives up on does not qualify
     */
    public Generator(Recipe recipe, PuzzleSet excluded, Supplier<Solver> solvers, int threads) {
        this.recipe = recipe;
        this.excluded = excluded;
        this.solvers = solvers;
        this.threads = threads;
    }

    /**
     * Makes the whole draw, then hands it out: shuffled for a count, and ascending for all puzzles.
     *
     * @throws TooFewPuzzles if the count cannot be reached, or no puzzle qualifies
     */
    public Iterator<Puzzle> puzzles() {
        Candidates space = recipe.space();
        Dice dice = new Dice(recipe.seed());
        // Candidates get their own dice, because how many are drawn and never used depends on the batches.
        PrimitiveIterator.OfLong candidates =
                recipe.count() == null ? space.ascending() : space.shuffled(new Dice(dice.next()));
        Draw draw = new Draw(recipe, space);
        try (CandidateSolver sorter = new CandidateSolver(space, excluded, recipe.difficulty, solvers, threads)) {
            while (!draw.isOver()) {
                long[] batch = take(candidates, (int) Math.max(threads, Math.min(MAX_BATCH, draw.worthTrying())));
                Kind[] kinds = sorter.sort(batch);
                for (int i = 0; i < batch.length && !draw.isOver(); i++) {
                    draw.offer(batch[i], kinds[i]);
                }
            }
        }
        draw.requireEnough();
        if (recipe.count() != null) {
            draw.shuffle(dice);
        }
        return draw.puzzles();
    }

    private static long[] take(PrimitiveIterator.OfLong tickets, int most) {
        long[] batch = new long[most];
        int taken = 0;
        while (taken < most && tickets.hasNext()) {
            batch[taken++] = tickets.nextLong();
        }
        return Arrays.copyOf(batch, taken);
    }
}
