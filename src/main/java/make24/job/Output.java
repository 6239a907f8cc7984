package make24.job;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import make24.report.Report;
import make24.report.Schema;
import make24.report.ScoresReport;
import make24.report.Template;
import make24.report.TemplateReport;
import org.jspecify.annotations.Nullable;

/**
 * One report to write.
 *
 * @param path null for standard output
 */
public record Output(@Nullable Path path, ReportFormat format, boolean gzip, Schema.Sheets sheets, Content content) {
    /** What the rows of a report are. */
    public enum Content {
        RECORDS,
        SCORES
    }

    public Output(@Nullable Path path, ReportFormat format, boolean gzip, Schema.Sheets sheets) {
        this(path, format, gzip, sheets, Content.RECORDS);
    }

    /** A template shapes the records of a table, and leaves a page as it is. */
    Report open(OutputStream out, Schema schema, @Nullable Template template) throws IOException {
        if (content == Content.SCORES) {
            return new ScoresReport(names -> format.openTable(out, names, schema), schema);
        }
        return template == null || format == ReportFormat.HTML
                ? format.open(out, schema.showing(sheets))
                : new TemplateReport(template, schema, names -> format.openTable(out, names, schema));
    }
}
