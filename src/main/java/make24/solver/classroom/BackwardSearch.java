package make24.solver.classroom;

import java.util.HashMap;
import java.util.Map;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.UnaryOperator;
import make24.solver.classroom.Subhand.Split;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one value with at most so many extras. A listed part has the answer in its table. For a larger one, it
 * tries each last step: for each value of the smaller side, it works out what the other side must make, and looks for
 * that in the same way.
 */
final class BackwardSearch {
    /** What one step in fractions and its look-up cost, in the values that the other searches try meanwhile. */
    static final int EFFORT_PER_STEP = 40;

    private final AllowedMoves moves;
    private final Effort effort;
    /** The most extras with which each value has been sought in each part. */
    private final Map<Subhand, Map<Fraction, Integer>> sought = new HashMap<>();

    private long stepsLeft;

    /** A search that gives up after this many steps. */
    BackwardSearch(AllowedMoves moves, Effort effort, long mostSteps) {
        this.stepsLeft = mostSteps;
        this.moves = moves;
        this.effort = effort;
    }

    boolean hasStepsLeft() {
        return stepsLeft >= 0;
    }

    @Nullable
    Expression find(Subhand hand, Fraction target, int extras) {
        sought.clear();
        return seek(hand, target, extras);
    }

    private @Nullable Expression seek(Subhand part, @Nullable Fraction need, int extras) {
        if (need == null || extras < 0 || !moves.keeps(need)) {
            return null;
        }
        Expression listed = part.table(extras).find(need, extras);
        if (listed != null || part.isListed) {
            return listed;
        }
        Map<Fraction, Integer> soughtInPart = sought.computeIfAbsent(part, unused -> new HashMap<>());
        if (soughtInPart.getOrDefault(need, -1) >= extras) {
            return null;
        }
        soughtInPart.put(need, extras);
        for (Split split : part.splits) {
            Expression found =
                    endingWith(split, need, extras - split.operation().extras());
            if (found != null) {
                return found;
            }
        }
        for (UnaryOperator operator : moves.unaryOperators) {
            Expression operand = seek(part, AllowedMoves.undo(operator, need), extras - 1);
            if (operand != null) {
                return new Expression.Unary(operator, operand, need);
            }
        }
        return null;
    }

    private @Nullable Expression endingWith(Split split, Fraction need, int extras) {
        boolean knownIsLeft =
                split.left().numbers.size() < split.right().numbers.size();
        Subhand smaller = knownIsLeft ? split.left() : split.right();
        for (int used = 0; used <= extras && hasStepsLeft(); used++) {
            ValueTable values = smaller.table(used);
            int steps = values.end(used) - values.start(used);
            stepsLeft -= steps;
            effort.spend((long) EFFORT_PER_STEP * steps);
            for (int place = values.start(used); place < values.end(used); place++) {
                Expression known = values.get(place);
                Expression other = otherOperand(split, known.value(), knownIsLeft, need, extras - used);
                if (other != null) {
                    return knownIsLeft
                            ? split.operation().of(known, other, need)
                            : split.operation().of(other, known, need);
                }
            }
        }
        return null;
    }

    private @Nullable Expression otherOperand(
            Split split, Fraction known, boolean knownIsLeft, Fraction need, int extras) {
        Operation operation = split.operation();
        Subhand part = knownIsLeft ? split.right() : split.left();
        if (part.isListed) {
            // Nearly every look-up fails, and this tells so at a fraction of the cost.
            double nearest = operation.nearestOther(known, knownIsLeft, need);
            if (!Double.isNaN(nearest) && !part.table(extras).mayHave(nearest)) {
                return null;
            }
        }
        if (operation.leavesOtherOpen(known, knownIsLeft, need)) {
            ValueTable values = part.isListed ? part.table(extras) : null;
            for (int place = 0; place < (values == null ? 1 : values.end(extras)); place++) {
                Expression other = values == null ? anyValue(part) : values.get(place);
                if (need.equals(
                        knownIsLeft ? operation.apply(known, other.value()) : operation.apply(other.value(), known))) {
                    return other;
                }
            }
        }
        if (knownIsLeft) {
            return seek(part, operation.right(known, need), extras);
        }
        Fraction left = operation.left(known, need);
        Expression found = seek(part, left, extras);
        return found == null && left != null && operation.ignoresSignOfLeft(known)
                ? seek(part, left.negate(), extras)
                : found;
    }

    /** The sum of the numbers, or their product if the game has no plus. */
    private Expression anyValue(Subhand part) {
        Expression chain = Expression.of(part.numbers.get(0));
        for (int number : part.numbers.subList(1, part.numbers.size())) {
            chain = Expression.of(
                    chain,
                    moves.operations.contains(Operation.PLUS) ? Operator.PLUS : Operator.TIMES,
                    Expression.of(number));
        }
        return chain;
    }
}
