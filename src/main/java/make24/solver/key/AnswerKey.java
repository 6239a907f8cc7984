package make24.solver.key;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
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
    private final List<Solution> found = new ArrayList<>();
    /** Filled only when asked for: the easiest solution is known without it. */
    private final Map<CanonicalForm, Solution> byCore = new HashMap<>();

    private int sorted;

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
            found.add(new Solution(tidy, order));
        }
        return found.size() > most && count() > most;
    }

    /** The easiest solution of each core. */
    private Collection<Solution> distinct() {
        if (found.size() <= 1) {
            return found;
        }
        for (; sorted < found.size(); sorted++) {
            Solution solution = found.get(sorted);
            CanonicalForm core = solution.form().core();
            Solution held = byCore.putIfAbsent(core, solution);
            if (held != null && solution.beats(held)) {
                byCore.put(core, solution);
            }
        }
        return byCore.values();
    }

    public boolean isFor(Puzzle other) {
        return puzzle.equals(other);
    }

    public int count() {
        return distinct().size();
    }

    public @Nullable Expression easiest() {
        if (found.isEmpty()) {
            return null;
        }
        // The general search offers a form several times, and the answer must be the copy that the list keeps.
        return Collections.min(ExactSearch.suitsFour(puzzle) ? found : distinct())
                .printed(puzzle.rules());
    }

    public List<Expression> easiestFirst(int most) {
        Solution[] solutions = distinct().toArray(new Solution[0]);
        Arrays.sort(solutions);
        Expression[] listed = new Expression[Math.min(solutions.length, most)];
        for (int i = 0; i < listed.length; i++) {
            listed[i] = solutions[i].printed(puzzle.rules());
        }
        return List.of(listed);
    }

    List<CanonicalForm> forms() {
        return distinct().stream().map(solution -> solution.form()).toList();
    }

    /** Each solution is one more chance to succeed, so the chances add up: the score is -log Σ exp(-cost). */
    public double score() {
        double chance = 0;
        for (Solution solution : distinct()) {
            chance += StrictMath.exp(-solution.cost());
        }
        return order.model.ofHand(puzzle) - StrictMath.log(chance);
    }
}
