/** One input to its reports. */
@NullMarked
package make24.job;

import org.jspecify.annotations.NullMarked;
