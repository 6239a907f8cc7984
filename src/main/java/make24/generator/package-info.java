/** Draws different puzzles uniformly and reproducibly. */
@NullMarked
package make24.generator;

import org.jspecify.annotations.NullMarked;
