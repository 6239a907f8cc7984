/** Putting files in place safely: temporary files, locks, renames and the journal. */
@NullMarked
package make24.publish;

import org.jspecify.annotations.NullMarked;
