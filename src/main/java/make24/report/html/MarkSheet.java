package make24.report.html;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Checked answers: the score, a chart of the verdicts, then each answer with its verdict and the reason. */
final class MarkSheet {
    private static final String CORRECT = "correct";

    private MarkSheet() {}

    static void write(Writer page, String titleHtml, String rules, List<PageRow> rows) throws IOException {
        page.write("<section class=\"marks\">\n" + Html.heading(titleHtml, "") + Instructions.html(rules));
        page.write(Html.block("div", "overview", score(rows) + verdictChart(rows)));
        RowList.write(page, rows, row -> answer(row) + verdict(row));
        page.write("</section>\n");
    }

    /** Out of the valid rows, like the accuracy in the summary. */
    private static String score(List<PageRow> rows) {
        long marked = rows.stream().filter(PageRow::isValid).count();
        long correct = rows.stream().filter(row -> row.label().equals(CORRECT)).count();
        // Rounded down, so that 100% means no mistakes.
        String share = marked == 0 ? "" : " (" + 100 * correct / marked + "%)";
        String unmarked = marked == rows.size() ? "" : "; " + (rows.size() - marked) + " not marked";
        return Html.block("p", "score", "<b>" + correct + " of " + marked + "</b> correct" + share + unmarked);
    }

    private static String verdictChart(List<PageRow> rows) {
        BarChart chart = new BarChart("Verdicts");
        rows.stream()
                .collect(Collectors.groupingBy(PageRow::label, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(verdict -> chart.add(verdict.getKey(), verdict.getValue()));
        return chart.html();
    }

    /** The answer stands as it was written, since that is what was marked. */
    private static String answer(PageRow row) {
        String value = row.text("value");
        // The reason for a wrong claim is a solution; other reasons may quote the answer.
        String reason = row.label().equals("wrong claim") ? Html.math(row.note()) : Html.text(row.note());
        return Html.inline(
                "div",
                "result",
                Html.inline("p", "answer", Html.text(row.answer()))
                        + Html.inline("p", "worth", value.isEmpty() ? "" : "Value: " + Html.math(value))
                        + Html.inline("p", "note", reason));
    }

    private static String verdict(PageRow row) {
        String mark = row.label().equals(CORRECT)
                ? "right"
                : row.isValid() && !row.label().equals("gave up") ? "wrong" : "unmarked";
        return Html.inline("p", "rating", Html.inline("b", mark, row.label()));
    }
}
