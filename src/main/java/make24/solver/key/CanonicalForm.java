package make24.solver.key;

import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Fraction;
import make24.solver.shared.Sizes;
import org.jspecify.annotations.Nullable;

/**
 * An expression without its order, its grouping and its signs: a number, or a sum or product of members on two sides.
 *
 * <p>Every value is taken as its size, so {@code (2 - 5) * (1 - 9)} has the form of {@code (5 - 2) * (9 - 1)}, and
 * {@code 3 - (-2)} that of {@code 3 + 2}. Two solutions are the same when their {@link #core}s compare as equal.
 */
final class CanonicalForm implements Comparable<CanonicalForm> {
    enum Kind {
        NUMBER,
        SUM,
        PRODUCT;

        boolean isNeutral(Fraction member) {
            return member.is(this == SUM ? 0 : 1);
        }
    }

    private static final CanonicalForm[] NO_MEMBERS = {};

    final Kind kind;
    /** Never negative. */
    final Fraction value;

    /**
     * The direct side (added or multiplied by), then the inverted side (subtracted or divided by), each ascending.
     * Terms worth 0 and factors worth 1 are always direct.
     */
    private final CanonicalForm[] members;

    private int count;
    private int directCount;

    // What follows sums up the members, so that no caller has to walk through them.
    private int size = 1;
    private int hash;
    private boolean whole = true;
    private boolean mayHaveIdlePart;

    private CanonicalForm(Kind kind, Fraction value) {
        this.kind = kind;
        this.value = value;
        this.hash = value.hashCode();
        this.members = kind == Kind.NUMBER ? NO_MEMBERS : new CanonicalForm[Sizes.MAX_KEY];
    }

    static CanonicalForm of(Expression expression) {
        Fraction value = expression.value();
        if (!(expression instanceof Step step)) {
            return new CanonicalForm(Kind.NUMBER, value.abs());
        }
        CanonicalForm chain = new CanonicalForm(step.operator().isAdditive() ? Kind.SUM : Kind.PRODUCT, value.abs());
        chain.collect(step, chain.flips(value));
        return chain.summedUp();
    }

    private void collect(Expression expression, boolean invert) {
        Expression rest = expression;
        while (rest instanceof Step step && step.operator().isAdditive() == (kind == Kind.SUM)) {
            collect(step.right(), invert ^ step.operator().isInverse());
            rest = step.left();
        }
        add(of(rest), invert ^ flips(rest.value()));
    }

    /** Dropping a sign moves a term to the other side. A factor stays where it is. */
    private boolean flips(Fraction signed) {
        return kind == Kind.SUM && signed.signum() < 0;
    }

    private void add(CanonicalForm member, boolean invert) {
        boolean inverted = invert && !kind.isNeutral(member.value);
        int first = inverted ? directCount : 0;
        int last = inverted ? count : directCount++;
        int place = count++;
        for (; place > last || (place > first && member.compareTo(members[place - 1]) < 0); place--) {
            members[place] = members[place - 1];
        }
        members[place] = member;
    }

    private void remove(int index) {
        directCount -= isInverted(index) ? 0 : 1;
        count--;
        for (int i = index; i < count; i++) {
            members[i] = members[i + 1];
        }
    }

    int memberCount() {
        return count;
    }

    CanonicalForm member(int index) {
        return members[index];
    }

    boolean isInverted(int index) {
        return index >= directCount;
    }

    /** Ends the making of a sum or product. */
    private CanonicalForm summedUp() {
        size = 0;
        whole = value.isWhole();
        mayHaveIdlePart = value.is(0);
        hash = directCount;
        for (int i = 0; i < count; i++) {
            CanonicalForm member = members[i];
            size += member.size;
            whole &= member.whole;
            hash = 31 * hash + member.hash;
            mayHaveIdlePart |= member.mayHaveIdlePart || kind.isNeutral(member.value);
            for (int j = directCount; i < directCount && j < count; j++) {
                mayHaveIdlePart |= member.value.equals(members[j].value);
            }
        }
        hash *= 0x9E3779B9;
        return this;
    }

    /** How many numbers it uses. */
    int size() {
        return size;
    }

    /** Whether every sum and product in it is whole. */
    boolean isWhole() {
        return whole;
    }

    /** What remains when everything that does no work is dropped. Where there is a choice, the simplest part stays. */
    CanonicalForm core() {
        return mayHaveIdlePart ? coreOfChain() : this;
    }

    private CanonicalForm coreOfChain() {
        CanonicalForm core = new CanonicalForm(kind, value);
        for (int i = 0; i < count; i++) {
            core.add(members[i].core(), isInverted(i));
        }
        core.dropNeutralMembers();
        core.cancelPairs(true);
        core.cancelPairs(false);
        // A zero factor sorts first, and makes the other factors idle.
        if (core.count == 1 || (kind == Kind.PRODUCT && value.is(0))) {
            return core.members[0];
        }
        for (int i = 0; i < core.count; i++) {
            if (core.members[i].kind == kind) {
                return core.flattened(false).core();
            }
        }
        if (value.is(0)) {
            // A sum worth zero can be read either way round.
            CanonicalForm reversed = core.flattened(true);
            return reversed.compareTo(core) < 0 ? reversed : core.summedUp();
        }
        return core.summedUp();
    }

    private void dropNeutralMembers() {
        for (int i = directCount - 1; i >= 0 && directCount > 1; i--) {
            if (kind.isNeutral(members[i].value)) {
                remove(i);
            }
        }
    }

    /** Drops members of equal value from opposite sides. Identical ones go first: {@code (5 - 3) * 2 / 2} is not 2. */
    private void cancelPairs(boolean onlyIdentical) {
        for (int i = count - directCount - 1; i >= 0 && directCount > 1; i--) {
            CanonicalForm inverted = members[directCount + i];
            for (int j = directCount - 1; j >= 0; j--) {
                if (members[j].value.equals(inverted.value)
                        && (!onlyIdentical || members[j].compareTo(inverted) == 0)) {
                    remove(directCount + i);
                    remove(j);
                    break;
                }
            }
        }
    }

    private CanonicalForm flattened(boolean invert) {
        CanonicalForm flat = new CanonicalForm(kind, value);
        flat.absorb(this, invert);
        return flat.summedUp();
    }

    private void absorb(CanonicalForm form, boolean invert) {
        if (form.kind != kind) {
            add(form, invert);
            return;
        }
        for (int i = 0; i < form.count; i++) {
            absorb(form.members[i], invert ^ form.isInverted(i));
        }
    }

    /** By value, and of equal values the simplest first: a number, then by fewest members. */
    @Override
    public int compareTo(CanonicalForm other) {
        int order = value.compareTo(other.value);
        order = order != 0 ? order : count - other.count;
        order = order != 0 ? order : kind.compareTo(other.kind);
        order = order != 0 ? order : directCount - other.directCount;
        for (int i = 0; order == 0 && i < count; i++) {
            order = members[i].compareTo(other.members[i]);
        }
        return order;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CanonicalForm that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
