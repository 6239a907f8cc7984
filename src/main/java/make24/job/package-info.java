/** One input to its reports: the ordered parallel stage, filters and counts. */
@NullMarked
package make24.job;

import org.jspecify.annotations.NullMarked;
