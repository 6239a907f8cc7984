/** What the readers of all formats have in common. */
@NullMarked
package make24.input.shared;

import org.jspecify.annotations.NullMarked;
