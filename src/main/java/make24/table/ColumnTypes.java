package make24.table;

import org.jspecify.annotations.Nullable;

/** What a typed file declares about its columns. Only a writer of the same format looks inside. */
public interface ColumnTypes {
    /** These types, and that of one more column: whole numbers, or else text. */
    ColumnTypes plus(String name, boolean isWhole);

    /**
     * The types of a table of {@code width} columns that has this file's rows and another's. These columns come first,
     * and the other's go to these places. Null if the other file is of another format.
     */
    @Nullable
    ColumnTypes joinedWith(ColumnTypes other, int[] places, int width);
}
