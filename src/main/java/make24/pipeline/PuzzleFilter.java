package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.dataset.OpenFile;
import make24.dataset.RecordReader;
import make24.input.shared.RowBlock;
import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.score.Tally;
import make24.table.Memo;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Drops excluded and repeated puzzles as they are read, so the first occurrence stays and no other is solved. */
public final class PuzzleFilter {
    private final RowFeed source;
    private final Memo<OpenFile, RecordReader> readers = Memo.ofLast(OpenFile::newReader);
    private final ExcludedPuzzles excluded;
    private final @Nullable PuzzleSet seen;
    private final Tally tally = new Tally();
    private final List<PuzzleRow> records = new ArrayList<>();

    public PuzzleFilter(RowFeed source, ExcludedPuzzles excluded, boolean unique) {
        this.source = source;
        this.excluded = excluded;
        this.seen = unique ? new PuzzleSet() : null;
    }

    @Nullable
    Row next() throws IOException {
        Row row = source.next();
        while (row != null && mayDrop() && drops(row)) {
            row = source.next();
        }
        return row;
    }

    OpenFile file() {
        return source.file();
    }

    boolean advance() throws IOException {
        return source.advance();
    }

    /** Rows that may be dropped have to be parsed here, in order. */
    boolean isAtBlock() {
        return source.isAtBlock() && !mayDrop();
    }

    @Nullable
    RowBlock nextBlock(int rows) throws IOException {
        return source.nextBlock(rows);
    }

    private boolean mayDrop() {
        return seen != null || excluded.puzzles().size() > 0;
    }

    /** The rows dropped so far. */
    public Tally tally() {
        return tally;
    }

    long charactersRead() {
        return source.charactersRead();
    }

    /** A row stays or goes with all of its samples. */
    private boolean drops(Row row) throws IOException {
        records.clear();
        readers.get(source.file()).read(row, records);
        Puzzle first = null;
        for (PuzzleRow record : records) {
            Puzzle puzzle = record.puzzle();
            if (puzzle != null && excluded.contains(puzzle)) {
                tally.countDropped(Tally.Filter.EXCLUDE, records.size());
                return true;
            }
            first = first != null ? first : puzzle;
        }
        if (first != null && seen != null && !seen.add(first)) {
            tally.countDropped(Tally.Filter.UNIQUE, records.size());
            return true;
        }
        return false;
    }
}
