/** Exact search: one solution, the nearest miss, distinct solutions and difficulty. */
@NullMarked
package make24.solver;

import org.jspecify.annotations.NullMarked;
