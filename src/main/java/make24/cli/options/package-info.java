/** The command line as typed values, and its help. */
@NullMarked
package make24.cli.options;

import org.jspecify.annotations.NullMarked;
