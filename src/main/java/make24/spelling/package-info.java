/** Characters and phrases that several packages must read or write alike. */
@NullMarked
package make24.spelling;

import org.jspecify.annotations.NullMarked;
