package make24.layout;

import java.util.List;
import make24.layout.number.PuzzlePattern;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about where the puzzles are. A column is a name, a position from 1, or a path into either.
 *
 * @param numbers the numbers' columns; empty to find them by name
 * @param patterns what finds a puzzle in the prose of the numbers' column
 * @param answer the column to check, if answers are being checked
 */
public record LayoutOptions(
        Game game,
        List<String> numbers,
        List<PuzzlePattern> patterns,
        Target target,
        @Nullable String answer) {

    /** Options that leave everything to the columns' names. */
    public static LayoutOptions of(Game game) {
        return new LayoutOptions(game, List.of(), List.of(), new Target.Usual(), null);
    }

    /** Where the target comes from. */
    public sealed interface Target {
        /** A column named target or goal, else 24 where that is safe to assume. */
        record Usual() implements Target {}

        /** One for all rows. */
        record Fixed(Fraction value) implements Target {}

        /** Each of these in turn, for the {@link Row#copy copies} of a row. */
        record Each(Range range) implements Target {}

        /** All of these at once. A row's puzzle stands for its hand, and has the lowest. */
        record All(Range range) implements Target {}

        /** The last of each row's numbers. */
        record Last() implements Target {}

        /** This column. */
        record InColumn(String column) implements Target {}
    }

    public Rules rules() {
        return game.rules();
    }

    /** The targets, if they are a range. */
    public @Nullable Range targets() {
        return target instanceof Target.Each each
                ? each.range()
                : target instanceof Target.All all ? all.range() : null;
    }

    boolean patternsGiveTarget() {
        for (PuzzlePattern pattern : patterns) {
            if (pattern.hasTarget()) {
                return true;
            }
        }
        return false;
    }

    /** How many times each row is read, as {@link Row#asCopy} numbers them. */
    public int copies() {
        return target instanceof Target.Each each
                ? each.range().high() - each.range().low() + 1
                : 1;
    }

    public LayoutOptions withTarget(Target other) {
        return new LayoutOptions(game, numbers, patterns, other, answer);
    }

    public LayoutOptions withAnswer(@Nullable String other) {
        return new LayoutOptions(game, numbers, patterns, target, other);
    }

    LayoutOptions withNumbers(List<String> columns, List<PuzzlePattern> others) {
        return new LayoutOptions(game, columns, others, target, answer);
    }
}
