package make24.report.html;

import java.util.List;
import java.util.stream.Stream;
import make24.puzzle.Game;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Rules;

/** The rules in force, in words for a class. They are on every sheet, so they say nothing about its puzzles. */
final class Instructions {
    private Instructions() {}

    /** What an answer may do. */
    static String rules(Game game) {
        String numbers = switch (game.rules().numbers()) {
            case EVERY -> "Use each number exactly once";
            case ANY -> "Use any of the numbers, each at most once";
        };
        String faces = switch (game.cards()) {
            case RANKS -> "";
            case FACES_TEN -> " J, Q and K are worth 10.";
        };
        return numbers + ", with " + signs(game.operators()) + "." + faces + steps(game.rules(), game.operators());
    }

    /** What to do about a target that cannot be made. */
    static String ifImpossible(Rules rules, boolean grid) {
        if (grid) {
            return "Cross out the targets that cannot be made.";
        }
        return rules.countsNearestMiss() ? "Get as close as you can." : "If it cannot be done, write “no solution”.";
    }

    private static String signs(Operators operators) {
        List<String> signs = Stream.of(Operator.values())
                .filter(operators::allows)
                .map(operator -> Formula.signs(" " + operator.symbol() + " ").strip())
                .toList();
        return (operators == Operators.ALL ? "" : "only ")
                + String.join(" ", signs)
                + (signs.size() > 1 ? " and brackets" : "");
    }

    /** Nothing, where the operators cannot break the rule. */
    private static String steps(Rules rules, Operators operators) {
        boolean divides = operators.allows(Operator.DIVIDE);
        boolean subtracts = operators.allows(Operator.MINUS);
        String exact = divides ? " Every division must be exact." : "";
        return switch (rules.steps()) {
            case RATIONAL -> divides ? " Fractions are allowed." : "";
            case WHOLE -> exact;
            case NATURAL -> exact + (subtracts ? " No step may be negative." : "");
            case POSITIVE -> divides || subtracts ? " Every step must be a positive whole number." : "";
        };
    }
}
