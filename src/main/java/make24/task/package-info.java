/** One row's work: find its puzzle, solve or check it, and name the result's fields. */
@NullMarked
package make24.task;

import org.jspecify.annotations.NullMarked;
