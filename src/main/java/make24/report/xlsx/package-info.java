/** Excel reports. */
@NullMarked
package make24.report.xlsx;

import org.jspecify.annotations.NullMarked;
