/** Many targets at once, by going forwards through the values that a hand makes. */
@NullMarked
package make24.solver.reach;

import org.jspecify.annotations.NullMarked;
