/** What the searches have in common. */
@NullMarked
package make24.solver.shared;

import org.jspecify.annotations.NullMarked;
