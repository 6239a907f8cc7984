package make24.puzzle;

import java.util.List;

/**
 * How all puzzles of a run are played and spelled.
 *
 * @param fractions whether numbers and targets may be fractions
 */
public record Game(Rules rules, Operators operators, Cards cards, boolean fractions, Classroom classroom) {
    /**
     * Checks that the parts go together.
     *
     * @throws IllegalArgumentException with a message for the user, if they do not
     */
    public Game {
        if (classroom.isPlayed() && (!rules.usesEveryNumber() || rules.steps() != Rules.Steps.RATIONAL || fractions)) {
            throw new IllegalArgumentException("this game is played with standard rules and whole numbers, not with "
                    + (fractions ? "fractions" : rules + " rules"));
        }
    }

    /** With every operator, the usual cards and whole numbers. */
    public static Game of(Rules rules) {
        return new Game(rules, Operators.ALL, Cards.RANKS, false, Classroom.NONE);
    }

    /**
     * A puzzle of this game.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the game excludes it
     */
    public Puzzle puzzle(int target, int... numbers) {
        return (classroom.isPlayed() ? Puzzle.of(classroom, target, numbers) : Puzzle.of(rules, target, numbers))
                .with(operators);
    }

    /**
     * A puzzle of this game whose numbers and target may be fractions, unless it is a classroom game.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the game excludes it
     */
    public Puzzle puzzle(Fraction target, List<Fraction> numbers) {
        Puzzle puzzle = Puzzle.of(rules, target, numbers).with(operators);
        if (!classroom.isPlayed()) {
            return puzzle;
        }
        if (!puzzle.isWhole()) {
            throw new IllegalArgumentException("this game takes whole numbers");
        }
        return puzzle(
                puzzle.target(),
                numbers.stream().mapToInt(Fraction::intValueExact).toArray());
    }

    /** As in "standard rules, only +-". */
    @Override
    public String toString() {
        return rules + " rules" + (operators == Operators.ALL ? "" : ", only " + operators)
                + (cards == Cards.RANKS ? "" : ", faces worth 10")
                + (classroom.isPlayed() ? ", " + classroom : "");
    }
}
