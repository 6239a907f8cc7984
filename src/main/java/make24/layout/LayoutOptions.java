package make24.layout;

import java.util.List;
import make24.puzzle.Rules;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about where the puzzles are. A column is a name or a position from 1.
 *
 * @param numbers the numbers' columns; empty to find them by name
 * @param answer the column to check, if answers are being checked
 */
public record LayoutOptions(
        Rules rules,
        List<String> numbers,
        Target target,
        @Nullable String answer) {
    /** Where the target comes from. */
    public sealed interface Target {
        /** A column named target or goal, else 24 where that is safe to assume. */
        record Usual() implements Target {}

        /** One for all rows. */
        record Fixed(int value) implements Target {}

        /** The last of each row's numbers. */
        record Last() implements Target {}

        /** This column. */
        record InColumn(String column) implements Target {}
    }
}
