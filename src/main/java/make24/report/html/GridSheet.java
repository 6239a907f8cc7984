package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.layout.PuzzleRow;
import make24.score.Grid;
import make24.score.LabelCounts;
import make24.score.Scores;
import make24.spelling.Shortened;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * A class's homework: the grid of pupils and questions, and then each answer that is not correct, with the reason.
 *
 * @param total the correct answers of all, as in {@code 250/360}
 * @param size the style sheet's class for a grid with so many questions
 */
record GridSheet(
        String by, List<Question> questions, List<Pupil> pupils, String total, String size, List<Mistake> mistakes) {
    private static final int MOST_ROOMY_QUESTIONS = 12;
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_ANSWER = 120;

    record Question(int number, String numbers, String target, String total) {}

    record Pupil(String name, List<Sign> signs, String total) {}

    /** What a cell of the grid shows, its class in the style sheet, and its verdict. */
    record Sign(String text, String style, Label verdict) {}

    record Mistake(String name, int question, String answer, Label verdict, String note) {}

    /** Null if the run has no grid. */
    static @Nullable GridSheet of(Scores scores) {
        Grid grid = scores.grid();
        List<Pupil> pupils = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        for (Grid.Pupil pupil : grid.pupils()) {
            String name = Shortened.to(
                    LONGEST_NAME, String.join(" ", pupil.name().texts()).strip());
            name = name.isEmpty() ? "(no name)" : name;
            pupils.add(
                    new Pupil(name, pupil.cells().stream().map(GridSheet::sign).toList(), total(pupil.cells())));
            for (Grid.Cell cell : pupil.cells()) {
                if (!cell.isCorrect() && !isBlank(cell)) {
                    mistakes.add(mistake(name, cell));
                }
            }
        }
        List<Question> questions =
                grid.questions().stream().map(GridSheet::question).toList();
        return pupils.isEmpty()
                ? null
                : new GridSheet(
                        String.join(", ", scores.options().by()),
                        questions,
                        pupils,
                        total(scores.overall().counts()),
                        questions.size() > MOST_ROOMY_QUESTIONS ? "tight" : "roomy",
                        mistakes);
    }

    boolean hasMistakes() {
        return !mistakes.isEmpty();
    }

    private static Question question(List<Grid.Cell> cells) {
        PuzzleRow puzzle = cells.stream()
                .filter(Grid.Cell::isMarked)
                .findFirst()
                .orElse(cells.get(0))
                .record();
        return new Question(
                cells.get(0).question(),
                Formula.signs(Objects.toString(puzzle.numbers(), "")),
                Formula.signs(Objects.toString(puzzle.target(), "")),
                total(cells));
    }

    private static Sign sign(Grid.Cell cell) {
        Label verdict = cell.result().label();
        return switch (verdict) {
            case CORRECT -> new Sign("✓", "tick", verdict);
            case INVALID, GAVE_UP -> new Sign("?", "doubt", verdict);
            default -> isBlank(cell) ? new Sign("–", "doubt", verdict) : new Sign("✗", "cross", verdict);
        };
    }

    private static boolean isBlank(Grid.Cell cell) {
        return cell.isMarked() && cell.record().answer().isBlank();
    }

    private static Mistake mistake(String name, Grid.Cell cell) {
        Result result = cell.result();
        String note = Objects.toString(result.note(), "");
        return new Mistake(
                name,
                cell.question(),
                Shortened.to(LONGEST_ANSWER, cell.record().answer()),
                result.label(),
                Shortened.text(result.label() == Label.WRONG_CLAIM ? Formula.signs(note) : note));
    }

    private static String total(List<Grid.Cell> cells) {
        return total(Grid.counts(cells));
    }

    private static String total(LabelCounts counts) {
        return counts.of(Label.CORRECT) + "/" + counts.graded();
    }
}
