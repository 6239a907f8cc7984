/** The ordered parallel stage. */
@NullMarked
package make24.pipeline;

import org.jspecify.annotations.NullMarked;
