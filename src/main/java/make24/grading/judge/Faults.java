package make24.grading.judge;

import java.util.function.Supplier;
import make24.puzzle.Fraction;
import make24.puzzle.NoValueException;
import org.jspecify.annotations.Nullable;

/** Keeps the gravest fault that the evaluation of one expression meets. */
final class Faults {
    /** How many powers, roots and factorials may give a large value. It bounds the time that their product takes. */
    private static final int MAX_LARGE_VALUES = 12;

    private Fault gravest = Fault.NONE;
    private @Nullable String reason;
    private int largeValues;

    void add(Fault found, String why) {
        if (wouldKeep(found)) {
            gravest = found;
            reason = why;
        }
    }

    /** Asking first spares the wording of a fault that is not reported. */
    boolean wouldKeep(Fault found) {
        return found.compareTo(gravest) < 0;
    }

    Fault gravest() {
        return gravest;
    }

    Judgement with(@Nullable Fraction value) {
        return new Judgement(gravest, value, reason);
    }

    /** Computes a power, a root or a factorial. Where it has no value, or too large a one, that is a fault. */
    @Nullable
    Fraction attempt(Supplier<Fraction> operation) {
        if (hasGivenUp()) {
            add(Fault.TOO_LARGE, "too many values are very large");
            return null;
        }
        try {
            Fraction result = operation.get();
            largeValues += result.hasPartsWithin(Integer.MAX_VALUE) ? 0 : 1;
            return result;
        } catch (NoValueException none) {
            Fault fault = switch (none.reason()) {
                case IRRATIONAL -> Fault.NOT_ALLOWED;
                case UNDEFINED -> Fault.WRONG_VALUE;
                case TOO_LARGE -> Fault.TOO_LARGE;
            };
            largeValues = fault == Fault.TOO_LARGE ? MAX_LARGE_VALUES : largeValues;
            add(fault, String.valueOf(none.getMessage()));
            return null;
        }
    }

    boolean hasGivenUp() {
        return largeValues == MAX_LARGE_VALUES;
    }
}
