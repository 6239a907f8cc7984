/** The command line: options to jobs; messages, progress and exit codes. */
@NullMarked
package make24.cli;

import org.jspecify.annotations.NullMarked;
