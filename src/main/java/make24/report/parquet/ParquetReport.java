package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import make24.parquet.ParquetColumns;
import make24.report.Report;
import make24.report.Schema;

/** Starts a Parquet report. A Parquet file needs every column's type before its first row. */
public final class ParquetReport {
    private ParquetReport() {}

    public static Report open(OutputStream out, Schema schema) throws IOException {
        return schema.first().columns().types() instanceof ParquetColumns declared
                ? new DeclaredReport(out, schema, declared)
                : new InferredReport(out, schema);
    }
}
