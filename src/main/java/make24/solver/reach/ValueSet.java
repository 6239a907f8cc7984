package make24.solver.reach;

import java.util.Arrays;
import java.util.Objects;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/** Different exact values. Each has its nearest double, which for a small whole value is all that is stored. */
final class ValueSet {
    /** Below this, doubles hold whole values exactly, and a quotient that rounds to a whole value is one. */
    static final double SMALL = 0x1p52;

    private static final int BYTES_PER_VALUE = 12;
    private static final int BYTES_PER_FRACTION = 32;
    private static final int BYTES_PER_LONG_FRACTION = 220;

    private double[] approximations = new double[4];
    /** Null for a small whole value. */
    private @Nullable Fraction[] fractions = new Fraction[4];
    /** An open hash table of entries, each plus one. */
    private int[] slots = new int[8];

    private int size;
    private long bytes;

    /** Whether arithmetic on this value may need big numbers, which are far slower. */
    static boolean isLong(Fraction value) {
        return !value.hasPartsWithin(Integer.MAX_VALUE);
    }

    int size() {
        return size;
    }

    /** About how much memory the values take. */
    long bytes() {
        return bytes;
    }

    double approximation(int entry) {
        return approximations[entry];
    }

    boolean isSmallWhole(int entry) {
        return fractions[entry] == null;
    }

    Fraction exact(int entry) {
        Fraction fraction = fractions[entry];
        return fraction != null ? fraction : Fraction.of((long) approximations[entry]);
    }

    void add(Fraction value) {
        double approximation = value.doubleValue();
        put(approximation, value.isWhole() && Math.abs(approximation) < SMALL ? null : value);
    }

    void addSmallWhole(double value) {
        put(value, null);
    }

    /** Frees the memory that only adding needs. */
    void seal() {
        approximations = Arrays.copyOf(approximations, size);
        fractions = Arrays.copyOf(fractions, size);
        slots = new int[0];
    }

    private void put(double approximation, @Nullable Fraction fraction) {
        int slot = slotOf(approximation, fraction);
        if (slots[slot] == 0) {
            approximations[size] = approximation;
            fractions[size] = fraction;
            slots[slot] = ++size;
            bytes += BYTES_PER_VALUE
                    + (fraction == null ? 0 : isLong(fraction) ? BYTES_PER_LONG_FRACTION : BYTES_PER_FRACTION);
            if (size == approximations.length) {
                grow();
            }
        }
    }

    /** The slot that holds this value, or the free one where it belongs. */
    private int slotOf(double approximation, @Nullable Fraction fraction) {
        long hash = fraction == null ? (long) approximation : fraction.hashCode();
        int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        for (int entry; (entry = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
            if (approximations[entry] == approximation && Objects.equals(fractions[entry], fraction)) {
                break;
            }
        }
        return slot;
    }

    private void grow() {
        approximations = Arrays.copyOf(approximations, 2 * size);
        fractions = Arrays.copyOf(fractions, 2 * size);
        slots = new int[4 * size];
        for (int entry = 0; entry < size; entry++) {
            slots[slotOf(approximations[entry], fractions[entry])] = entry + 1;
        }
    }
}
