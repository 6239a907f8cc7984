package make24.job;

import java.nio.file.Path;
import make24.report.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One report to write.
 *
 * @param path null for standard output
 */
public record Output(@Nullable Path path, ReportFormat format, boolean gzip, Schema.Sheets sheets) {}
