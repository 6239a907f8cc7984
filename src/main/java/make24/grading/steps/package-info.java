/** Follows a calculation that is written as steps. */
@NullMarked
package make24.grading.steps;

import org.jspecify.annotations.NullMarked;
