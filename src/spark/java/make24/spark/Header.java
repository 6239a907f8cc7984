package make24.spark;

import java.io.Serializable;
import java.util.List;
import make24.table.Columns;

/**
 * The columns of an input, in a form that can be sent to executors.
 *
 * @param surplusFrom the first of the columns that only rows with too many cells reach
 * @param surplusTo the column after the last of those
 */
record Header(List<String> names, boolean headerless, int surplusFrom, int surplusTo) implements Serializable {
    Columns columns() {
        return headerless ? Columns.headerless(names.size()) : Columns.named(names);
    }

    boolean isSurplus(int column) {
        return column >= surplusFrom && column < surplusTo;
    }
}
