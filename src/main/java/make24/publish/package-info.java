/** Putting files in place safely: drafts, locks and renames. */
@NullMarked
package make24.publish;

import org.jspecify.annotations.NullMarked;
