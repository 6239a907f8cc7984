package make24.solver.reach;

import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Marks the targets that a hand makes, by going through the values of all its {@link Parts}.
 *
 * <p>A part's values come in batches of bounded size. They are kept if they fit in one and there is memory left, and
 * are otherwise made again when they are needed again. The last step stores nothing, and only marks.
 *
 * <p>Even cuts come first, as they make many values from little. The search stops once it has spent what deciding
 * the targets that are left one by one would cost, so neither way is taken for much longer than the other needs.
 */
public final class ForwardSearch {
    private static final long BATCH_BYTES = 3 << 20;
    private static final long KEPT_BYTES = 48 << 20;
    private static final int EFFORT_PER_CUT = 100;

    /** No value has more bits than all numbers together, and a double holds this many. */
    private static final int MOST_BITS = 1000;

    /** Takes a batch of values, and says whether to go on. */
    private interface Taker {
        boolean take(ValueSet batch);
    }

    private final Parts parts;
    private final boolean usesEveryNumber;
    private final Targets targets;
    private final Steps steps;
    private final Effort effort;
    private final long effortPerTarget;
    private final @Nullable ValueSet[] kept;

    private long keptBytes;
    private long cuts;
    private long spent;

    /** @param effortPerTarget what it costs to decide one target in some other way */
    public ForwardSearch(Puzzle hand, Targets targets, Effort effort, long effortPerTarget) {
        this.parts = new Parts(hand);
        this.usesEveryNumber = hand.rules().usesEveryNumber();
        this.targets = targets;
        this.steps = new Steps(hand, targets);
        this.effort = effort;
        this.effortPerTarget = effortPerTarget;
        this.kept = new ValueSet[parts.whole()];
    }

    /** Whether the hand has no more than so many parts, and all its values have a double near them. */
    public static boolean takes(Puzzle hand, int mostParts) {
        int bits = 0;
        for (Fraction number : hand.exactNumbers()) {
            bits += number.numerator().abs().add(number.denominator()).bitLength();
        }
        return bits <= MOST_BITS && Parts.count(hand) <= mostParts;
    }

    /** Returns whether it went through every value, so that the targets still missed have no solution. */
    public boolean run() {
        for (int side : parts.smallerSides(parts.whole())) {
            if (!values(parts.whole() - side, many -> values(side, few -> markLastStep(few, many)))) {
                return false;
            }
        }
        return true;
    }

    private boolean markLastStep(ValueSet few, ValueSet many) {
        if (!usesEveryNumber) {
            markValues(few);
            markValues(many);
        }
        for (int entry = 0; entry < many.size(); entry++) {
            steps.markAll(many, entry, few);
            if (!isWorthGoingOn()) {
                return false;
            }
        }
        return true;
    }

    private void markValues(ValueSet values) {
        for (int entry = 0; entry < values.size(); entry++) {
            if (values.isSmallWhole(entry)) {
                targets.mark((long) values.approximation(entry));
            }
        }
    }

    /** Hands over every value of a part, unless told to stop. Returns whether to go on. */
    private boolean values(int part, Taker taker) {
        ValueSet values = kept[part];
        return values != null ? taker.take(values) : new Making(part, taker).run();
    }

    private boolean isWorthGoingOn() {
        long work = steps.work() + cuts * EFFORT_PER_CUT;
        effort.spend(work - spent);
        spent = work;
        return spent < targets.missedCount() * effortPerTarget;
    }

    /** The making of one part's values. */
    private final class Making {
        private final int part;
        private final Taker taker;
        /** The one number that is not in the part, if there is just one. */
        private final @Nullable Fraction last;

        private ValueSet batch = new ValueSet();
        private boolean firstBatch = true;

        Making(int part, Taker taker) {
            this.part = part;
            this.taker = taker;
            this.last = parts.onlyNumber(parts.whole() - part);
        }

        boolean run() {
            Fraction number = parts.onlyNumber(part);
            if (number != null) {
                batch.add(number);
            }
            for (int side : parts.smallerSides(part)) {
                cuts++;
                if (!values(part - side, many -> values(side, few -> addSteps(few, many)))) {
                    return false;
                }
            }
            batch.seal();
            if (firstBatch && keptBytes + batch.bytes() <= KEPT_BYTES) {
                kept[part] = batch;
                keptBytes += batch.bytes();
            }
            return taker.take(batch);
        }

        private boolean addSteps(ValueSet few, ValueSet many) {
            for (int entry = 0; entry < many.size(); entry++) {
                steps.addAll(many, entry, few, last, batch);
                if (!isWorthGoingOn() || (batch.bytes() > BATCH_BYTES && !handOver())) {
                    return false;
                }
            }
            return true;
        }

        private boolean handOver() {
            ValueSet full = batch;
            batch = new ValueSet();
            firstBatch = false;
            full.seal();
            return taker.take(full);
        }
    }
}
