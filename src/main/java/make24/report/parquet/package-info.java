/** Parquet reports. */
@NullMarked
package make24.report.parquet;

import org.jspecify.annotations.NullMarked;
