package make24.layout;

import java.util.List;
import make24.table.Columns;

/**
 * A record's own fields, and which of them played a part. Records of one shape share an instance.
 *
 * @param numberColumns the columns that held the numbers
 * @param targetColumn the column that held the target, or {@link #NONE}
 * @param answerColumn the column that held the answer to check, or {@link #NONE}
 */
public record ColumnRoles(Columns columns, List<Integer> numberColumns, int targetColumn, int answerColumn) {
    public static final int NONE = -1;

    /** The one column that held all the numbers, or {@link #NONE}. */
    public int numbersColumn() {
        return numberColumns.size() == 1 ? numberColumns.get(0) : NONE;
    }
}
