/** CSV, TSV, plain text and JSON to rows. */
@NullMarked
package make24.input.text;

import org.jspecify.annotations.NullMarked;
