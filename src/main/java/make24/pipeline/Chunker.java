package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.resume.Checkpoints;
import make24.table.Row;

/** Cuts a source's rows into chunks, and attaches any results that a killed run left. For one thread at a time. */
public final class Chunker {
    static final int MOST_CHUNK_BYTES = 384 << 10;

    private static final int CELL_BYTES = 48;
    /** In the row, and again in the reports. */
    private static final int CHARACTER_BYTES = 4;

    private final PuzzleFilter source;
    private final Checkpoints checkpoints;
    private long rowsRead;
    private long charactersWeighed;
    private boolean exhausted;

    public Chunker(PuzzleFilter source, Checkpoints checkpoints) {
        this.source = source;
        this.checkpoints = checkpoints;
    }

    /** Up to so many rows; none after the last. A chunk has exactly the rows of saved results, or ends before them. */
    Chunk next(int mostRows) throws IOException {
        Checkpoints.Saved saved = checkpoints.upcoming();
        boolean known = saved != null && saved.start() == rowsRead;
        int count = mostRows;
        if (saved != null) {
            count = known ? saved.rows() : (int) Math.min(count, saved.start() - rowsRead);
        }
        List<Row> rows = new ArrayList<>(count);
        long weight = 0;
        while (!exhausted && rows.size() < count && (known || weight < MOST_CHUNK_BYTES)) {
            Row row = source.next();
            exhausted = row == null;
            if (row != null) {
                rows.add(row);
                weight += weigh(row);
            }
        }
        Chunk chunk = new Chunk(rowsRead, rows, weight, saved != null && known ? saved.results() : null);
        rowsRead += rows.size();
        if (known) {
            checkpoints.advance();
        }
        return chunk;
    }

    /** The source's own count of characters saves looking into every cell. */
    private long weigh(Row row) {
        long characters = source.charactersRead() - charactersWeighed;
        charactersWeighed += characters;
        return (long) CELL_BYTES * row.cells().length + CHARACTER_BYTES * characters;
    }
}
