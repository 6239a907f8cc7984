/** What became of the rows: counts, accuracy and pass@k. */
@NullMarked
package make24.score;

import org.jspecify.annotations.NullMarked;
