/** The printable page. */
@NullMarked
package make24.report.html;

import org.jspecify.annotations.NullMarked;
