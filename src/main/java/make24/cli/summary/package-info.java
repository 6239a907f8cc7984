/** What a run did, told to people and to programs. */
@NullMarked
package make24.cli.summary;

import org.jspecify.annotations.NullMarked;
