/** Which files a run reads and writes, checked before any is touched. */
@NullMarked
package make24.cli.plan;

import org.jspecify.annotations.NullMarked;
