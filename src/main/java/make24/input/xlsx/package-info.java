/** Excel workbooks as rows. */
@NullMarked
package make24.input.xlsx;

import org.jspecify.annotations.NullMarked;
