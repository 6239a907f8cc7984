package make24.job;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TableWriter;
import make24.report.csv.CsvReport;
import make24.report.csv.CsvTable;
import make24.report.html.HtmlReport;
import make24.report.json.JsonReport;
import make24.report.json.JsonTable;
import make24.report.parquet.ParquetReport;
import make24.report.parquet.ParquetTable;
import make24.report.xlsx.XlsxReport;
import make24.report.xlsx.XlsxTable;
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

    /** Starts any other table, spelled as the reports of that schema are. A page is not a table. */
    public TableWriter openTable(OutputStream out, List<String> names, Schema schema) throws IOException {
        return switch (this) {
            case CSV -> new CsvTable(out, names, schema, schema.semicolons() ? ';' : ',');
            case TSV -> new CsvTable(out, names, schema, '\t');
            case JSON -> new JsonTable(out, names, true);
            case JSONL -> new JsonTable(out, names, false);
            case PARQUET -> ParquetTable.open(out, names);
            case XLSX -> XlsxTable.open(out, names, schema);
            case HTML -> throw new IllegalStateException("a page is not a table");
        };
    }

    /** The extension. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
