/** The searches over positive whole steps, with the nearest miss. */
@NullMarked
package make24.solver.tiles;

import org.jspecify.annotations.NullMarked;
