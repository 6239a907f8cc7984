/** One puzzle's work, and the typed fields of its result. */
@NullMarked
package make24.task;

import org.jspecify.annotations.NullMarked;
