package make24.puzzle;

/**
 * How all puzzles of a run are played and spelled.
 *
 * @param fractions whether numbers and targets may be fractions
 */
public record Game(Rules rules, Operators operators, Cards cards, boolean fractions) {
    /** With every operator, the usual cards and whole numbers. */
    public static Game of(Rules rules) {
        return new Game(rules, Operators.ALL, Cards.RANKS, false);
    }

    /** As in "standard rules, only +-". */
    @Override
    public String toString() {
        return rules + " rules" + (operators == Operators.ALL ? "" : ", only " + operators)
                + (cards == Cards.RANKS ? "" : ", faces worth 10");
    }
}
