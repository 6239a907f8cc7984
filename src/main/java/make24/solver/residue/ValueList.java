package make24.solver.residue;

import java.util.Arrays;
import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.shared.Sizes;

/**
 * A growing list of values in flat arrays. The first entries are the leaves: a puzzle's numbers, then its target. Each
 * later one has an origin: the two entries and the {@link Step} that it comes from. If it is a need, so is its left
 * operand. Origins do not depend on the leaves' values. An entry gets its {@link Residues residue} when it is evaluated.
 *
 * <p>Keys ignore the sign, which is why {@code b - a} is not listed beside {@code a - b}.
 */
final class ValueList {
    private static final int SUM = Step.SUM.code();
    private static final int PRODUCT = Step.PRODUCT.code();
    private static final int STEP_MASK = (1 << Step.BITS) - 1;
    /** The bit of an origin that marks a need. */
    private static final int NEED = 1 << Step.BITS;

    private static final int RIGHT_SHIFT = Step.BITS + 1;

    private int[] residues = new int[256];
    /** A leaf has its fingerprint here. */
    private long[] origins = new long[256];

    private final Expression[] leaves = new Expression[Sizes.MAX_EXHAUSTIVE + 1];

    private int size;
    private int leafCount;
    private Operators operators = Operators.ALL;

    /** Takes a puzzle's leaves. Later entries keep their origins, but have yet to be evaluated. */
    void start(Puzzle puzzle) {
        operators = puzzle.operators();
        leafCount = puzzle.size() + 1;
        for (int i = 0; i < puzzle.size(); i++) {
            setLeaf(i, puzzle.exactNumber(i));
        }
        setLeaf(puzzle.size(), puzzle.exactTarget());
    }

    private void setLeaf(int entry, Fraction value) {
        int top = value.isWhole() ? value.intValueExact() : value.numerator().intValueExact();
        int bottom = value.isWhole() ? 1 : value.denominator().intValueExact();
        leaves[entry] = Expression.of(value);
        residues[entry] = Residues.quotient(Residues.of(top), Residues.of(bottom));
        origins[entry] = Fingerprints.of(top, bottom);
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** The list's own array, until more is added. */
    int[] residues() {
        return residues;
    }

    void addSums(Join join) {
        add(Step.ADDITIVE, join, join.first().productsFrom, join.first().to, join.restFrom(), join.rest().to);
    }

    void addProducts(Join join) {
        add(Step.MULTIPLICATIVE, join, join.first().from, join.first().sumsTo, join.rest().from, join.restTo());
    }

    /** Adds the allowed steps on each pair of entries from a range of the join's first part and one of its rest. */
    void add(List<Step> steps, Join join, int firstFrom, int firstTo, int restFrom, int restTo) {
        reserve(steps.size() * (firstTo - firstFrom) * (restTo - restFrom));
        boolean needs = join.isNeed();
        int allowed = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            allowed |= operators.allows(needs ? step.undone : step.operator) ? 1 << step.code() : 0;
        }
        boolean firstIsLeft = join.first().isNeed;
        int end = size;
        for (int first = firstFrom; first < firstTo; first++) {
            for (int rest = restFrom; rest < restTo; rest++) {
                long origin = (firstIsLeft ? origin(first, rest) : origin(rest, first)) | (needs ? NEED : 0);
                for (int codes = allowed; codes != 0; codes &= codes - 1) {
                    origins[end++] = origin | Integer.numberOfTrailingZeros(codes);
                }
            }
        }
        size = end;
    }

    /** Works out the residues of a range of entries, whose operands have theirs or come earlier in it. */
    void evaluate(int from, int to) {
        int[] codes = residues;
        boolean unrestricted = operators == Operators.ALL;
        for (int entry = from; entry < to; ) {
            int step = (int) origins[entry] & STEP_MASK;
            int a = codes[left(entry)];
            int b = codes[right(entry)];
            // Where every step is allowed, the other steps on a pair follow its sum or its product.
            if (step == SUM && unrestricted && Residues.addPlainly(a, b)) {
                codes[entry++] = Residues.plainSum(a, b);
                codes[entry++] = Residues.plainDifference(a, b);
            } else if (step == PRODUCT && unrestricted && Residues.arePlain(a, b)) {
                codes[entry++] = Residues.plainProduct(a, b);
                codes[entry++] = Residues.plainQuotient(a, b);
                codes[entry++] = Residues.plainQuotient(b, a);
            } else {
                codes[entry] = residue(entry, a, b);
                entry++;
            }
        }
    }

    private int residue(int entry, int a, int b) {
        if (a == Residues.NONE || b == Residues.NONE) {
            return Residues.NONE;
        }
        Step step = step(entry);
        int residue = (origins[entry] & NEED) != 0 ? Residues.need(a, step, b) : Residues.of(a, step, b);
        return step.operator.isAdditive() && Residues.mayHideZero(residue) && isZero(entry) ? Residues.ZERO : residue;
    }

    private boolean isZero(int entry) {
        return Fingerprints.mayBeZero(fingerprint(entry))
                && expression(entry).value().signum() == 0;
    }

    long fingerprint(int entry) {
        return isLeaf(entry)
                ? origins[entry]
                : Fingerprints.of(fingerprint(left(entry)), step(entry), fingerprint(right(entry)));
    }

    /** The {@link Fingerprints#codes} of a range of entries. */
    int[] fingerprintCodes(int from, int to) {
        long[] fingerprints = new long[to - from];
        for (int entry = from; entry < to; entry++) {
            fingerprints[entry - from] = fingerprint(entry);
        }
        int[] codes = Fingerprints.codes(fingerprints);
        for (int entry = from; entry < to; entry++) {
            codes[entry - from] = residues[entry] == Residues.NONE ? Residues.NONE : codes[entry - from];
        }
        return codes;
    }

    /** The expression behind an entry that is not {@link Residues#FREE}. */
    Expression expression(int entry) {
        if (isLeaf(entry)) {
            return leaves[entry];
        }
        return step(entry).write(expression(left(entry)), step(entry).operator, expression(right(entry)));
    }

    /** Takes the steps that were undone to get a need, from an expression that makes {@code sign} times that need. */
    Expression redo(int need, int sign, Expression start) {
        Expression result = start;
        for (int entry = need; !isLeaf(entry); entry = left(entry)) {
            Step step = step(entry);
            Operator operator = sign < 0 && step.operator.isAdditive() ? step.operator : step.undone;
            result = step.write(result, operator, expression(right(entry)));
        }
        return result;
    }

    boolean isLeaf(int entry) {
        return entry < leafCount;
    }

    Step step(int entry) {
        return Step.of((int) origins[entry] & STEP_MASK);
    }

    int left(int entry) {
        return (int) (origins[entry] >> Integer.SIZE);
    }

    int right(int entry) {
        return (int) origins[entry] >>> RIGHT_SHIFT;
    }

    private static long origin(int left, int right) {
        return (long) left << Integer.SIZE | (long) right << RIGHT_SHIFT;
    }

    private void reserve(int more) {
        if (size + more > origins.length) {
            grow((size + more) * 3 / 2);
        }
    }

    private void grow(int capacity) {
        residues = Arrays.copyOf(residues, capacity);
        origins = Arrays.copyOf(origins, capacity);
    }
}
