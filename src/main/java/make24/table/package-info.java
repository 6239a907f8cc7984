/** Rows and columns, whatever the file format. */
@NullMarked
package make24.table;

import org.jspecify.annotations.NullMarked;
