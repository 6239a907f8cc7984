/** One way to open a file of any format. */
@NullMarked
package make24.input;

import org.jspecify.annotations.NullMarked;
