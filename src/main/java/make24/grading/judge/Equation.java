package make24.grading.judge;

import java.util.ArrayList;
import java.util.List;
import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/** An unbroken stretch of arithmetic, such as {@code 24 = (1 + 3) * 6 = 4 * 6 = 24}, or a number alone. */
public final class Equation implements Statement {
    /** Room for the largest puzzle written in LaTeX. It also bounds the size of any value. */
    private static final int MAX_LENGTH = 5_000;

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final int from;
    private final int to;
    /** Null until they are asked for, as most equations in a search are numbers that nothing looks at. */
    private Side @Nullable [] sides;

    private @Nullable Side answer;

    private Equation(Puzzle puzzle, Tokens tokens, int from, int to) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.from = from;
        this.to = to;
    }

    /**
     * The equation that the tokens are, if they hold nothing else but a label and a full stop. This is the usual
     * answer, and it leaves no punctuation to settle and no statement to choose.
     */
    public static @Nullable Equation sole(Puzzle puzzle, Tokens tokens) {
        int from = tokens.cue(0).isLabel() && tokens.is(1, TokenKind.COLON) ? 2 : 0;
        int to = tokens.is(tokens.limit() - 1, TokenKind.STOP) ? tokens.limit() - 1 : tokens.limit();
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
    public static List<Equation> all(Puzzle puzzle, Tokens tokens) {
        return before(puzzle, tokens, tokens.limit(), true);
    }

    /** The equations before a token that starts a line. {@code opensText} is false if more tokens may be put in front. */
    public static List<Equation> before(Puzzle puzzle, Tokens tokens, int limit, boolean opensText) {
        List<Equation> equations = new ArrayList<>();
        for (int from = tokens.first(); from < limit; ) {
            if (tokens.kind(from).isArithmetic()) {
                int to = from + 1;
                while (tokens.kind(to).isArithmetic() && !startsAnother(tokens, from, to, opensText)) {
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
    private static boolean startsAnother(Tokens tokens, int from, int at, boolean opensText) {
        if (!tokens.kind(at).startsOperand() || !tokens.kind(at - 1).endsOperand() || !tokens.isSpaced(at)) {
            return false;
        }
        boolean listed = at == from + 1
                && (from > tokens.first() || !opensText)
                && tokens.kind(at).isNumeral();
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

    public boolean isSpelledAs(Equation other) {
        return to - from == other.to - other.from && tokens.text(from, to).equals(tokens.text(other.from, other.to));
    }

    /** Whether this is one token, and so no calculation. */
    public boolean isLone() {
        return to == from + 1;
    }

    /** Whether an equals sign stands between two sides. */
    public boolean hasResult() {
        return !isLone() && sides().length > 1;
    }

    /** The sides in order, which the caller must not change. */
    public Side[] sides() {
        if (sides == null) {
            sides = split();
        }
        return sides;
    }

    private Side[] split() {
        // A spreadsheet's formula starts with "=", and one that was cut off may end with it.
        int start = tokens.is(from, TokenKind.EQUALS) ? from + 1 : from;
        int end = start < to && tokens.is(to - 1, TokenKind.EQUALS) ? to - 1 : to;
        int count = 1;
        for (int i = start; i < end; i++) {
            count += tokens.is(i, TokenKind.EQUALS) ? 1 : 0;
        }
        Side[] parts = new Side[count];
        for (int i = 0; i < count; i++) {
            parts[i] = Side.upToEquals(puzzle, tokens, start, end);
            start = parts[i].to() + 1;
        }
        return parts;
    }

    private Side lastSide() {
        return sides()[sides().length - 1];
    }

    /** Whether the answer has too many numbers to be a part of another. */
    public boolean hasFullSize() {
        Side side = answer();
        boolean hasEnough = side.numerals() >= puzzle.size() && (puzzle.size() == 2 || !side.isSimple());
        return side.isCalculation() && hasEnough;
    }

    public boolean isTooLong() {
        return tokens.end(to - 1) - tokens.start(from) > MAX_LENGTH;
    }

    /** The side that is the answer if this equation is: the first that is complete, or else that is not a result. */
    public Side answer() {
        if (answer == null) {
            answer = chooseAnswer();
        }
        return answer;
    }

    private Side chooseAnswer() {
        Side[] all = sides();
        Side first = all[0];
        if (all.length == 1 || (all.length == 2 && all[1].to() == all[1].from() + 1)) {
            return first;
        }
        if (puzzle.rules().usesEveryNumber()) {
            for (Side side : all) {
                if (isComplete(side)) {
                    return side;
                }
            }
        }
        // In 8 / 2 = 4 * 6 = 24 the quotient is a calculation, but in 2/3 = 2 * (1/3) it is the result.
        boolean resultFirst = first.isLiteral() && (all.length == 2 || !first.isCalculation());
        return resultFirst && all[1].numerals() > (all[1].isLiteral() ? first.numerals() : 0) ? all[1] : first;
    }

    @Override
    public boolean hasPuzzleNumbers() {
        return isComplete(answer());
    }

    private boolean isComplete(Side side) {
        int fewest = puzzle.rules().usesEveryNumber() && !puzzle.classroom().isPlayed() ? puzzle.size() : 1;
        return side.numerals() >= fewest && !isTooLong() && side.evaluation().isComplete();
    }

    /** The value that the writer gives the answer, if any. */
    private @Nullable Fraction statedResult() {
        if (!hasResult() || isTooLong()) {
            return null;
        }
        return (lastSide() == answer() ? sides()[0] : lastSide()).literal();
    }

    @Override
    public boolean statesTarget() {
        return puzzle.exactTarget().equals(statedResult());
    }

    /** Whether the writer gives the answer a value that is not the target. */
    public boolean concedes() {
        Fraction stated = statedResult();
        return stated != null && !stated.equals(puzzle.exactTarget());
    }

    /** Whether this is one expression, with at most "= target" after it. */
    public boolean isBare() {
        int end = answer().to();
        boolean endsInTarget = sides().length == 2
                && end < to
                && Characters.narrow(tokens.firstCharacter(end)) == '='
                && statesTarget()
                && (lastSide().numerals() == 1 || !puzzle.isWhole());
        return answer().from() == from && (end == to || endsInTarget);
    }

    /** Whether this could be the start of an expression with the puzzle's numbers, but is not all of one. */
    public boolean isBeginning() {
        Side side = answer();
        if (side.isUnfinished()) {
            return side.to() == to;
        }
        if (hasResult() || isTooLong() || hasPuzzleNumbers()) {
            return false;
        }
        if (side.evaluation().numbersFit()) {
            return true;
        }
        // The last number may have lost digits.
        boolean restFits = tokens.is(to - 1, TokenKind.NUMBER)
                && new Side(puzzle, tokens, side.from(), to - 1).evaluation().numbersFit();
        for (int i = 0; restFits && i < puzzle.size(); i++) {
            String number = puzzle.exactNumber(i).toString();
            if (number.startsWith(tokens.digits(to - 1)) && !number.equals(tokens.digits(to - 1))) {
                return true;
            }
        }
        return false;
    }

    /** This equation without working that may have been cut off, as in {@code 3 * 9 - 3 = 27 -}. */
    public Equation withoutUnfinishedWorking() {
        Side last = lastSide();
        if (last == answer() || last.isLiteral() || isTooLong()) {
            return this;
        }
        Equation shorter = new Equation(puzzle, tokens, from, last.from() - 1);
        boolean goesOnFromResult = shorter.statedResult() != null
                || (tokens.kind(last.from()).isNumeral()
                        && tokens.value(last.from()).equals(puzzle.exactTarget()));
        return last.isUnfinished() || (hasFullSize() && !goesOnFromResult) ? shorter : this;
    }

    @Override
    public Judgement judge() {
        if (isTooLong()) {
            return Judgement.unreadable("the answer is longer than " + MAX_LENGTH + " characters");
        }
        Judgement judgement = answer().evaluation().judge();
        for (Side side : sides()) {
            if (side != answer() && judgement.fault() != Fault.UNREADABLE && !side.isLiteral()) {
                judgement = withWorking(judgement, side, side != lastSide());
            }
        }
        return judgement;
    }

    /**
     * Working may restate a solution, and round on the way to its result. If it goes on to another value, as in {@code
     * 4 * 6 = 24 + 1}, it is no solution.
     */
    private Judgement withWorking(Judgement judgement, Side side, boolean resultFollows) {
        Judgement working = side.evaluation().faults();
        if (working.fault() == Fault.UNREADABLE) {
            return working;
        }
        if (side.evaluation().isTooLarge() && judgement.fault() == Fault.NONE) {
            return new Judgement(Fault.TOO_LARGE, judgement.value(), "the working is too large to compute");
        }
        boolean departs = working.value() == null || !working.value().equals(judgement.value());
        boolean rounds = resultFollows && side.has(TokenKind.DECIMAL) && statesTarget();
        return judgement.fault() == Fault.NONE && departs && !rounds
                ? Judgement.unreadable("the sides of \"=\" are different calculations")
                : judgement;
    }
}
