/** Immutable values: puzzles, rules, exact fractions and expressions. */
@NullMarked
package make24.puzzle;

import org.jspecify.annotations.NullMarked;
