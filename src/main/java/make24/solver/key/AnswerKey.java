package make24.solver.key;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.residue.ResidueSearch;

/** A puzzle's really different solutions: for each {@link CanonicalForm#core}, the easiest solution that has it. */
public final class AnswerKey {
    /** Ordered by what the solver promises, then by cost. Ties end with the form, and not with the order of the search. */
    private record Entry(Expression solution, CanonicalForm form, int size, boolean whole, double cost) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            int order = size - other.size;
            order = order != 0 ? order : Boolean.compare(other.whole, whole);
            order = order != 0 ? order : Double.compare(cost, other.cost);
            order = order != 0 ? order : divisions(solution) - divisions(other.solution);
            return order != 0 ? order : form.compareTo(other.form);
        }

        private static int divisions(Expression expression) {
            return expression instanceof Step step
                    ? divisions(step.left()) + divisions(step.right()) + (step.operator() == Operator.DIVIDE ? 1 : 0)
                    : 0;
        }
    }

    private final Puzzle puzzle;
    private final CheapestOrder order;
    private final Map<CanonicalForm, Entry> byCore = new TreeMap<>();

    public AnswerKey(Puzzle puzzle, ResidueSearch search, CheapestOrder order) {
        this.puzzle = puzzle;
        this.order = order;
        if (puzzle.rules().usesEveryNumber()) {
            addAll(puzzle, search);
        } else {
            addAllFromAnyTiles(search);
        }
    }

    private void addAllFromAnyTiles(ResidueSearch search) {
        Set<Puzzle> searched = new HashSet<>();
        for (int subset = 1; subset < 1 << puzzle.size(); subset++) {
            List<Fraction> tiles = new ArrayList<>();
            for (int rest = subset; rest != 0; rest &= rest - 1) {
                tiles.add(puzzle.exactNumber(Integer.numberOfTrailingZeros(rest)));
            }
            if (tiles.size() >= Puzzle.MIN_SIZE) {
                Puzzle part = Puzzle.of(puzzle.rules(), puzzle.exactTarget(), tiles).with(puzzle.operators());
                if (searched.add(part)) {
                    addAll(part, search);
                }
            } else if (tiles.get(0).equals(puzzle.exactTarget())) {
                add(Expression.of(tiles.get(0)));
            }
        }
    }

    private void addAll(Puzzle part, ResidueSearch search) {
        search.offer(part, solution -> {
            add(solution);
            return false;
        });
    }

    private void add(Expression solution) {
        if (solution.obeys(puzzle.rules()) && solution.obeys(puzzle.operators())) {
            CanonicalForm form = CanonicalForm.of(solution);
            Entry entry = new Entry(solution, form, form.size(), solution.obeys(Rules.Steps.WHOLE), order.leastCost(form));
            byCore.merge(form.core(), entry, (held, offered) -> offered.compareTo(held) < 0 ? offered : held);
        }
    }

    public boolean isFor(Puzzle other) {
        return puzzle.equals(other);
    }

    public int count() {
        return byCore.size();
    }

    public List<Expression> easiestFirst(int most) {
        Entry[] entries = byCore.values().toArray(new Entry[0]);
        Arrays.sort(entries);
        Expression[] listed = new Expression[Math.min(entries.length, most)];
        for (int i = 0; i < listed.length; i++) {
            listed[i] = SmallSteps.of(entries[i].solution, puzzle.rules());
        }
        return List.of(listed);
    }

    List<CanonicalForm> forms() {
        return byCore.values().stream().map(Entry::form).toList();
    }

    /** Each solution is one more chance to succeed, so the chances add up: the score is -log Σ exp(-cost). */
    public double score() {
        double chance = 0;
        for (Entry entry : byCore.values()) {
            chance += StrictMath.exp(-entry.cost);
        }
        return order.model.ofHand(puzzle) - StrictMath.log(chance);
    }
}
