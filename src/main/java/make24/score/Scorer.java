package make24.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.input.shared.OptionNeededException;
import make24.puzzle.Puzzle;
import make24.table.Excerpt;
import org.jspecify.annotations.Nullable;

/** Adds up the marks of one input, in input order. */
public final class Scorer {
    private static final int MOST_GROUPS = 1_000;

    private final Scores scores;
    private final boolean grouped;
    private final boolean countsProblems;

    /** The problems of rows with one answer each. Any later row may add to one. */
    private final Map<Score, AttemptsByPuzzle> byPuzzle = new LinkedHashMap<>();

    /** What groups are compared by, in input order. Here the rows of a puzzle are pooled even if they hold lists. */
    private final Map<GroupKey, AttemptsByPuzzle> compared = new LinkedHashMap<>();

    /** Other groups mostly repeat the first one's puzzles, and share them to save memory. */
    private final AttemptsByPuzzle firstGroup = new AttemptsByPuzzle();

    /** The samples so far of the list that is being added: all of them, and each group's share. */
    private final Map<Score, Attempts> ofList = new LinkedHashMap<>();

    public Scorer(ScoreOptions options) {
        this.scores = new Scores(options);
        this.grouped = !options.by().isEmpty();
        this.countsProblems = !options.passAt().isEmpty();
    }

    /** A batch holds whole lists. */
    public void add(List<Scored> marks) throws OptionNeededException {
        int list = Scored.NO_LIST;
        for (Scored mark : marks) {
            if (mark.list() != list) {
                closeList();
                list = mark.list();
            }
            Score score = grouped ? group(mark) : scores.overall();
            Puzzle puzzle = mark.puzzle() == null ? null : firstGroup.shared(mark.puzzle());
            if (scores.options().compare()) {
                compare(mark, puzzle);
            }
            if (countsProblems && puzzle != null && list == Scored.NO_LIST) {
                byPuzzle.computeIfAbsent(score, unused -> new AttemptsByPuzzle())
                        .add(puzzle, mark.label());
            } else if (countsProblems && puzzle != null) {
                addToList(scores.overall(), mark);
                if (grouped) {
                    addToList(score, mark);
                }
            }
        }
        closeList();
    }

    private Score group(Scored mark) throws OptionNeededException {
        Score group = scores.group(mark.group());
        if (mark.cell() != null) {
            scores.grid().add(mark.group(), mark.cell());
        }
        if (Math.max(scores.groupCount(), scores.grid().size()) > MOST_GROUPS) {
            throw new OptionNeededException("--by "
                    + Excerpt.printable(String.join(",", scores.options().by()))
                    + " makes more than the limit of 1,000 groups; choose a column with fewer values");
        }
        group.counts().add(mark.label(), 1);
        return group;
    }

    private void compare(Scored mark, @Nullable Puzzle puzzle) {
        AttemptsByPuzzle group = compared.computeIfAbsent(
                mark.group(), unused -> compared.isEmpty() ? firstGroup : new AttemptsByPuzzle());
        if (puzzle != null) {
            group.add(puzzle, mark.label());
        }
    }

    private void addToList(Score score, Scored mark) {
        Attempts before = ofList.getOrDefault(score, Attempts.NONE);
        ofList.put(score, mark.isSample() ? before.plus(mark.label()) : before);
    }

    private void closeList() {
        for (Map.Entry<Score, Attempts> problem : ofList.entrySet()) {
            problem.getKey().addProblems(problem.getValue(), 1);
        }
        ofList.clear();
    }

    /** Takes the counts of all rows that were marked, or would have been had scores been asked for. */
    public Scores finish(LabelCounts counts) {
        scores.overall().counts().add(counts);
        for (Map.Entry<Score, AttemptsByPuzzle> group : byPuzzle.entrySet()) {
            group.getValue().forEach((puzzle, attempts) -> {
                group.getKey().addProblems(attempts, 1);
                if (grouped) {
                    scores.overall().addProblems(attempts, 1);
                }
            });
        }
        if (scores.options().compare() && counts.graded() > 0) {
            scores.compared(new Comparison(compared));
        }
        return scores;
    }
}
