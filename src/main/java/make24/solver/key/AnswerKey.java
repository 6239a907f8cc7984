package make24.solver.key;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.residue.ExactSearch;
import org.jspecify.annotations.Nullable;

/** A puzzle's really different solutions: for each {@link CanonicalForm#core}, the easiest solution that has it. */
public final class AnswerKey implements Predicate<Expression> {
    private final Puzzle puzzle;
    private final CheapestOrder order;
    private final int most;
    private final Map<CanonicalForm, Solution> byCore = new HashMap<>();

    private AnswerKey(Puzzle puzzle, CheapestOrder order, int most) {
        this.most = most;
        this.puzzle = puzzle;
        this.order = order;
    }

    public static AnswerKey of(Puzzle puzzle, ExactSearch search, CheapestOrder order) {
        return upTo(Integer.MAX_VALUE, puzzle, search, order);
    }

    /** Stops, and is of use only for its count, as soon as it has more than so many solutions. */
    public static AnswerKey upTo(int most, Puzzle puzzle, ExactSearch search, CheapestOrder order) {
        AnswerKey key = new AnswerKey(puzzle, order, most);
        search.offer(puzzle, key);
        return key;
    }

    /** Takes a solution from the search, and says whether to stop. */
    @Override
    public boolean test(Expression tidy) {
        if (tidy.obeys(puzzle.rules())) {
            Solution solution = new Solution(tidy, order);
            CanonicalForm core = solution.form.core();
            Solution held = byCore.putIfAbsent(core, solution);
            if (held != null && !held.form.equals(solution.form) && solution.compareTo(held) < 0) {
                byCore.put(core, solution);
            }
        }
        return count() > most;
    }

    public boolean isFor(Puzzle other) {
        return puzzle.equals(other);
    }

    public int count() {
        return byCore.size();
    }

    public @Nullable Expression easiest() {
        return byCore.isEmpty() ? null : Collections.min(byCore.values()).printed(puzzle.rules());
    }

    public List<Expression> easiestFirst(int most) {
        Solution[] solutions = byCore.values().toArray(new Solution[0]);
        Arrays.sort(solutions);
        Expression[] listed = new Expression[Math.min(solutions.length, most)];
        for (int i = 0; i < listed.length; i++) {
            listed[i] = solutions[i].printed(puzzle.rules());
        }
        return List.of(listed);
    }

    List<CanonicalForm> forms() {
        return byCore.values().stream().map(solution -> solution.form).toList();
    }

    /** Each solution is one more chance to succeed, so the chances add up: the score is -log Σ exp(-cost). */
    public double score() {
        double chance = 0;
        for (Solution solution : byCore.values()) {
            chance += StrictMath.exp(-solution.cost());
        }
        return order.model.ofHand(puzzle) - StrictMath.log(chance);
    }
}
