/** CSV, TSV and space-separated text to rows. */
@NullMarked
package make24.input.csv;

import org.jspecify.annotations.NullMarked;
