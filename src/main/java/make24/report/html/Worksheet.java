package make24.report.html;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The cards that a class gets. A card has only the numbers and the target: a missing difficulty would betray an
 * unsolvable puzzle, and a row's own fields may hold its solution.
 */
final class Worksheet {
    private static final String BLANKS = "<p class=\"blanks\"><span>Name</span> <span>Date</span></p>";
    private static final int MOST_TILES_ON_NARROW_CARD = 4;
    private static final int LONGEST_TILE_ON_NARROW_CARD = 2;

    private Worksheet() {}

    static void write(Writer page, String titleHtml, String rules, List<PageRow> rows) throws IOException {
        List<PageRow> puzzles = rows.stream().filter(PageRow::isValid).toList();
        page.write("<section class=\"worksheet\">\n" + Html.heading(titleHtml, BLANKS) + Instructions.html(rules));
        page.write("<ol class=\"cards" + (puzzles.stream().allMatch(Worksheet::isNarrow) ? "" : " wide") + "\">\n");
        for (int i = 0; i < puzzles.size(); i++) {
            page.write(card(i + 1, puzzles.get(i)));
        }
        page.write("</ol>\n</section>\n");
    }

    private static boolean isNarrow(PageRow puzzle) {
        return puzzle.numbers().size() <= MOST_TILES_ON_NARROW_CARD
                && puzzle.numbers().stream().allMatch(n -> n.toString().length() <= LONGEST_TILE_ON_NARROW_CARD);
    }

    private static String card(int number, PageRow puzzle) {
        String target = Html.number(puzzle.target());
        String tiles = puzzle.numbers().stream()
                .map(tile -> "<b>" + Html.number(tile) + "</b>")
                .collect(Collectors.joining(" "));
        return Html.block(
                "li",
                "card",
                Html.inline("span", "number", Integer.toString(number))
                        + Html.inline("span", "target", "Make <b>" + target + "</b>")
                        + Html.inline("div", "tiles", tiles));
    }
}
