package make24.report.html;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import make24.report.Report;
import make24.report.Schema;
import make24.task.ResultForm;

/** One self-contained page. It shows each row twice and totals before rows, so it is written at the end. */
public final class HtmlReport implements Report {
    /** Room for all 1,820 hands of a deck of cards. */
    private static final int MOST_ROWS = 2_000;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="format-detection" content="telephone=no">
            <title>%s</title>
            <style>
            %s</style>
            </head>
            <body>
            """;

    private final OutputStream out;
    private final Schema schema;
    private final List<PageRow> rows = new ArrayList<>();

    public HtmlReport(OutputStream out, Schema schema) {
        this.out = out;
        this.schema = schema;
    }

    @Override
    public Encoder newEncoder() {
        return entries -> {
            List<PageRow> part = entries.stream()
                    .map(entry -> PageRow.of(entry, schema.form().fields()))
                    .toList();
            return () -> add(part);
        };
    }

    private void add(List<PageRow> part) throws IOException {
        if (rows.size() + part.size() > MOST_ROWS) {
            throw new IOException(String.format(
                    Locale.ROOT, "an HTML report holds at most %,d rows; use fewer, or write CSV or JSON", MOST_ROWS));
        }
        rows.addAll(part);
    }

    @Override
    public void finish() throws IOException {
        boolean marked = schema.form().kind() == ResultForm.Kind.CHECK;
        String title = Html.text(schema.title().isBlank() ? usualTitle(marked) : schema.title());
        Writer page = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        page.write(HEAD.formatted(title, styleSheet()));
        if (rows.isEmpty()) {
            page.write(Html.heading(title, "") + Html.block("p", "rules", "There are no puzzles."));
        } else if (marked) {
            MarkSheet.write(page, title, schema.rules().toString(), rows);
        } else {
            Worksheet.write(page, title, schema.rules().toString(), rows);
            KeySheet.write(page, title, rows);
        }
        page.write("</body>\n</html>\n");
        page.flush();
    }

    private String usualTitle(boolean marked) {
        if (marked) {
            return "Marked answers";
        }
        List<Integer> targets = rows.stream()
                .filter(PageRow::isValid)
                .map(PageRow::target)
                .distinct()
                .toList();
        return "Make " + (targets.size() == 1 ? Html.number(targets.get(0)) : "the target");
    }

    private static String styleSheet() throws IOException {
        try (InputStream css = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("page.css"))) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
