/** Work that need not be done again: journals and receipts. */
@NullMarked
package make24.resume;

import org.jspecify.annotations.NullMarked;
