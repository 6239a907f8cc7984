package make24.layout;

import java.util.List;
import make24.layout.path.ColumnFinder;
import make24.table.Columns;

/**
 * A record's own fields, and which of them played a part. Records of one shape share an instance.
 *
 * @param numberColumns the columns that held the numbers and nothing else; none if those were nested or in prose
 * @param targetColumn likewise for the target, or {@link #NONE}
 * @param answerColumn the column that held the answer to check, at any depth, or {@link #NONE}
 * @param samplesPath the keys, from a column's down, to the list of samples that one member has replaced; empty if
 *     there was none. The last column then counts the samples from 1.
 */
public record ColumnRoles(
        Columns columns, List<Integer> numberColumns, int targetColumn, int answerColumn, List<String> samplesPath) {
    public static final int NONE = ColumnFinder.NONE;

    /** Columns of which none played a part. */
    static ColumnRoles none(Columns columns) {
        return new ColumnRoles(columns, List.of(), NONE, NONE, List.of());
    }

    /** The one column that held all the numbers, or {@link #NONE}. */
    public int numbersColumn() {
        return numberColumns.size() == 1 ? numberColumns.get(0) : NONE;
    }
}
