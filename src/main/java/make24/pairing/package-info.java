/** Gives answers their puzzles from another file: by a key, or by the order of questions. */
@NullMarked
package make24.pairing;

import org.jspecify.annotations.NullMarked;
