package make24.job;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import make24.report.Report;
import make24.report.Schema;
import make24.report.csv.CsvReport;
import make24.report.html.HtmlReport;
import make24.report.json.JsonReport;
import make24.report.parquet.ParquetReport;
import make24.report.xlsx.XlsxReport;
import org.jspecify.annotations.Nullable;

/** The kinds of report. */
public enum ReportFormat {
    CSV,
    TSV,
    JSON,
    JSONL,
    HTML,
    PARQUET,
    XLSX;

    public static @Nullable ReportFormat named(String extension) {
        for (ReportFormat format : values()) {
            if (format.name().equalsIgnoreCase(extension)) {
                return format;
            }
        }
        return null;
    }

    /** Starts a report. It does not close the stream. */
    public Report open(OutputStream out, Schema schema) throws IOException {
        return switch (this) {
            case CSV -> new CsvReport(out, schema, schema.semicolons() ? ';' : ',');
            case TSV -> new CsvReport(out, schema, '\t');
            case JSON -> new JsonReport(out, schema, true);
            case JSONL -> new JsonReport(out, schema, false);
            case PARQUET -> ParquetReport.open(out, schema);
            case XLSX -> XlsxReport.open(out, schema);
            case HTML -> new HtmlReport(out, schema);
        };
    }

    /** The extension. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
