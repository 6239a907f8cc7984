/** Distinct solutions, and what each costs a person to find. */
@NullMarked
package make24.solver.key;

import org.jspecify.annotations.NullMarked;
