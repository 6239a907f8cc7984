/** Bytes to lines of UTF-8 text, in which a reader can look ahead. */
@NullMarked
package make24.input.text;

import org.jspecify.annotations.NullMarked;
