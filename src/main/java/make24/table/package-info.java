/** Rows, columns and results, whatever the file format. */
@NullMarked
package make24.table;

import org.jspecify.annotations.NullMarked;
