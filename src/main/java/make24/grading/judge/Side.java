package make24.grading.judge;

import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** The tokens on one side of an equals sign. */
public final class Side {
    private final Puzzle puzzle;
    private final Tokens tokens;
    private final int from;
    private final int to;
    private final int numerals;
    /** Whether two numerals stand side by side, as in a list. */
    private final boolean isList;

    private @Nullable Evaluation evaluation;

    public Side(Puzzle puzzle, Tokens tokens, int from, int to) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.from = from;
        this.to = to;
        int count = 0;
        boolean adjacent = false;
        for (int i = from; i < to; i++) {
            if (tokens.kind(i).isNumeral()) {
                adjacent |= i > from && tokens.kind(i - 1).isNumeral();
                count++;
            }
        }
        this.numerals = count;
        this.isList = adjacent;
    }

    static Side upToEquals(Puzzle puzzle, Tokens tokens, int from, int limit) {
        int to = from;
        while (to < limit && !tokens.is(to, TokenKind.EQUALS)) {
            to++;
        }
        return new Side(puzzle, tokens, from, to);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Tokens tokens() {
        return tokens;
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public int numerals() {
        return numerals;
    }

    /**
     * Whether an operator joins two numerals, or in a classroom game works on one. A quotient such as {@code 8/3} is
     * both this and a literal.
     */
    public boolean isCalculation() {
        return numerals == 1
                ? puzzle.classroom().isPlayed() && !isLiteral() && !isUnfinished()
                : numerals > 1 && !isList;
    }

    public boolean isLiteral() {
        return to == from + 1 ? numerals == 1 : from < to && Literal.end(tokens, from) == to;
    }

    /** Whether this could be a single operation, if its quotients are numbers. */
    public boolean isSimple() {
        if (numerals <= 2) {
            return true;
        }
        int operator = Literal.end(tokens, from);
        return tokens.kind(operator).isInfix() && Literal.end(tokens, operator + 1) == to;
    }

    /** Whether this ends on an operator, or inside brackets. */
    boolean isUnfinished() {
        int open = 0;
        for (int i = from; i < to; i++) {
            open += tokens.is(i, TokenKind.OPEN) ? 1 : tokens.is(i, TokenKind.CLOSE) ? -1 : 0;
        }
        return open > 0 || !tokens.kind(to - 1).endsOperand();
    }

    /** The number that this side spells, if it is one. */
    public @Nullable Fraction literal() {
        return isLiteral() ? Literal.value(tokens, from, to) : null;
    }

    /** Crosses off the numbers of this step, and says whether the hand had them all. */
    public boolean takeFrom(UnusedNumbers hand) {
        boolean isPlain = to == from + 3
                && tokens.is(from, TokenKind.NUMBER)
                && tokens.kind(from + 1).isInfix()
                && tokens.is(from + 2, TokenKind.NUMBER);
        if (!isPlain || hand instanceof ClassroomNumbers) {
            return Evaluation.ofStep(this, hand).numbersFit();
        }
        boolean hasFirst = hand.take(tokens.value(from));
        return hand.take(tokens.value(from + 2)) && hasFirst;
    }

    /** This side, evaluated with the puzzle's own numbers. */
    Evaluation evaluation() {
        if (evaluation == null) {
            evaluation = Evaluation.ofExpression(this);
        }
        return evaluation;
    }

    /**
     * The fraction in the hand that this quotient stands for, if any. Where the quotient's parts are in the hand as
     * well, the reading matters only after a division sign, and there the usual order of operations decides.
     */
    @Nullable
    Fraction fractionIn(UnusedNumbers hand) {
        Fraction fraction = numerals == 2 ? literal() : null;
        if (fraction == null || fraction.isWhole() || !hand.has(fraction)) {
            return null;
        }
        Fraction denominator = Literal.denominator(tokens, from, to);
        boolean hasParts = hand.has(Literal.numerator(tokens, from)) && hand.has(denominator);
        boolean tight = tokens.isGlued(to - 1) && tokens.isGlued(to - 2);
        boolean followsDivision = tokens.is(from - 1, TokenKind.DIVIDE) && tokens.is(to - 2, TokenKind.DIVIDE);
        if (followsDivision && !(tight && tokens.isSpaced(from))) {
            return tight && !hasParts ? fraction : null;
        }
        boolean reduced = denominator.isWhole() && denominator.numerator().equals(fraction.denominator());
        return reduced || !hasParts ? fraction : null;
    }

    /** Whether this has a power or the like, in a game of only the four operations. */
    public boolean hasForeignOperation() {
        for (int i = from; i < to; i++) {
            if (tokens.kind(i).objection != null) {
                return !puzzle.classroom().isPlayed();
            }
        }
        return false;
    }

    boolean has(TokenKind kind) {
        for (int i = from; i < to; i++) {
            if (tokens.is(i, kind)) {
                return true;
            }
        }
        return false;
    }
}
