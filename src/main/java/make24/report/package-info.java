/** Rows and their results to CSV, JSON and HTML. */
@NullMarked
package make24.report;

import org.jspecify.annotations.NullMarked;
