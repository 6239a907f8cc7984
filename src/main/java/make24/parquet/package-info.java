/** How Parquet's types correspond to cells, for both the reader and the report. */
@NullMarked
package make24.parquet;

import org.jspecify.annotations.NullMarked;
