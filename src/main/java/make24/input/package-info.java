/** Files to rows. */
@NullMarked
package make24.input;

import org.jspecify.annotations.NullMarked;
