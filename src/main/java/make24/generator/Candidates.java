package make24.generator;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;

/**
 * The candidates of one size: every hand with every target.
 *
 * <p>A candidate is named by a <em>ticket</em>, so that a draw takes eight bytes a puzzle whatever its size. Where the
 * candidates can be listed, a ticket is a place in ascending order. Elsewhere it seeds the dice that deal the puzzle.
 */
final class Candidates {
    /**
     * How much solving is affordable.
     *
     * @param listable the most candidates to go through in full
     * @param patience the most candidates to try in vain when there are more
     */
    private record Limits(int listable, int patience) {
        static Limits of(Classroom classroom, int size) {
            boolean quick = classroom.inOrder() && !classroom.isEndless();
            return switch (size) {
                case 2, 3, 4 -> quick ? new Limits(500_000, 100_000) : new Limits(200_000, 5_000);
                case 5 -> quick ? new Limits(100_000, 10_000) : new Limits(2_500, 50);
                case 6 -> quick ? new Limits(20_000, 2_000) : new Limits(20, 20);
                default -> new Limits(500, 100);
            };
        }

        static Limits of(Rules rules, int size) {
            // Whole positive steps make six tiles about as quick to solve as five numbers.
            if (rules.steps() == Rules.Steps.POSITIVE && (size == 5 || size == TileHands.SHOW_SIZE)) {
                return new Limits(20_000_000, 1_000_000);
            }
            return switch (size) {
                case 2, 3, 4 -> new Limits(20_000_000, 10_000_000);
                case 5 -> new Limits(5_000_000, 1_000_000);
                case 6 -> new Limits(500_000, 100_000);
                case 7 -> new Limits(60_000, 5_000);
                case 8 -> new Limits(2_000, 200);
                default -> new Limits(100, 30);
            };
        }
    }

    private final Recipe recipe;
    private final int handSize;
    private final Hands hands;
    private final Pool targets;
    private final Limits limits;
    private final BigInteger count;
    private final boolean listable;

    Candidates(Recipe recipe, int handSize) {
        this.recipe = recipe;
        this.handSize = handSize;
        Classroom classroom = recipe.game.classroom();
        if (recipe.numbers == null) {
            this.hands = new TileHands(handSize);
        } else {
            this.hands = classroom.inOrder()
                    ? new OrderedHands(recipe.numbers, handSize)
                    : new PoolHands(recipe.numbers, handSize);
        }
        this.targets = recipe.targets;
        this.limits = classroom.isPlayed() ? Limits.of(classroom, handSize) : Limits.of(recipe.rules(), handSize);
        this.count = hands.count().multiply(BigInteger.valueOf(targets.count()));
        this.listable = count.compareTo(BigInteger.valueOf(limits.listable())) <= 0;
    }

    int handSize() {
        return handSize;
    }

    boolean isListable() {
        return listable;
    }

    /** About how long it takes to judge every candidate, where 1 is the longest list. */
    double workToCount() {
        return (double) size() * recipe.workPerCandidate() / limits.listable();
    }

    void requireListable() {
        if (!listable) {
            throw new RecipeException(
                    RecipeException.Setting.COUNT,
                    String.format(
                            Locale.ROOT,
                            "a list of all puzzles goes through at most %,d candidates of %d numbers, not %,d:"
                                    + " allow fewer numbers or targets, or give a count",
                            limits.listable(),
                            handSize,
                            count));
        }
    }

    /** How many candidates there are, or {@link Integer#MAX_VALUE} if they cannot be listed. */
    int size() {
        return listable ? count.intValueExact() : Integer.MAX_VALUE;
    }

    /** How many candidates to try in vain. A list is always tried to its end. */
    int patience() {
        return listable ? size() : limits.patience();
    }

    /** Every ticket of a list, in ascending order of numbers and then target. */
    PrimitiveIterator.OfLong ascending() {
        return LongStream.range(0, size()).iterator();
    }

    /** Tickets in random order: each once if they can be listed, else without end and with repeats. */
    PrimitiveIterator.OfLong shuffled(Dice dice) {
        if (!listable) {
            return dice;
        }
        // Drawing again until a ticket is new takes a bit for each candidate, and a few dozen draws on average at most.
        int size = size();
        BitSet drawn = new BitSet(size);
        return LongStream.generate(() -> drawNew(dice, drawn, size)).limit(size).iterator();
    }

    private static long drawNew(Dice dice, BitSet drawn, int size) {
        int ticket;
        do {
            ticket = (int) dice.below(size);
        } while (drawn.get(ticket));
        drawn.set(ticket);
        return ticket;
    }

    Puzzle puzzle(long ticket) {
        if (listable) {
            return puzzle(hands.at((int) (ticket / targets.count())), ticket % targets.count());
        }
        Dice dice = new Dice(ticket);
        return puzzle(hands.draw(dice), dice.below(targets.count()));
    }

    private Puzzle puzzle(int[] places, long targetPlace) {
        Pool pool = hands.pool();
        if (!pool.isWhole() || !targets.isWhole()) {
            List<Fraction> numbers = Arrays.stream(places).mapToObj(pool::get).toList();
            return recipe.game.puzzle(targets.get(targetPlace), numbers);
        }
        int[] numbers = new int[places.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = pool.getWhole(places[i]);
        }
        return recipe.game.puzzle(targets.getWhole(targetPlace), numbers);
    }
}
