/** Evaluates an expression exactly, and holds it against the puzzle's numbers and rules. */
@NullMarked
package make24.grading.judge;

import org.jspecify.annotations.NullMarked;
