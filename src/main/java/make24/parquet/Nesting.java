package make24.parquet;

import java.util.List;

/**
 * A field of a Parquet schema, as the cell that it stands for.
 *
 * <p>Parquet stores each leaf as a column, and each value with two levels. The definition level counts the optional
 * and repeated fields above it that are present, and the repetition level tells which list the value continues. For
 * an optional list of optional numbers, null is stored with definition 0, {@code []} with 1, and {@code [null, 7]}
 * with 2 and then 3; the 7 has repetition 1, and all others 0.
 */
public sealed interface Nesting {
    /** The lowest definition level at which this is not null. */
    int definition();

    /** The first of the consecutive columns that store this. */
    int firstColumn();

    /** The column after the last. */
    int endColumn();

    record Leaf(int definition, int firstColumn) implements Nesting {
        @Override
        public int endColumn() {
            return firstColumn + 1;
        }
    }

    record Struct(int definition, int firstColumn, int endColumn, List<String> names, List<Nesting> fields)
            implements Nesting {}

    /**
     * A list or a map. It is empty at its own definition level.
     *
     * @param repetition the repetition level of each member but the first
     * @param isMap whether each member is a struct of a key and a value
     */
    record Repeated(int definition, int repetition, Nesting member, boolean isMap) implements Nesting {
        @Override
        public int firstColumn() {
            return member.firstColumn();
        }

        @Override
        public int endColumn() {
            return member.endColumn();
        }
    }
}
