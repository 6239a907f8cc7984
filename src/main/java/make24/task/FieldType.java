package make24.task;

import java.util.List;

/** How a report stores a field. The text of a value, or of a list's member, is its {@code toString}. */
public enum FieldType {
    /** Words, which may come from the input. */
    TEXT,
    /** An expression or an exact value, stored as text. */
    MATH,
    /** An {@link Integer}. */
    INTEGER,
    /** A {@link Double}. */
    DECIMAL,
    /** A {@link List} of expressions or steps, each stored as text. */
    MATH_LIST,
    /** A {@link List} of {@link Integer}s. */
    INTEGER_LIST
}
