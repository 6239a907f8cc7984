/** Finds the answer in a model's response or a pupil's cell, and judges it exactly. */
@NullMarked
package make24.grading;

import org.jspecify.annotations.NullMarked;
