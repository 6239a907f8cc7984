/** What every report format is given. */
@NullMarked
package make24.report;

import org.jspecify.annotations.NullMarked;
