package make24.table;

/** What a typed file declares about its columns. Only a writer of the same format looks inside. */
public interface ColumnTypes {}
