package make24.table;

/**
 * A record's own fields, and which of them played a part. Records of one shape share an instance.
 *
 * @param numbersColumn the one column that held all the numbers, or {@link #NONE}
 * @param targetColumn the column that held the target, or {@link #NONE}
 * @param answerColumn the column that held the answer to check, or {@link #NONE}
 */
public record Shape(Columns columns, int numbersColumn, int targetColumn, int answerColumn) {
    public static final int NONE = -1;
}
