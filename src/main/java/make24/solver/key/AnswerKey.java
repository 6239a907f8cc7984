package make24.solver.key;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.residue.ResidueSearch;

/** A puzzle's really different solutions: for each {@link CanonicalForm#core}, the easiest solution that has it. */
public final class AnswerKey {

    private record Entry(Expression solution, CanonicalForm form, boolean whole, double cost) {
        /** Ties end with the form, so that the choice does not depend on the order of the search. */
        boolean beats(Entry other) {
            int order = Boolean.compare(other.whole, whole);
            order = order != 0 ? order : Double.compare(cost, other.cost);
            order = order != 0 ? order : divisions(solution) - divisions(other.solution);
            return (order != 0 ? order : form.compareTo(other.form)) < 0;
        }

        private static int divisions(Expression expression) {
            return expression instanceof Step step
                    ? divisions(step.left()) + divisions(step.right()) + (step.operator() == Operator.DIVIDE ? 1 : 0)
                    : 0;
        }
    }

    private static final Comparator<Entry> EASIEST_FIRST = Comparator.comparingDouble(Entry::cost);

    private final Puzzle puzzle;
    private final CostModel model;
    private final CheapestOrder grouping;
    private final Map<CanonicalForm, Entry> byCore = new TreeMap<>();

    private AnswerKey(Puzzle puzzle, CostModel model) {
        this.puzzle = puzzle;
        this.model = model;
        this.grouping = new CheapestOrder(model);
    }

    public static AnswerKey of(Puzzle puzzle, ResidueSearch search, CostModel model) {
        AnswerKey key = new AnswerKey(puzzle, model);
        if (puzzle.rules().usesEveryNumber()) {
            key.addAll(puzzle, search);
        } else {
            key.addAllFromAnyTiles(search);
        }
        return key;
    }

    private void addAllFromAnyTiles(ResidueSearch search) {
        Set<Puzzle> searched = new HashSet<>();
        for (int subset = 1; subset < 1 << puzzle.size(); subset++) {
            int[] tiles = tiles(subset);
            if (tiles.length >= Puzzle.MIN_SIZE) {
                Puzzle part = Puzzle.of(puzzle.rules(), puzzle.target(), tiles);
                if (searched.add(part)) {
                    addAll(part, search);
                }
            } else if (tiles[0] == puzzle.target()) {
                add(Expression.of(tiles[0]));
            }
        }
    }

    private int[] tiles(int subset) {
        return IntStream.range(0, puzzle.size())
                .filter(index -> (subset >> index & 1) != 0)
                .map(puzzle::number)
                .toArray();
    }

    private void addAll(Puzzle part, ResidueSearch search) {
        search.offer(part, solution -> {
            add(solution);
            return false;
        });
    }

    private void add(Expression solution) {
        if (!solution.obeys(puzzle.rules())) {
            return;
        }
        CanonicalForm form = CanonicalForm.of(solution);
        CanonicalForm core = form.core();
        // Where tiles may be left out, the core is itself a solution, and is found with the smaller subset.
        if (puzzle.rules().usesEveryNumber() || core.size() == form.size()) {
            double cost = grouping.leastCost(form);
            Entry entry = new Entry(solution, form, solution.obeys(Rules.Steps.WHOLE), cost);
            byCore.merge(core, entry, (held, offered) -> offered.beats(held) ? offered : held);
        }
    }

    public boolean isFor(Puzzle other) {
        return puzzle.equals(other);
    }

    public int count() {
        return byCore.size();
    }

    public List<Expression> easiestFirst(int most) {
        List<Entry> entries = new ArrayList<>(byCore.values());
        entries.sort(EASIEST_FIRST);
        Expression[] listed = new Expression[Math.min(entries.size(), most)];
        for (int i = 0; i < listed.length; i++) {
            listed[i] = entries.get(i).solution;
        }
        return List.of(listed);
    }

    /** Each solution is one more chance to succeed, so the chances add up: the score is -log Σ exp(-cost). */
    public double score() {
        double chance = 0;
        for (Entry entry : byCore.values()) {
            chance += StrictMath.exp(-entry.cost);
        }
        return model.ofHand(puzzle) - StrictMath.log(chance);
    }
}
