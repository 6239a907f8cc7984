/** Parquet files as rows. */
@NullMarked
package make24.input.parquet;

import org.jspecify.annotations.NullMarked;
