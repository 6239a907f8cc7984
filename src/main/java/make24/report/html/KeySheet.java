package make24.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import make24.puzzle.Allowance;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.score.Scores;
import make24.solver.Difficulty;
import make24.task.Field;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's key: charts of the set, then each puzzle's result with the extra fields that were asked for.
 *
 * @param bounds the notes of the targets that were not found
 */
record KeySheet(List<BarChart> charts, @Nullable GroupChart groups, List<Line> lines, List<String> bounds) {
    record Line(Hand hand, List<Answer> answers) {
        private static final int LONGEST_IN_NARROW_COLUMN = 22;

        /** Whether a range's solutions need wider columns, so as not to wrap. */
        boolean isWide() {
            return hand.rows().stream()
                    .flatMap(KeySheet::nodes)
                    .anyMatch(solution -> solution.toString().length() > LONGEST_IN_NARROW_COLUMN);
        }
    }

    /** One record's result. */
    record Answer(PageRow row) {
        @Nullable
        Formula target() {
            return row.formulaOrNull(row.target());
        }

        @Nullable
        Formula solution() {
            return row.formulaOrNull(row.result().get(Field.SOLUTION));
        }

        @Nullable
        Formula closest() {
            return row.formulaOrNull(row.result().get(Field.CLOSEST));
        }

        @Nullable
        Integer distance() {
            return row.result().get(Field.DISTANCE);
        }

        List<Formula> steps() {
            return row.formulas(row.result().get(Field.STEPS));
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
            List<Formula> all = row.formulas(row.result().get(Field.SOLUTIONS));
            return all.size() == 1 && all.get(0).equals(solution()) ? List.of() : all;
        }

        /** The bounds of a search are said once, below the key. */
        String note() {
            return row.label() == Label.NOT_FOUND ? "" : row.note();
        }

        Difficulty.@Nullable Level level() {
            return row.result().get(Field.DIFFICULTY);
        }
    }

    static KeySheet of(List<Hand> hands, Scores scores) {
        List<PageRow> rows =
                hands.stream().flatMap(hand -> hand.rows().stream()).toList();
        List<Result> results = rows.stream().map(PageRow::result).toList();
        return new KeySheet(
                List.of(outcomes(results), operations(rows)),
                GroupChart.ofPuzzles(scores),
                hands.stream()
                        .map(hand -> new Line(
                                hand, hand.rows().stream().map(Answer::new).toList()))
                        .toList(),
                rows.stream()
                        .filter(row -> row.label() == Label.NOT_FOUND)
                        .map(PageRow::note)
                        .distinct()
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

    private static BarChart operations(List<PageRow> rows) {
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
                    rows.stream()
                            .filter(row -> nodes(row)
                                    .anyMatch(node ->
                                            node instanceof Expression.Step step && step.operator() == operator))
                            .count());
        }
        for (Allowance allowance : Allowance.values()) {
            counts.put(
                    allowance.toString().replace('-', ' '),
                    rows.stream().filter(row -> uses(row, allowance)).count());
        }
        return BarChart.ofCounts("Answers that use", counts);
    }

    private static boolean uses(PageRow row, Allowance allowance) {
        return switch (allowance) {
            case JOINS ->
                nodes(row).anyMatch(Expression.Numeral.class::isInstance)
                        && nodes(row).filter(node -> node.operands().isEmpty()).count()
                                < row.numbers().size();
            case DECIMALS ->
                nodes(row)
                        .anyMatch(node -> node instanceof Expression.Numeral numeral
                                && numeral.digits().contains("."));
            case POWERS -> nodes(row).anyMatch(Expression.Power.class::isInstance);
            case NEGATION, ROOTS, FACTORIALS, DOUBLE_FACTORIALS ->
                nodes(row)
                        .anyMatch(node -> node instanceof Expression.Unary unary
                                && unary.operator().allowance() == allowance);
        };
    }

    /** A row's solution and every expression within it. */
    private static Stream<Expression> nodes(PageRow row) {
        return Stream.ofNullable(row.result().get(Field.SOLUTION)).flatMap(KeySheet::nodes);
    }

    private static Stream<Expression> nodes(Expression whole) {
        return Stream.concat(Stream.of(whole), whole.operands().stream().flatMap(KeySheet::nodes));
    }
}
