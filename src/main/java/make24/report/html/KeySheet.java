package make24.report.html;

import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The teacher's key: charts of the set, then each puzzle's result with the extra fields that were asked for. */
final class KeySheet {
    private static final List<String> OUTCOMES =
            List.of("easy", "medium", "hard", "solved", "no solution", "gave up", "invalid");

    private KeySheet() {}

    static void write(Writer page, String titleHtml, List<PageRow> rows) throws IOException {
        page.write("<section class=\"key\">\n" + Html.heading(titleHtml, "<h2>Answer key</h2>"));
        page.write(Html.block("div", "overview", outcomeChart(rows) + operationChart(rows)));
        RowList.write(page, rows, row -> result(row) + difficulty(row) + solutions(row));
        page.write("</section>\n");
    }

    private static String outcomeChart(List<PageRow> rows) {
        BarChart chart = new BarChart("The set");
        for (String outcome : OUTCOMES) {
            chart.add(
                    outcome,
                    rows.stream().filter(row -> outcome(row).equals(outcome)).count());
        }
        return chart.html();
    }

    private static String outcome(PageRow row) {
        return row.text("difficulty").isEmpty() ? row.label() : row.text("difficulty");
    }

    private static String operationChart(List<PageRow> rows) {
        BarChart chart = new BarChart("Answers that use");
        chart.add("addition", countUsing(" + ", rows));
        chart.add("subtraction", countUsing(" - ", rows));
        chart.add("multiplication", countUsing(" * ", rows));
        chart.add("division", countUsing(" / ", rows));
        return chart.html();
    }

    private static long countUsing(String operator, List<PageRow> rows) {
        return rows.stream()
                .filter(row -> row.text("solution").contains(operator))
                .count();
    }

    private static String result(PageRow row) {
        String solution = row.text("solution");
        return Html.inline(
                "div",
                "result",
                (solution.isEmpty()
                                ? Html.inline("p", "status", row.label())
                                : Html.inline("p", "solution", Html.math(solution)))
                        + nearestMiss(row)
                        + Html.mathList("steps", row.list("steps"))
                        + Html.inline("p", "note", Html.text(row.note())));
    }

    private static String nearestMiss(PageRow row) {
        String closest = row.text("closest");
        return closest.isEmpty()
                ? ""
                : Html.inline("p", "closest", "Closest, " + row.text("distance") + " away: " + Html.math(closest));
    }

    private static String difficulty(PageRow row) {
        String level = row.text("difficulty");
        return level.isEmpty()
                ? ""
                : Html.inline(
                        "p",
                        "rating",
                        Html.inline("b", level, level) + " "
                                + Html.inline("small", "cost", Html.math(row.text("difficulty_score"))));
    }

    private static String solutions(PageRow row) {
        List<String> solutions = row.list("solutions");
        if (solutions.isEmpty()) {
            return "";
        }
        boolean repeatsSolution = solutions.equals(List.of(row.text("solution")));
        String count = row.text("solution_count");
        return Html.inline(
                "div",
                "solutions",
                Html.inline("p", "count", count + (count.equals("1") ? " solution" : " solutions"))
                        + (repeatsSolution ? "" : Html.mathList("ways", solutions)));
    }
}
