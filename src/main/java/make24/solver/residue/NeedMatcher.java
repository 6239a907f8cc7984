package make24.solver.residue;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Where the two sides of a cut meet: the values of each opposite join against those of the indexed side.
 *
 * <p>Three tests, each finer and dearer than the last, stand before a solution: equal keys, equal {@link Fingerprints},
 * and exact evaluation. Methods return true once a solution has been accepted.
 */
final class NeedMatcher {
    /** Chance gives at most one false match to a pair of values. Far more show that the hand defeats the residues. */
    private static final int FALSE_MATCHES_PER_PAIR = 3;

    private static final int FALSE_MATCHES_FORGIVEN = 1000;

    private final Puzzle puzzle;
    private final ValueList values;
    private final KeyIndex index;
    private final Effort effort;
    private final Predicate<Expression> accept;
    private final boolean sums;
    private final boolean products;
    /** Without minus no sign can be turned later, so it must match now. */
    private final boolean eitherSign;

    private long patience = FALSE_MATCHES_FORGIVEN;
    /** Whether keys come from fingerprints, which costs more for each value but nothing for the false matches. */
    private boolean byFingerprint;

    /** Made at the first match, which repeats none. */
    private @Nullable Regroupings regroupings;

    private int sideFrom;
    private int sideTo;
    private boolean sideIsNeed;

    NeedMatcher(Puzzle puzzle, ValueList values, KeyIndex index, Effort effort, Predicate<Expression> accept) {
        this.puzzle = puzzle;
        this.values = values;
        this.index = index;
        this.effort = effort;
        this.accept = accept;
        this.sums = puzzle.operators().allows(Operator.PLUS);
        this.products = puzzle.operators().allows(Operator.TIMES);
        this.eitherSign = puzzle.operators().allows(Operator.MINUS);
    }

    /** Chooses the side that the following joins meet. */
    void face(Part side) {
        sideFrom = side.from;
        sideTo = side.to;
        sideIsNeed = side.isNeed;
        indexSide();
    }

    private void indexSide() {
        if (byFingerprint) {
            effort.spend((long) Effort.FINGERPRINT_EVALUATION * (sideTo - sideFrom));
            index.fill(values.fingerprintCodes(sideFrom, sideTo), 0, sideTo - sideFrom);
        } else {
            index.fill(values.residues(), sideFrom, sideTo);
        }
    }

    /** Meets a side that has been listed. */
    boolean meet(Part opposite) {
        int to = opposite.to;
        for (int entry = opposite.from; (entry = nextKnownKey(entry, to)) < to; entry++) {
            if (lookUp(entry, values.residues()[entry])) {
                return true;
            }
        }
        return false;
    }

    private int nextKnownKey(int from, int to) {
        int[] residues = values.residues();
        boolean keyless = index.hasKeyless();
        for (int entry = from; entry < to; entry++) {
            if (keyless || index.has(residues[entry]) || !Residues.hasKey(residues[entry])) {
                return entry;
            }
        }
        return to;
    }

    boolean meet(Join join) {
        if (patience < 0 && !byFingerprint) {
            byFingerprint = true;
            indexSide();
        }
        Part first = join.first();
        Part rest = join.rest();
        int sumPairs = (first.to - first.productsFrom) * (rest.to - join.restFrom());
        int productPairs = (first.sumsTo - first.from) * (join.restTo() - rest.from);
        effort.spend(2L * sumPairs + 3L * productPairs);
        patience += (long) FALSE_MATCHES_PER_PAIR * (sumPairs + productPairs);
        if (byFingerprint || index.hasKeyless()) {
            int start = values.size();
            values.addSums(join);
            values.addProducts(join);
            return lookUpAndDrop(start);
        }
        return (sums && meetSums(join)) || (products && meetProducts(join));
    }

    /** Nearly all values match nothing, so a pair is listed only if the index has a key that it makes. */
    private boolean meetSums(Join join) {
        int to = join.rest().to;
        for (int first = join.first().productsFrom; first < join.first().to; first++) {
            for (int rest = join.restFrom(); (rest = nextSum(first, rest, to)) < to; rest++) {
                if (meetPair(join, first, rest, true)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean meetProducts(Join join) {
        int to = join.restTo();
        for (int first = join.first().from; first < join.first().sumsTo; first++) {
            for (int rest = join.rest().from; (rest = nextProduct(first, rest, to)) < to; rest++) {
                if (meetPair(join, first, rest, false)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int nextSum(int first, int from, int to) {
        int[] residues = values.residues();
        int b = residues[first];
        for (int rest = from; rest < to; rest++) {
            int a = residues[rest];
            int offsets = Residues.plainOffsets(a, b);
            if (index.has(a + offsets) || index.has(a + (offsets >>> 16)) || !Residues.addPlainly(a, b)) {
                return rest;
            }
        }
        return to;
    }

    private int nextProduct(int first, int from, int to) {
        int[] residues = values.residues();
        int b = residues[first];
        for (int rest = from; rest < to; rest++) {
            int a = residues[rest];
            if (index.has(a + b) || index.has(a - b) || index.has(b - a) || !Residues.arePlain(a, b)) {
                return rest;
            }
        }
        return to;
    }

    private boolean meetPair(Join join, int first, int rest, boolean additive) {
        int start = values.size();
        values.add(additive ? Step.ADDITIVE : Step.MULTIPLICATIVE, join, first, first + 1, rest, rest + 1);
        return lookUpAndDrop(start);
    }

    /** Looks up the entries from {@code start} on, and takes them off the list. */
    private boolean lookUpAndDrop(int start) {
        int end = values.size();
        values.evaluate(start, end);
        int[] codes = values.residues();
        int shift = 0;
        if (byFingerprint) {
            effort.spend((long) Effort.FINGERPRINT_EVALUATION * (end - start));
            codes = values.fingerprintCodes(start, end);
            shift = start;
        }
        for (int entry = start; entry < end; entry++) {
            if (lookUp(entry, codes[entry - shift])) {
                return true;
            }
        }
        values.truncate(start);
        return false;
    }

    private boolean lookUp(int entry, int code) {
        if (code == Residues.NONE) {
            return false;
        }
        if (!Residues.hasKey(code)) {
            for (int other = sideFrom; other < sideTo; other++) {
                if (compare(entry, other)) {
                    return true;
                }
            }
            return false;
        }
        for (int place = index.first(code); place != KeyIndex.NONE; place = index.next(place)) {
            if (Residues.haveSameKey(code, index.code(place)) && compare(entry, sideFrom + place)) {
                return true;
            }
        }
        for (int place = index.firstKeyless(); place != KeyIndex.NONE; place = index.next(place)) {
            if (compare(entry, sideFrom + place)) {
                return true;
            }
        }
        return false;
    }

    private boolean compare(int entry, int other) {
        int need = sideIsNeed ? other : entry;
        int made = sideIsNeed ? entry : other;
        effort.spend(Effort.FINGERPRINT_EVALUATION);
        if (!Residues.mayBeAlike(values.residues()[need], values.residues()[made])
                || (regroupings != null && regroupings.hasHigherCut(entry, other))) {
            return false;
        }
        long needed = values.fingerprint(need);
        long offered = values.fingerprint(made);
        boolean same = Fingerprints.mayBeEqual(offered, 1, needed);
        boolean opposite = eitherSign && Fingerprints.mayBeEqual(offered, -1, needed);
        if (!same && !opposite) {
            patience--;
            return false;
        }
        if (regroupings == null) {
            regroupings = new Regroupings(values);
        }
        return (same && confirm(need, 1, made)) || (opposite && confirm(need, -1, made));
    }

    private boolean confirm(int need, int sign, int made) {
        effort.spend(Effort.EXACT_EVALUATION);
        Expression whole;
        try {
            whole = values.redo(need, sign, values.expression(made));
        } catch (ArithmeticException divisionByZero) {
            return false;
        }
        Expression solution = TidyForm.toTarget(whole, puzzle);
        return solution != null && accept.test(solution);
    }
}
