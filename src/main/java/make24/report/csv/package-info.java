/** CSV and TSV reports. */
@NullMarked
package make24.report.csv;

import org.jspecify.annotations.NullMarked;
