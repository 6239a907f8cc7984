/** The per-row work as Spark SQL functions and as a spark-submit job. */
@NullMarked
package make24.spark;

import org.jspecify.annotations.NullMarked;
