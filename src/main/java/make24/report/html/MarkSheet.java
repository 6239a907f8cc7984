package make24.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.puzzle.Fraction;
import make24.score.LabelCounts;
import make24.score.Percent;
import make24.score.Score;
import make24.score.Scores;
import make24.solver.Difficulty;
import make24.spelling.Shortened;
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
        String correct,
        String marked,
        String share,
        String unmarked,
        List<BarChart> charts,
        @Nullable GroupChart groups,
        Listed<Line> listed) {
    record Line(Hand hand) {
        @Nullable
        Formula value() {
            Fraction value = result().get(Field.VALUE);
            return value == null ? null : hand.first().formula(Shortened.text(value.toString()));
        }

        /** The reason for a wrong claim is a solution. Other reasons may quote the answer. */
        @Nullable
        Formula refutation() {
            return result().label() == Label.WRONG_CLAIM ? hand.first().formulaOrNull(result().note()) : null;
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

    /** The hands are the first of the rows that were written. */
    static MarkSheet of(List<Hand> hands, long written, Scores scores) {
        LabelCounts counts = scores.overall().counts();
        Double accuracy = counts.accuracy();
        return new MarkSheet(
                BarChart.figure(counts.of(Label.CORRECT)),
                BarChart.figure(counts.graded()),
                accuracy == null ? "" : Percent.of(accuracy),
                counts.of(Label.INVALID) == 0 ? "" : BarChart.figure(counts.of(Label.INVALID)),
                List.of(verdicts(counts), passes(scores)),
                GroupChart.ofAnswers(scores),
                Listed.of(hands.stream().map(Line::new).toList(), written, counts.total()));
    }

    private static BarChart verdicts(LabelCounts counts) {
        Map<Label, Long> commonestFirst = new LinkedHashMap<>();
        counts.labels().stream()
                .sorted(Comparator.comparingLong(counts::of).reversed())
                .forEach(label -> commonestFirst.put(label, counts.of(label)));
        return BarChart.ofCounts("Verdicts", commonestFirst);
    }

    private static BarChart passes(Scores scores) {
        List<BarChart.Bar> bars = new ArrayList<>();
        StringJoiner leftOut = new StringJoiner(", ", "Left out, with too few samples: ", ".").setEmptyValue("");
        for (int k : scores.options().passAt()) {
            Score.PassAt pass = scores.overall().passAt(k);
            bars.add(BarChart.Bar.ofShare("pass@" + k, pass.value()));
            if (pass.leftOut() > 0) {
                leftOut.add(BarChart.figure(pass.leftOut()) + " from pass@" + k);
            }
        }
        long problems = scores.overall().problems();
        return new BarChart(
                "pass@k of " + BarChart.figure(problems) + (problems == 1 ? " problem" : " problems"),
                bars,
                leftOut.toString());
    }
}
