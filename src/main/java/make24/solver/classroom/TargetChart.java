package make24.solver.classroom;

import static make24.solver.classroom.ClassroomSearch.MOST_EXTRAS;

import java.util.Arrays;
import make24.puzzle.Fraction;
import make24.puzzle.UnaryOperator;
import make24.solver.classroom.Subhand.Split;
import org.jspecify.annotations.Nullable;

/**
 * The fewest extras with which a hand makes each of a million neighbouring targets. It takes every last step forwards,
 * once, which costs about as much as searching backwards for a few hundred targets that are missed.
 */
final class TargetChart {
    private static final int WIDTH_BITS = 20;

    private final AllowedMoves moves;
    /** The high bits that the chart's targets share. */
    private final long block;

    private final byte[] fewest = new byte[1 << WIDTH_BITS];

    /** Whether a chart can be made for the hand, and in fewer steps than these. */
    static boolean takesFewerSteps(Subhand hand, long steps) {
        long pairs = 1 << WIDTH_BITS;
        for (Split split : hand.splits) {
            if (hand.isListed || !split.left().isListed || !split.right().isListed) {
                return false;
            }
            pairs += (long) split.left().tableSize() * split.right().tableSize();
        }
        return pairs < steps;
    }

    /** Charts the targets around this one. */
    TargetChart(Subhand hand, AllowedMoves moves, int target) {
        this.moves = moves;
        this.block = target >> WIDTH_BITS;
        Arrays.fill(fewest, (byte) (MOST_EXTRAS + 1));
        ValueTable numerals = hand.table(MOST_EXTRAS);
        for (int extras = 0; extras <= MOST_EXTRAS; extras++) {
            for (int i = numerals.start(extras); i < numerals.end(extras); i++) {
                mark(numerals.get(i).value(), extras, null);
            }
            for (Split split : hand.splits) {
                int shared = extras - split.operation().extras();
                for (int ofLeft = 0; ofLeft <= shared; ofLeft++) {
                    markSteps(split, ofLeft, shared - ofLeft, extras);
                }
            }
        }
    }

    private void markSteps(Split split, int leftExtras, int rightExtras, int extras) {
        ValueTable lefts = split.left().table(leftExtras);
        ValueTable rights = split.right().table(rightExtras);
        for (int i = lefts.start(leftExtras); i < lefts.end(leftExtras); i++) {
            for (int j = rights.start(rightExtras); j < rights.end(rightExtras); j++) {
                mark(split.operation().apply(lefts.get(i).value(), rights.get(j).value()), extras, null);
            }
        }
    }

    /** Marks a value and what unary steps make of it. None of them makes a fraction whole. */
    private void mark(@Nullable Fraction value, int extras, @Nullable UnaryOperator last) {
        if (value == null || extras > MOST_EXTRAS || !value.isWhole() || !moves.keeps(value)) {
            return;
        }
        if (value.hasPartsWithin(Integer.MAX_VALUE) && covers(value.intValueExact())) {
            if (extras(value.intValueExact()) <= extras) {
                return;
            }
            fewest[value.intValueExact() & (fewest.length - 1)] = (byte) extras;
        }
        for (UnaryOperator operator : moves.unaryOperators) {
            Fraction next = AllowedMoves.apply(operator, value);
            boolean goesBack = operator == last && operator == UnaryOperator.NEGATION;
            if (!goesBack && !value.equals(next)) {
                mark(next, extras + 1, operator);
            }
        }
    }

    boolean covers(int target) {
        return target >> WIDTH_BITS == block;
    }

    /** More than {@link ClassroomSearch#MOST_EXTRAS} if the target is missed. */
    int extras(int target) {
        return fewest[target & (fewest.length - 1)];
    }
}
