package make24.report.html;

import java.util.List;
import java.util.stream.Stream;
import make24.puzzle.Allowance;
import make24.puzzle.Cards;
import make24.puzzle.Classroom;
import make24.puzzle.Game;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Rules;
import make24.spelling.Words;
import make24.task.Label;

/** The rules in force, in words for a class. They leave out what applies to no puzzle on the page. */
final class Instructions {
    private Instructions() {}

    /** What an answer may do. */
    static String rules(Game game, List<PageRow> rows) {
        String numbers = switch (game.rules().numbers()) {
            case EVERY -> "Use each number exactly once";
            case ANY -> "Use any of the numbers, each at most once";
        };
        String order = game.classroom().inOrder() ? ", in the order given" : "";
        boolean faces = game.cards() == Cards.FACES_TEN && rows.stream().anyMatch(PageRow::hasFaceCard);
        return numbers + order + ", with " + signs(game.operators(), game.classroom()) + "."
                + extras(game.classroom())
                + (faces ? " J, Q and K are worth 10." : "")
                + steps(game.rules(), game.operators());
    }

    /** What to do about a target that cannot be made, with a space before it. Empty if all can be. */
    static String ifImpossible(Rules rules, List<PageRow> rows, boolean grid) {
        if (rows.stream().anyMatch(row -> row.label() == Label.NO_SOLUTION)) {
            if (grid) {
                return " Cross out the targets that cannot be made.";
            }
            return rules.countsNearestMiss()
                    ? " Get as close as you can."
                    : " If it cannot be done, write “no solution”.";
        }
        boolean undecided = rows.stream().anyMatch(row -> !row.isSolved() && row.label() != Label.INVALID);
        return undecided ? " Some targets may be impossible." : "";
    }

    private static String signs(Operators operators, Classroom classroom) {
        List<String> signs = Stream.of(Operator.values())
                .filter(operators::allows)
                .map(operator -> Formula.signs(" " + operator.symbol() + " ").strip())
                .toList();
        boolean plain = classroom.allowed().isEmpty();
        return (operators != Operators.ALL && plain ? "only " : "")
                + String.join(" ", signs)
                + (signs.size() > 1 || !plain ? " and brackets" : "");
    }

    private static String extras(Classroom classroom) {
        List<String> extras =
                classroom.allowed().stream().map(Instructions::example).toList();
        return extras.isEmpty() ? "" : " You may also use " + Words.and(extras) + ".";
    }

    private static String example(Allowance allowance) {
        return switch (allowance) {
            case JOINS -> "joined digits (1 and 2 make 12)";
            case DECIMALS -> "decimal points (.5)";
            case NEGATION -> "negation (−3)";
            case POWERS -> "powers (2³ = 8)";
            case ROOTS -> "square roots (√9 = 3)";
            case FACTORIALS -> "factorials (4! = 4 × 3 × 2 × 1)";
            case DOUBLE_FACTORIALS -> "double factorials (5!! = 5 × 3 × 1)";
        };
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
