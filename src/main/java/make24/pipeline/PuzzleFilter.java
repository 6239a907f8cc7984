package make24.pipeline;

import java.io.IOException;
import make24.input.shared.Input;
import make24.layout.Layout;
import make24.layout.PuzzleReader;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.score.Tally;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Drops excluded and repeated puzzles as they are read, so the first occurrence stays and no other is solved. */
public final class PuzzleFilter {
    private final Input source;
    private final PuzzleReader reader;
    private final PuzzleSet excluded;
    private final @Nullable PuzzleSet seen;
    private final Tally tally = new Tally();
    private @Nullable Row first;

    /** The first row has been taken from the source already. */
    public PuzzleFilter(@Nullable Row first, Input source, Layout layout, PuzzleSet excluded, boolean unique) {
        this.first = first;
        this.source = source;
        this.reader = new PuzzleReader(layout);
        this.excluded = excluded;
        this.seen = unique ? new PuzzleSet() : null;
    }

    @Nullable
    Row next() throws IOException {
        Row row = first != null ? first : source.next();
        first = null;
        while (row != null
                && (seen != null || excluded.size() > 0)
                && drops(reader.read(row).puzzle())) {
            row = source.next();
        }
        return row;
    }

    /** The rows dropped so far. */
    public Tally tally() {
        return tally;
    }

    long charactersRead() {
        return source.charactersRead();
    }

    private boolean drops(@Nullable Puzzle puzzle) {
        if (puzzle != null && excluded.contains(puzzle)) {
            tally.countDropped("exclude");
            return true;
        }
        if (puzzle != null && seen != null && !seen.add(puzzle)) {
            tally.countDropped("unique");
            return true;
        }
        return false;
    }
}
