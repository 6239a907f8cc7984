/** Hands with too many numbers to search through: solutions are constructed, and misses need a proof. */
@NullMarked
package make24.solver.large;

import org.jspecify.annotations.NullMarked;
