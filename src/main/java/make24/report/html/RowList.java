package make24.report.html;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The rows of a key or a mark sheet. Invalid rows have no number, as they have no card. */
final class RowList {
    private static final int MOST_NUMBERS_IN_COLUMN = 10;

    private RowList() {}

    /** Each row has its number, its puzzle and own fields, and then the cells that {@code resultHtml} gives. */
    static void write(Writer page, List<PageRow> rows, Function<PageRow, String> resultHtml) throws IOException {
        page.write("<ol class=\"rows\">\n");
        int count = 0;
        for (PageRow row : rows) {
            if (row.isValid()) {
                count++;
            }
            page.write(Html.block(
                    "li",
                    row.numbers().size() > MOST_NUMBERS_IN_COLUMN ? "row long" : "row",
                    Html.inline("span", "number", row.isValid() ? Integer.toString(count) : "–")
                            + Html.inline("div", "given", puzzle(row) + ownFields(row))
                            + resultHtml.apply(row)));
        }
        page.write("</ol>\n");
    }

    private static String puzzle(PageRow row) {
        if (!row.isValid()) {
            return "";
        }
        String numbers = row.numbers().stream().map(Html::number).collect(Collectors.joining(" "));
        return Html.inline(
                "p", "puzzle", numbers + " " + Html.inline("span", "goal", "→ " + Html.number(row.target())));
    }

    private static String ownFields(PageRow row) {
        return Html.inline("p", "own", row.own().stream().map(OwnField::html).collect(Collectors.joining(" ")));
    }
}
