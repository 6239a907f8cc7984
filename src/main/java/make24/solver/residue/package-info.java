/** The search over fractions, on their residues modulo a prime. */
@NullMarked
package make24.solver.residue;

import org.jspecify.annotations.NullMarked;
