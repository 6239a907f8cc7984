package make24.table;

/** What a typed file declares about its columns. Only a writer of the same format looks inside. */
public interface ColumnTypes {
    /** These types, and that of one more column: whole numbers, or else text. */
    ColumnTypes plus(String name, boolean isWhole);
}
