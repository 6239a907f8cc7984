/** Reading the numbers in cells and in prose. */
@NullMarked
package make24.layout.number;

import org.jspecify.annotations.NullMarked;
