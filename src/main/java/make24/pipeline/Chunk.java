package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.dataset.FileProblem;
import make24.dataset.OpenFile;
import make24.input.shared.RowBlock;
import make24.table.Row;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows for one worker. Positions put chunks in order: each row has one, and each chunk starts where the one
 * before ends. A block has as many as it could have rows.
 *
 * @param file where all the rows are from
 * @param block the rows, if they have yet to be parsed
 * @param weight roughly the bytes of heap that the rows hold
 * @param known the rows' results, if a killed run had them already
 * @param fault why the input cannot be read past these rows
 */
record Chunk(
        OpenFile file,
        long start,
        long end,
        List<Row> rows,
        @Nullable RowBlock block,
        long weight,
        @Nullable List<Result> known,
        @Nullable IOException fault) {
    boolean isEmpty() {
        return start == end;
    }

    Chunk parsed() {
        if (block == null) {
            return this;
        }
        List<Row> parsed = new ArrayList<>();
        try {
            block.parseInto(parsed);
            return new Chunk(file, start, end, parsed, null, weight, null, null);
        } catch (IOException e) {
            return new Chunk(
                    file, start, start + parsed.size(), parsed, null, weight, null, new FileProblem(file.name(), e));
        }
    }

    /** The position after so many of the rows. */
    long after(int count) {
        return count == rows.size() ? end : start + count;
    }

    /** Some of the rows. The weight and the fault stay with the whole. */
    Chunk slice(int from, int to) {
        return new Chunk(file, after(from), after(to), rows.subList(from, to), null, 0, null, null);
    }
}
