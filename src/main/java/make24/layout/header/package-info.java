/** Telling a header from a title or a puzzle, for the readers. */
@NullMarked
package make24.layout.header;

import org.jspecify.annotations.NullMarked;
