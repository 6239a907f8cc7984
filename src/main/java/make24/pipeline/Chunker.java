package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.dataset.FileProblem;
import make24.input.shared.RowBlock;
import make24.resume.Checkpoints;
import make24.table.Row;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** Cuts a source's rows into chunks, and attaches any results that a killed run left. For one thread at a time. */
public final class Chunker {
    static final int MOST_CHUNK_BYTES = 384 << 10;

    private static final int CELL_BYTES = 48;
    /** The heap that one character takes: once in its row, and again in the reports. */
    private static final int CHARACTER_BYTES = 4;

    private final PuzzleFilter source;
    private final Checkpoints checkpoints;
    private List<Row> gathered = new ArrayList<>();
    private long gatheredWeight;
    /** Until the first block, this is also the number of rows before it. Blocks come after all saved results. */
    private long position;

    private long charactersWeighed;
    private boolean fileEnded;
    private boolean exhausted;

    public Chunker(PuzzleFilter source, Checkpoints checkpoints) {
        this.source = source;
        this.checkpoints = checkpoints;
    }

    /** About so many rows of one file; none after the last. A chunk has exactly the rows of saved results, or ends before them. */
    Chunk next(int mostRows) {
        try {
            Chunk chunk;
            do {
                if (fileEnded && !exhausted) {
                    exhausted = !source.advance();
                    fileEnded = exhausted;
                }
                chunk = nextOfFile(mostRows);
            } while (chunk.isEmpty() && !exhausted);
            return chunk;
        } catch (IOException e) {
            fileEnded = true;
            exhausted = true;
            return handOver(null, new FileProblem(source.file().name(), e));
        }
    }

    private Chunk nextOfFile(int mostRows) throws IOException {
        Checkpoints.Saved saved = checkpoints.upcoming();
        if (saved == null && !fileEnded && source.isAtBlock()) {
            return block(mostRows);
        } else if (saved == null) {
            gather(mostRows, MOST_CHUNK_BYTES, true);
        } else if (saved.start() > position) {
            gather((int) Math.min(mostRows, saved.start() - position), MOST_CHUNK_BYTES, false);
        } else {
            gather(saved.rows(), Long.MAX_VALUE, false);
            if (!gathered.isEmpty()) {
                checkpoints.advance();
                return handOver(saved.results(), null);
            }
        }
        return gathered();
    }

    /** Hands over the rows read so far. It may be called from within {@link #next}, while that waits for a row. */
    Chunk gathered() {
        return handOver(null, null);
    }

    private void gather(int mostRows, long mostWeight, boolean untilBlock) throws IOException {
        long weight = 0;
        for (int rows = 0; !fileEnded && rows < mostRows && weight < mostWeight; rows++) {
            Row row = source.next();
            fileEnded = row == null;
            if (row != null) {
                long rowWeight = weigh(row);
                gathered.add(row);
                gatheredWeight += rowWeight;
                weight += rowWeight;
            }
            if (untilBlock && source.isAtBlock()) {
                return;
            }
        }
    }

    private Chunk handOver(@Nullable List<Result> known, @Nullable IOException fault) {
        Chunk chunk = new Chunk(
                source.file(), position, position + gathered.size(), gathered, null, gatheredWeight, known, fault);
        position = chunk.end();
        gathered = new ArrayList<>(gathered.size());
        gatheredWeight = 0;
        return chunk;
    }

    private Chunk block(int rows) throws IOException {
        RowBlock block = source.nextBlock(rows);
        fileEnded = block == null;
        long start = position;
        int size = block == null ? 0 : block.size();
        position += size;
        return new Chunk(source.file(), start, position, List.of(), block, (long) CHARACTER_BYTES * size, null, null);
    }

    /** The source's own count of characters saves looking into every cell. */
    private long weigh(Row row) {
        long characters = source.charactersRead() - charactersWeighed;
        charactersWeighed += characters;
        return (long) CELL_BYTES * row.width() + CHARACTER_BYTES * characters;
    }
}
