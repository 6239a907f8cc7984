/** Finding a column, or a place inside one, by its name. */
@NullMarked
package make24.layout.path;

import org.jspecify.annotations.NullMarked;
