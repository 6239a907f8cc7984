package make24.pipeline;

import java.util.List;
import make24.table.Row;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows for one worker.
 *
 * @param start how many rows came before these
 * @param weight roughly the bytes of heap that the rows hold
 * @param known the rows' results, if a killed run had them already
 */
record Chunk(
        long start, List<Row> rows, long weight, @Nullable List<Result> known) {
    /** Some of the rows. The weight stays with the whole. */
    Chunk slice(int from, int to) {
        return new Chunk(start + from, rows.subList(from, to), 0, null);
    }
}
