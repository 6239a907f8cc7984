package make24.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.puzzle.Fraction;
import make24.solver.Difficulty;
import make24.task.Field;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * Checked answers: the score and the charts of all, then the first ones, each with its verdict and the reason.
 *
 * @param share the accuracy, or empty if nothing was marked
 * @param unmarked how many rows were invalid, or empty if none
 */
record MarkSheet(
        String correct, String marked, String share, String unmarked, List<BarChart> charts, Listed<Line> listed) {
    record Line(Hand hand) {
        @Nullable
        Formula value() {
            Fraction value = result().get(Field.VALUE);
            return value == null ? null : Formula.of(Shortened.text(value.toString()));
        }

        /** The reason for a wrong claim is a solution. Other reasons may quote the answer. */
        @Nullable
        Formula refutation() {
            return result().label() == Label.WRONG_CLAIM ? Formula.ofNullable(result().note()) : null;
        }

        @Nullable
        Integer wrongStep() {
            return result().get(Field.WRONG_STEP);
        }

        @Nullable
        Integer deadStep() {
            return result().get(Field.DEAD_STEP);
        }

        Difficulty.@Nullable Level level() {
            return result().get(Field.DIFFICULTY);
        }

        /** The style sheet's class for the verdict. */
        String mark() {
            return switch (result().label()) {
                case CORRECT -> "right";
                case INVALID, GAVE_UP -> "unmarked";
                default -> "wrong";
            };
        }

        private Result result() {
            return hand.first().result();
        }
    }

    static MarkSheet of(List<Hand> hands, Map<Label, Long> counts) {
        long rows = counts.values().stream().reduce(0L, Long::sum);
        long invalid = counts.getOrDefault(Label.INVALID, 0L);
        long correct = counts.getOrDefault(Label.CORRECT, 0L);
        Map<Label, Long> commonestFirst = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Label, Long>comparingByValue().reversed())
                .forEach(count -> commonestFirst.put(count.getKey(), count.getValue()));
        return new MarkSheet(
                BarChart.figure(correct),
                BarChart.figure(rows - invalid),
                rows == invalid ? "" : 100 * correct / (rows - invalid) + "%",
                invalid == 0 ? "" : BarChart.figure(invalid),
                List.of(BarChart.ofCounts("Verdicts", commonestFirst)),
                Listed.of(hands.stream().map(Line::new).toList(), rows));
    }
}
