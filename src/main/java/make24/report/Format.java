package make24.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of report. */
public enum Format {
    CSV,
    TSV,
    JSON,
    JSONL,
    HTML;

    public static @Nullable Format named(String extension) {
        for (Format format : values()) {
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
            case HTML -> new HtmlReport(out, schema);
        };
    }

    /** The extension. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
