package make24.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import make24.layout.PuzzleRow;
import make24.table.Names;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** The marks of homework: a line for each row of the form, and a column for each question. */
public final class Grid {
    /**
     * One pupil's answer to one question.
     *
     * @param question its number, from 1
     */
    public record Cell(int question, PuzzleRow record, Result result) {
        public boolean isCorrect() {
            return result.label() == Label.CORRECT;
        }

        /** False if the row could not be read. */
        public boolean isMarked() {
            return result.label() != Label.INVALID;
        }
    }

    /** Two rows with one name stay two lines: they may be namesakes, or a second try. */
    public record Pupil(GroupKey name, List<Cell> cells) {}

    private final List<Pupil> pupils = new ArrayList<>();
    private int lastQuestion = Integer.MAX_VALUE;

    /** Cells come in input order. */
    void add(GroupKey name, Cell cell) {
        if (cell.question() <= lastQuestion) {
            pupils.add(new Pupil(name, new ArrayList<>()));
        }
        lastQuestion = cell.question();
        pupils.get(pupils.size() - 1).cells().add(cell);
    }

    int size() {
        return pupils.size();
    }

    /** In the order of their names. All have the same questions. */
    public List<Pupil> pupils() {
        return pupils.stream().sorted(Comparator.comparing(Pupil::name)).toList();
    }

    /** For each question, the cells of all pupils. */
    public List<List<Cell>> questions() {
        Map<Integer, List<Cell>> questions = new TreeMap<>();
        for (Pupil pupil : pupils) {
            pupil.cells()
                    .forEach(cell -> questions
                            .computeIfAbsent(cell.question(), unused -> new ArrayList<>())
                            .add(cell));
        }
        return List.copyOf(questions.values());
    }

    public static LabelCounts counts(List<Cell> cells) {
        LabelCounts counts = new LabelCounts();
        cells.forEach(cell -> counts.add(cell.result().label(), 1));
        return counts;
    }

    /** The columns of {@code --scores}: those that any group has, and then one for each question. */
    public List<String> names(List<String> by) {
        List<String> names = new ArrayList<>(by);
        Names free = new Names(by);
        List.of("rows", "correct", "accuracy").forEach(name -> names.add(free.claim(name)));
        questions()
                .forEach(cells ->
                        names.add(free.claim(Integer.toString(cells.get(0).question()))));
        return names;
    }

    /** The rows of {@code --scores}, with 1 for a correct answer and 0 for any other. */
    public List<List<@Nullable Object>> rows() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Pupil pupil : pupils()) {
            LabelCounts counts = counts(pupil.cells());
            List<@Nullable Object> row = new ArrayList<>(pupil.name().values());
            row.addAll(Arrays.asList(counts.total(), counts.of(Label.CORRECT), counts.accuracy()));
            pupil.cells().forEach(cell -> row.add(cell.isMarked() ? Integer.valueOf(cell.isCorrect() ? 1 : 0) : null));
            rows.add(row);
        }
        return rows;
    }
}
