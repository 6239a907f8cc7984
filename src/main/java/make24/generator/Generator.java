package make24.generator;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import make24.puzzle.Fraction;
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
     * Makes the whole draw, then hands it out: shuffled for a count, and ascending for all puzzles, but level by level.
     *
     * @throws TooFewPuzzles if the count cannot be reached, or no puzzle qualifies
     */
    public Iterator<Puzzle> puzzles() {
        return puzzles(new Dice(recipe.seed()));
    }

    /**
     * The same {@link #puzzles}, each with its numbers in the order that the recipe asks for.
     *
     * @throws TooFewPuzzles if the count cannot be reached, or no puzzle qualifies
     */
    public Iterator<Deal> deals() {
        Dice dice = new Dice(recipe.seed());
        Iterator<Puzzle> puzzles = puzzles(dice);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return puzzles.hasNext();
            }

            @Override
            public Deal next() {
                Puzzle puzzle = puzzles.next();
                List<Fraction> numbers = puzzle.classroom().inOrder()
                        ? Arrays.stream(puzzle.numbersAsPlayed())
                                .mapToObj(Fraction::of)
                                .toList()
                        : puzzle.exactNumbers();
                if (recipe.shuffle) {
                    dice.shuffle(numbers.size(), (one, other) -> Collections.swap(numbers, one, other));
                }
                return new Deal(puzzle, Collections.unmodifiableList(numbers));
            }
        };
    }

    /**
     * Counts the puzzles that the recipe could draw, with any seed. That means solving every candidate, so the result is
     * empty where they cannot be listed or it would take more work than this.
     *
     * @param mostWork 1 allows for the longest list of candidates, or for a hundredth of it with levels or a limit on
     *     solutions; that takes 5 to 30 seconds
     */
    public OptionalLong countQualifying(double mostWork) {
        List<Candidates> spaces = recipe.spaces();
        if (!spaces.stream().allMatch(space -> space.isListable() && space.workToCount() <= mostWork)) {
            return OptionalLong.empty();
        }
        List<Share> shares = Share.of(recipe, spaces);
        long qualifying = 0;
        try (CandidateSolver sorter = new CandidateSolver(recipe, excluded, solvers, threads)) {
            for (Candidates space : spaces) {
                Set<Kind> wanted = EnumSet.noneOf(Kind.class);
                shares.stream().filter(share -> share.drawsFrom(space)).forEach(share -> wanted.add(share.kind()));
                for (PrimitiveIterator.OfLong tickets = space.ascending(); tickets.hasNext() && !wanted.isEmpty(); ) {
                    for (Kind kind :
                            sorter.sort(space, take(tickets, MAX_BATCH)).kinds()) {
                        qualifying += wanted.contains(kind) ? 1 : 0;
                    }
                }
            }
        }
        return OptionalLong.of(qualifying);
    }

    private Iterator<Puzzle> puzzles(Dice dice) {
        List<Candidates> spaces = recipe.spaces();
        Integer count = recipe.count();
        long candidates = spaces.stream().mapToLong(Candidates::size).sum();
        Selection selection =
                new Selection(Share.of(recipe, spaces), (int) Math.min(candidates, count != null ? count : candidates));
        boolean metExcluded = false;
        try (CandidateSolver sorter = new CandidateSolver(recipe, excluded, solvers, threads)) {
            for (Candidates space : spaces) {
                // Candidates get their own dice, because how many are drawn and never used depends on the batches.
                PrimitiveIterator.OfLong tickets =
                        count == null ? space.ascending() : space.shuffled(new Dice(dice.nextLong()));
                Draw draw = search(space, tickets, sorter, selection);
                metExcluded |= draw.metExcluded();
                String shortage = draw.shortage();
                if (count != null && shortage != null) {
                    throw new TooFewPuzzles(conditions(space) + shortage, draw.foundSome());
                }
            }
        }
        if (selection.size() == 0) {
            throw new TooFewPuzzles(metExcluded ? Draw.NONE_LEFT : "no puzzle qualifies", false);
        }
        if (count != null) {
            selection.shuffle(dice);
        }
        return selection.puzzles(recipe.solvableKinds());
    }

    private Draw search(
            Candidates space, PrimitiveIterator.OfLong tickets, CandidateSolver sorter, Selection selection) {
        Draw draw = new Draw(space, selection);
        while (!draw.isOver()) {
            long[] batch = take(tickets, (int) Math.max(threads, Math.min(MAX_BATCH, draw.worthTrying())));
            CandidateSolver.Sorted sorted = sorter.sort(space, batch);
            for (int i = 0; i < batch.length && !draw.isOver(); i++) {
                draw.offer(batch[i], sorted.kinds()[i], sorted.hashes()[i]);
            }
        }
        return draw;
    }

    /** What a shortage would not otherwise say, as in {@code with 3 numbers and at most 1 solution, }. */
    private String conditions(Candidates space) {
        StringJoiner conditions = new StringJoiner(" and ", "with ", ", ").setEmptyValue("");
        if (recipe.sizes.count() > 1) {
            conditions.add(space.handSize() + " numbers");
        }
        if (recipe.maxSolutions != null) {
            conditions.add("at most " + recipe.maxSolutions + (recipe.maxSolutions == 1 ? " solution" : " solutions"));
        }
        return conditions.toString();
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
