package make24.report.html;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.puzzle.Range;
import make24.report.PageOptions;
import make24.report.Report;
import make24.report.Schema;
import make24.score.Scores;
import make24.task.Entry;
import make24.task.Field;
import make24.task.Result;
import make24.task.ResultForm;
import org.jspecify.annotations.Nullable;

/** One self-contained page. It shows each row twice and totals before rows, so it is written at the end. */
public final class HtmlReport implements Report {
    /** Room for all 1,820 hands of a deck of cards. */
    private static final int MOST_ROWS = 2_000;

    /** A target takes one short line, not a card. */
    private static final int MOST_TARGETS = 20_000;

    private final OutputStream out;
    private final Schema schema;
    private final ResultForm.Kind kind;
    private final int mostRows;
    private final long targets;
    private final List<PageRow> rows = new ArrayList<>();
    private final Map<ReachSheet.Band, Long> bands = new EnumMap<>(ReachSheet.Band.class);
    private long written;
    private @Nullable Scores scores;
    private volatile boolean full;

    public HtmlReport(OutputStream out, Schema schema) {
        Range range = schema.targets();
        this.out = out;
        this.schema = schema;
        this.kind = schema.form().kind();
        this.mostRows = kind == ResultForm.Kind.SOLVE && range != null ? MOST_TARGETS : MOST_ROWS;
        this.targets = range == null ? 1 : range.high() - (long) range.low() + 1;
    }

    @Override
    public Encoder newEncoder() {
        return entries -> {
            List<PageRow> part = full
                    ? List.of()
                    : entries.stream().map(entry -> PageRow.of(entry, schema)).toList();
            List<Result> results = entries.stream().map(Entry::result).toList();
            return () -> add(part, results);
        };
    }

    /** Marks and reach are mostly read for their figures. A sheet that lacked some puzzles would only mislead. */
    private void add(List<PageRow> part, List<Result> results) throws IOException {
        written += results.size();
        full = written > mostRows;
        if (full && kind == ResultForm.Kind.SOLVE) {
            throw new IOException("an HTML report holds at most " + BarChart.figure(mostRows)
                    + (schema.targets() == null ? " rows" : " targets in all") + "; use fewer, or write CSV or JSON");
        }
        rows.addAll(part.subList(0, Math.min(mostRows - rows.size(), part.size())));
        for (Result result : results) {
            Integer reached = result.get(Field.REACHED);
            if (reached != null) {
                bands.merge(ReachSheet.Band.of(reached, targets), 1L, Long::sum);
            }
        }
    }

    @Override
    public void show(Scores figures) {
        scores = figures;
    }

    @Override
    public void finish() throws IOException {
        List<Hand> hands = Hand.of(rows, schema.targets());
        Scores figures = Objects.requireNonNull(scores);
        boolean puzzles = kind == ResultForm.Kind.SOLVE && written > 0;
        boolean cards = puzzles && schema.sheets() != Schema.Sheets.KEY;
        PageOptions options = schema.page();
        GridSheet grid = GridSheet.of(figures);
        Page page = new Page(
                options.title().isBlank() ? usualTitle(hands) : options.title(),
                options.instructions() != null ? options.instructions() : usualInstructions(),
                cards && !options.deck() ? Worksheet.of(hands) : null,
                cards && options.deck() ? Deck.of(hands) : null,
                puzzles && schema.sheets() != Schema.Sheets.CARDS ? KeySheet.of(hands, figures) : null,
                kind == ResultForm.Kind.CHECK
                                && grid == null
                                && figures.overall().counts().total() > 0
                        ? MarkSheet.of(hands, written, figures)
                        : null,
                grid,
                kind == ResultForm.Kind.REACH && written > 0 ? ReachSheet.of(hands, written, bands, targets) : null);
        Templates.write(page, out);
    }

    private String usualInstructions() {
        String rules = Instructions.rules(schema.game(), rows);
        return kind == ResultForm.Kind.SOLVE
                ? rules + Instructions.ifImpossible(schema.rules(), rows, schema.targets() != null)
                : rules;
    }

    private String usualTitle(List<Hand> hands) {
        List<String> goals = hands.stream()
                .filter(Hand::isValid)
                .map(Hand::plainGoal)
                .distinct()
                .toList();
        String goal = goals.size() == 1 ? goals.get(0) : "the target";
        return switch (kind) {
            case SOLVE -> "Make " + goal;
            case CHECK -> "Marked answers";
            case REACH -> "Reaching " + goal;
        };
    }
}
