/** Chooses which statement of a response is its answer. */
@NullMarked
package make24.grading.find;

import org.jspecify.annotations.NullMarked;
