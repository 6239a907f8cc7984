/** The files of a run as one table: which they are, and the reading of one after another. */
@NullMarked
package make24.dataset;

import org.jspecify.annotations.NullMarked;
