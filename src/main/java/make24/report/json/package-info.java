/** JSON and JSON Lines reports. */
@NullMarked
package make24.report.json;

import org.jspecify.annotations.NullMarked;
