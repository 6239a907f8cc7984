/** The search for classroom games, which allow more than four operators or keep the numbers in order. */
@NullMarked
package make24.solver.classroom;

import org.jspecify.annotations.NullMarked;
