/** The entry point: it runs the jobs of a command line and gives the exit code. */
@NullMarked
package make24.cli;

import org.jspecify.annotations.NullMarked;
