package make24.solver.residue;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.Splits;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ways to make a target from all of a puzzle's numbers, or proves that there is none.
 *
 * <h2>The method, on 3 3 8 8</h2>
 *
 * <p>An equation such as {@code 8 / (3 - 8 / 3) = 24} is a tree whose <i>leaves</i> are the numbers and the target.
 * Cutting one edge leaves two sides that must have one value. The side without the target <i>makes</i> it: {@code 3 - 8
 * / 3}. The side with the target <i>needs</i> it, by undoing steps: 8 over what gives 24? {@code 8 / 24}. Both use the
 * same five {@link Step}s, so the search treats them alike:
 *
 * <ol>
 *   <li>It takes each smaller side from the {@link CutPlan}, such as {8, 24}, lists its values, 32, 16, 192, 3 and 1/3,
 *       and puts their keys in a {@link KeyIndex}. A key is a value's logarithm modulo 65537 without its sign
 *       ({@link Residues}). The base is 3, so 1/3 has the key -1, or 32767.
 *   <li>The larger side, {3, 3, 8}, has {@link Join}s, such as 3 with {3, 8}. The {@link NeedMatcher} looks up what each
 *       pair of their values gives, and in a large hand does so without listing them. {@code 8 / 3 - 3} is -1/3,
 *       with the key 32767.
 *   <li>One pair in 32768 has equal keys by chance, so their {@link Fingerprints} are compared too.
 *   <li>The undone steps are redone in exact fractions: {@code 8 / (8 / 3 - 3)} is -24. {@link TidyForm} turns the
 *       subtraction round, and the caller is offered {@code 8 / (3 - 8 / 3)}.
 * </ol>
 *
 * <h2>Why no solution is missed</h2>
 *
 * <p>Nothing false is offered, because the last step is exact. For the converse, take any solution.
 *
 * <p><b>Its cut is tried.</b> Regroup its sums and products in every way, and take the cut whose smaller side S has the
 * highest {@link Splits#rank}. The other side is a sum or a product: call its lowest-ranked member F and the rest R. As
 * R against S and F is a cut too, and S with F outranks S, R is that cut's smaller side, and does not outrank S. The plan
 * holds every such S, F and R, and each of them is a {@link Part} that lists all its sums and products.
 * The other cuts through the same sum or product bring nothing new, so {@link Regroupings} passes them over.
 *
 * <p><b>Its signs do not matter.</b> Only one of {@code a - b} and {@code b - a} is listed. A wrong sign in a term is put
 * right by the other of sum and difference, and one in a factor passes to the product. So the two sides agree up to
 * sign, and a sign can be wrong only if there is a subtraction to turn round. Without minus, signs are exact.
 *
 * <p><b>Its steps are listed.</b> A step is left out only if its operator is not allowed. It has no value ({@code NONE})
 * only if it divides by zero, undoes a step with zero that cannot give the need, or has an operand without one. That asks
 * for certainty about zero, so each sum that may be zero is evaluated exactly, and a product is zero only if a factor is.
 * Hence {@code ZERO} is the only code of zero, and {@code VANISHING}, {@code INFINITE} and {@code ANY} may be treated as
 * non-zero: they can be divided by. In particular a zero need with an {@code ANY} operand leaves a zero need, as with any
 * other non-zero operand. With a {@code ZERO} operand it leaves a {@code FREE} need, which every value meets, and {@code
 * 0 * x} stands for {@code 0 / x}.
 *
 * <p><b>Its sides match.</b> Reducing modulo a prime respects the four operations, so equal values have equal keys and
 * fingerprints. Where it says nothing, as for {@code INFINITE + INFINITE}, the code is {@code ANY}. Entries that are
 * {@code ANY} or {@code FREE} have no key, and are compared with every entry of the other side.
 *
 * <h2>Why no hand is slow</h2>
 *
 * <p>Eight numbers take about two million look-ups. Numbers such as the multiples of 65537 share few keys, and would make
 * each a thousand comparisons. So the matcher counts false matches, and once they outgrow the look-ups it takes its keys
 * from the fingerprints, whose prime is larger than any number. Five numbers have too few values to need that.
 */
public final class ResidueSearch {
    /** Up to this many numbers, joins are so short that listing the larger side is quicker than going through them. */
    private static final int MOST_TO_LIST = 5;

    /** Up to this many numbers, tables are small enough for each plan to keep its own. */
    private static final int MOST_TO_KEEP = 6;

    private final Effort effort;
    private final CutPlan.Cache plans = new CutPlan.Cache();
    private final KeyIndex index = new KeyIndex();
    /** By pattern. All larger hands share place 0. */
    private final @Nullable SubsetTables[] kept = new SubsetTables[2 << MOST_TO_KEEP];

    public ResidueSearch(Effort effort) {
        this.effort = effort;
    }

    /**
     * Offers solutions that use every number and only the puzzle's operators, in {@link TidyForm}, until one is accepted.
     * The puzzle's rules are not applied. Every solution comes at least once, except that a part multiplied by zero does
     * not come in all of its forms.
     *
     * @return whether a solution was accepted
     */
    public boolean offer(Puzzle puzzle, Predicate<Expression> accept) {
        CutPlan plan = plans.of(puzzle);
        SubsetTables tables = tablesFor(puzzle);
        tables.start(puzzle, plan);
        NeedMatcher matcher = new NeedMatcher(puzzle, tables.values, index, effort, accept);
        for (int i = 0; i < plan.cutCount(); i++) {
            CutPlan.Cut cut = plan.cut(i);
            if (cut.opposite.joins.length > 0 && search(cut, tables, matcher, puzzle.size() <= MOST_TO_LIST)) {
                return true;
            }
        }
        return false;
    }

    private SubsetTables tablesFor(Puzzle puzzle) {
        int place = puzzle.size() <= MOST_TO_KEEP ? Splits.pattern(puzzle) : 0;
        SubsetTables tables = kept[place];
        if (tables == null) {
            tables = kept[place] = new SubsetTables(effort);
        }
        return tables;
    }

    private static boolean search(CutPlan.Cut cut, SubsetTables tables, NeedMatcher matcher, boolean listsBothSides) {
        tables.makeRoom();
        tables.fill(cut.side);
        matcher.face(cut.side);
        if (listsBothSides) {
            tables.fill(cut.opposite);
            return matcher.meet(cut.opposite);
        }
        for (Join join : cut.opposite.joins) {
            tables.fill(join);
            if (matcher.meet(join)) {
                return true;
            }
        }
        return false;
    }
}
