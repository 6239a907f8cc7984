package make24.solver.classroom;

import java.util.Arrays;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/** One expression for each value, in layers: first those with no extra, then those with one, and so on. */
final class ValueTable {
    private static final int FREE = 0;

    private Expression[] expressions = new Expression[8];
    private int size;
    /** Where each finished layer ends. */
    private int[] ends = new int[0];
    /**
     * An open-addressed index. The bits of a slot within the mask are an expression's place plus 1, and the others are
     * from its value's hash, so that most misses never touch an expression.
     */
    private int[] slots = new int[2 * expressions.length];

    int layers() {
        return ends.length;
    }

    int size() {
        return size;
    }

    /** The place of the first expression with this many extras. */
    int start(int extras) {
        return extras == 0 ? 0 : ends[extras - 1];
    }

    /** How many expressions have at most this many extras. */
    int end(int extras) {
        return ends[extras];
    }

    Expression get(int place) {
        return expressions[place];
    }

    boolean has(Fraction value) {
        return slots[slotOf(value)] != FREE;
    }

    /** False only if no value has this as its nearest double. */
    boolean mayHave(double nearest) {
        int hash = hash(nearest);
        int mask = slots.length - 1;
        for (int slot = hash & mask; slots[slot] != FREE; slot = (slot + 1) & mask) {
            if (((slots[slot] ^ hash) & ~mask) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The expression for a value, if it has at most this many extras. */
    @Nullable
    Expression find(Fraction value, int extras) {
        int place = (slots[slotOf(value)] & (slots.length - 1)) - 1;
        return place >= 0 && place < ends[extras] ? expressions[place] : null;
    }

    /** Adds an expression with a new value to the layer that is being built. */
    void add(Expression expression) {
        if (size == expressions.length) {
            expressions = Arrays.copyOf(expressions, 2 * size);
            slots = new int[2 * expressions.length];
            for (int place = 0; place < size; place++) {
                index(place);
            }
        }
        expressions[size] = expression;
        index(size++);
    }

    void finishLayer() {
        ends = Arrays.copyOf(ends, ends.length + 1);
        ends[ends.length - 1] = size;
    }

    private void index(int place) {
        Fraction value = expressions[place].value();
        slots[slotOf(value)] = (hash(value.doubleValue()) & -slots.length) | (place + 1);
    }

    /** The slot that holds the value, or the free one where it belongs. */
    private int slotOf(Fraction value) {
        int hash = hash(value.doubleValue());
        int mask = slots.length - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            int entry = slots[slot];
            if (entry == FREE
                    || (((entry ^ hash) & ~mask) == 0
                            && expressions[(entry & mask) - 1].value().equals(value))) {
                return slot;
            }
        }
    }

    private static int hash(double nearest) {
        // Adding zero makes a negative zero positive.
        long bits = Double.doubleToRawLongBits(nearest + 0.0);
        return (int) (((bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
