package make24.report.html;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import make24.puzzle.Cards;
import make24.puzzle.Operators;
import make24.report.Report;
import make24.report.Schema;
import make24.task.Entry;
import make24.task.Label;
import make24.task.Result;
import make24.task.ResultForm;

/** One self-contained page. It shows each row twice and totals before rows, so it is written at the end. */
public final class HtmlReport implements Report {
    /** Room for all 1,820 hands of a deck of cards. */
    private static final int MOST_ROWS = 2_000;

    private final OutputStream out;
    private final Schema schema;
    private final List<PageRow> rows = new ArrayList<>();
    private final Map<Label, Long> counts = new EnumMap<>(Label.class);
    private volatile boolean full;

    public HtmlReport(OutputStream out, Schema schema) {
        this.out = out;
        this.schema = schema;
    }

    @Override
    public Encoder newEncoder() {
        return entries -> {
            List<PageRow> part =
                    full ? List.of() : entries.stream().map(PageRow::of).toList();
            List<Result> results = entries.stream().map(Entry::result).toList();
            return () -> add(part, results);
        };
    }

    private void add(List<PageRow> part, List<Result> results) throws IOException {
        int room = MOST_ROWS - rows.size();
        if (part.size() > room && schema.form().kind() == ResultForm.Kind.SOLVE) {
            throw new IOException("an HTML report holds at most " + BarChart.figure(MOST_ROWS)
                    + " rows; use fewer, or write CSV or JSON");
        }
        full |= part.size() > room;
        rows.addAll(part.subList(0, Math.min(room, part.size())));
        results.forEach(result -> counts.merge(result.label(), 1L, Long::sum));
    }

    @Override
    public void finish() throws IOException {
        List<Hand> hands = Hand.of(rows);
        String title = schema.title().isBlank() ? usualTitle(hands) : schema.title();
        String rules = Instructions.rules(schema.rules(), Operators.ALL, Cards.RANKS);
        Page page = hands.isEmpty()
                ? new Page(title, rules, null, null, null, null)
                : switch (schema.form().kind()) {
                    case SOLVE ->
                        new Page(title, rules, Worksheet.of(hands, schema.rules()), KeySheet.of(hands), null, null);
                    case CHECK -> new Page(title, rules, null, null, MarkSheet.of(hands, counts), null);
                    case REACH -> new Page(title, rules, null, null, null, null);
                };
        Templates.write(page, out);
    }

    private String usualTitle(List<Hand> hands) {
        if (schema.form().kind() == ResultForm.Kind.CHECK) {
            return "Marked answers";
        }
        List<String> goals =
                hands.stream().filter(Hand::isValid).map(Hand::goal).distinct().toList();
        return "Make " + (goals.size() == 1 ? Formula.signs(goals.get(0)) : "the target");
    }
}
