package make24.grading;

import java.util.ArrayList;
import java.util.List;
import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** An unbroken stretch of arithmetic, such as {@code 24 = (1 + 3) * 6 = 4 * 6 = 24}, or a number alone. */
final class Equation implements Statement {
    /** Room for the largest puzzle written in LaTeX. It also bounds the size of any value. */
    private static final int MAX_LENGTH = 5_000;

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final int from;
    private final int to;
    private final List<Side> sides = new ArrayList<>(2);
    private @Nullable Side answer;

    private Equation(Puzzle puzzle, Tokens tokens, int from, int to) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.from = from;
        this.to = to;
        // A spreadsheet's formula starts with "=", and one that was cut off may end with it.
        int start = tokens.is(from, TokenKind.EQUALS) ? from + 1 : from;
        for (int i = start; i <= to; i++) {
            if (i == to ? start < to || sides.isEmpty() : tokens.is(i, TokenKind.EQUALS)) {
                sides.add(new Side(tokens, start, i));
                start = i + 1;
            }
        }
    }

    /**
     * The equation that the tokens are, if they hold nothing else but a label and a full stop. This is the usual
     * answer, and it leaves no punctuation to settle and no statement to choose.
     */
    static @Nullable Equation sole(Puzzle puzzle, Tokens tokens) {
        int from = tokens.cue(0).isLabel() && tokens.is(1, TokenKind.COLON) ? 2 : 0;
        int to = tokens.is(tokens.size() - 1, TokenKind.STOP) ? tokens.size() - 1 : tokens.size();
        int result = to - 2 > from && tokens.is(to - 2, TokenKind.EQUALS) && tokens.is(to - 1, TokenKind.NUMBER)
                ? to - 2
                : to;
        TokenKind previous = TokenKind.END;
        for (int i = from; i < result; i++) {
            TokenKind kind = tokens.kind(i);
            if (!kind.isArithmetic()
                    || kind.objection != null
                    || kind == TokenKind.EQUALS
                    || (previous.endsOperand() && kind.startsOperand())) {
                return null;
            }
            previous = kind;
        }
        return tokens.kind(from).startsOperand() && previous.endsOperand()
                ? new Equation(puzzle, tokens, from, to)
                : null;
    }

    /** Every equation among settled tokens, in order. */
    static List<Equation> all(Puzzle puzzle, Tokens tokens) {
        List<Equation> equations = new ArrayList<>();
        for (int from = 0; from < tokens.size(); ) {
            if (tokens.kind(from).isArithmetic()) {
                int to = from + 1;
                while (tokens.kind(to).isArithmetic() && !startsAnother(tokens, from, to)) {
                    to++;
                }
                equations.add(new Equation(puzzle, tokens, from, to));
                from = to;
            } else {
                from++;
            }
        }
        return equations;
    }

    /** Whether a space between two operands parts them, as it does after a result, at markup, and in a list. */
    private static boolean startsAnother(Tokens tokens, int from, int at) {
        if (!tokens.kind(at).startsOperand() || !tokens.kind(at - 1).endsOperand() || !tokens.isSpaced(at)) {
            return false;
        }
        boolean listed = at == from + 1 && from > 0 && tokens.kind(at).isNumeral();
        return listed || tokens.isSetApart(at) || Literal.endsResult(tokens, at - 1);
    }

    @Override
    public int from() {
        return from;
    }

    @Override
    public int to() {
        return to;
    }

    List<Side> sides() {
        return sides;
    }

    /** Whether the answer has too many numbers to be a part of another. */
    boolean hasFullSize() {
        Side side = answer();
        return side.numerals() >= puzzle.size() && side.isCalculation() && (puzzle.size() == 2 || !side.isSimple());
    }

    boolean isTooLong() {
        return tokens.end(to - 1) - tokens.start(from) > MAX_LENGTH;
    }

    /** The side that is the answer if this equation is: the first that is complete, or else that is not a result. */
    Side answer() {
        if (answer == null) {
            answer = chooseAnswer();
        }
        return answer;
    }

    private Side chooseAnswer() {
        Side first = sides.get(0);
        if (sides.size() == 1
                || (sides.size() == 2 && sides.get(1).to() == sides.get(1).from() + 1)) {
            return first;
        }
        if (puzzle.rules().usesEveryNumber()) {
            for (Side side : sides) {
                if (isComplete(side)) {
                    return side;
                }
            }
        }
        // In 8 / 2 = 4 * 6 = 24 the quotient is a calculation, but in 2/3 = 2 * (1/3) it is the result.
        boolean resultFirst = first.isLiteral() && (sides.size() == 2 || !first.isCalculation());
        return resultFirst && sides.get(1).numerals() > (sides.get(1).isLiteral() ? first.numerals() : 0)
                ? sides.get(1)
                : first;
    }

    /** Whether the answer has exactly the numbers that a solution needs. Its value plays no part. */
    boolean isComplete() {
        return isComplete(answer());
    }

    private boolean isComplete(Side side) {
        int fewest = puzzle.rules().usesEveryNumber() ? puzzle.size() : 1;
        return side.numerals() >= fewest
                && !isTooLong()
                && side.evaluate(puzzle).isComplete();
    }

    /** The value that the writer gives the answer, if any. */
    @Nullable
    Fraction statedResult() {
        if (sides.size() == 1 || isTooLong()) {
            return null;
        }
        Side last = sides.get(sides.size() - 1);
        return (last.equals(answer()) ? sides.get(0) : last).literal();
    }

    boolean statesTarget() {
        return puzzle.exactTarget().equals(statedResult());
    }

    /** Whether the writer gives the answer a value that is not the target. */
    boolean concedes() {
        Fraction stated = statedResult();
        return stated != null && !stated.equals(puzzle.exactTarget());
    }

    /** Whether this has only some of the numbers, and no result. */
    boolean isPart() {
        return sides.size() == 1 && answer().numerals() < puzzle.size();
    }

    /** Whether this may be meant as no answer: it is a part, misses by its own account, or breaks the rules. */
    boolean isTentative() {
        return isPart() || concedes() || answer().isForbidden();
    }

    Grade grade() {
        if (isTooLong()) {
            return Grade.unreadable("the answer is longer than " + MAX_LENGTH + " characters");
        }
        Grade grade = answer().evaluate(puzzle).grade();
        for (int i = 0; i < sides.size() && grade.verdict() != Verdict.UNREADABLE; i++) {
            Side side = sides.get(i);
            if (side.from() != answer().from() && !side.isLiteral()) {
                grade = withWorking(grade, side, i < sides.size() - 1);
            }
        }
        return grade;
    }

    /**
     * Working may restate a solution, and round on the way to its result. If it goes on to another value, as in {@code
     * 4 * 6 = 24 + 1}, it is no solution.
     */
    private Grade withWorking(Grade grade, Side side, boolean resultFollows) {
        Grade working = side.evaluate(puzzle).faults();
        if (working.verdict() == Verdict.UNREADABLE) {
            return working;
        }
        boolean departs = working.value() == null || !working.value().equals(grade.value());
        boolean rounds = resultFollows && side.has(TokenKind.DECIMAL) && statesTarget();
        return grade.verdict() == Verdict.CORRECT && departs && !rounds
                ? Grade.unreadable("the sides of \"=\" are different calculations")
                : grade;
    }
}
