package make24.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.score.Scores;
import make24.solver.Difficulty;
import make24.task.Field;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** The teacher's key: charts of the set, then each puzzle's result with the extra fields that were asked for. */
record KeySheet(List<BarChart> charts, @Nullable GroupChart groups, List<Line> lines) {
    record Line(Hand hand, List<Answer> answers) {}

    /** One record's result. */
    record Answer(PageRow row) {
        @Nullable
        Formula target() {
            return Formula.ofNullable(row.target());
        }

        @Nullable
        Formula solution() {
            return Formula.ofNullable(row.result().get(Field.SOLUTION));
        }

        @Nullable
        Formula closest() {
            return Formula.ofNullable(row.result().get(Field.CLOSEST));
        }

        @Nullable
        Integer distance() {
            return row.result().get(Field.DISTANCE);
        }

        List<Formula> steps() {
            return Formula.ofEach(row.result().get(Field.STEPS));
        }

        /** How many solutions there are, in words; empty if none or not asked for. */
        String count() {
            Integer count = row.result().get(Field.SOLUTION_COUNT);
            return count == null || count == 0
                    ? ""
                    : BarChart.figure(count) + (count == 1 ? " solution" : " solutions");
        }

        /** None if they would only repeat the solution. */
        List<Formula> ways() {
            List<Formula> all = Formula.ofEach(row.result().get(Field.SOLUTIONS));
            return all.size() == 1 && all.get(0).equals(solution()) ? List.of() : all;
        }

        Difficulty.@Nullable Level level() {
            return row.result().get(Field.DIFFICULTY);
        }

        @Nullable
        Formula score() {
            return Formula.ofNullable(row.result().get(Field.DIFFICULTY_SCORE));
        }
    }

    static KeySheet of(List<Hand> hands, Scores scores) {
        List<Result> results = hands.stream()
                .flatMap(hand -> hand.rows().stream())
                .map(PageRow::result)
                .toList();
        return new KeySheet(
                List.of(outcomes(results), operations(results)),
                GroupChart.ofPuzzles(scores),
                hands.stream()
                        .map(hand -> new Line(
                                hand, hand.rows().stream().map(Answer::new).toList()))
                        .toList());
    }

    private static BarChart outcomes(List<Result> results) {
        Map<Object, Long> counts = new LinkedHashMap<>();
        Stream.of(Difficulty.Level.values(), Label.values())
                .flatMap(Stream::of)
                .forEach(outcome -> counts.put(outcome, 0L));
        for (Result result : results) {
            Difficulty.Level level = result.get(Field.DIFFICULTY);
            counts.merge(level == null ? result.label() : level, 1L, Long::sum);
        }
        return BarChart.ofCounts("The set", counts);
    }

    private static BarChart operations(List<Result> results) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (Operator operator : Operator.values()) {
            String name = switch (operator) {
                case PLUS -> "addition";
                case MINUS -> "subtraction";
                case TIMES -> "multiplication";
                case DIVIDE -> "division";
            };
            counts.put(
                    name,
                    results.stream()
                            .filter(result -> uses(result.get(Field.SOLUTION), operator))
                            .count());
        }
        return BarChart.ofCounts("Answers that use", counts);
    }

    private static boolean uses(@Nullable Expression solution, Operator operator) {
        return solution instanceof Expression.Step step
                && (step.operator() == operator || uses(step.left(), operator) || uses(step.right(), operator));
    }
}
