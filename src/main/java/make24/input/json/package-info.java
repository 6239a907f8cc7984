/** JSON and JSON Lines to rows. */
@NullMarked
package make24.input.json;

import org.jspecify.annotations.NullMarked;
