/** Finding the puzzle in a row. */
@NullMarked
package make24.layout;

import org.jspecify.annotations.NullMarked;
