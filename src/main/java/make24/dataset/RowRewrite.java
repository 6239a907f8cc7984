package make24.dataset;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import make24.layout.LayoutOptions;
import make24.layout.path.LayoutException;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Changes a file's rows before their puzzles are read, as by adding the columns of its folders. */
public interface RowRewrite {
    /** The columns of a changed row that had those of its file. */
    Columns columns();

    /** Where the puzzle and the answer are in the changed rows. */
    default LayoutOptions layout(LayoutOptions given) {
        return given;
    }

    /** Where the puzzles come from, for the summary; null if they are in the file's own rows. */
    default @Nullable String description() {
        return null;
    }

    /** What gives the rows that one row becomes. For one thread. */
    Function<Row, List<Row>> newRewriter();

    /** Makes the rewrite for each file, from what the file starts with. */
    interface Factory {
        RowRewrite forFile(Columns columns, List<Row> firstRows) throws LayoutException, IOException;
    }
}
