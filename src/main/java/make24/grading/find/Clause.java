package make24.grading.find;

import java.util.ArrayList;
import java.util.List;
import make24.grading.text.Cue;
import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** The words between two punctuation marks, or between one and a calculation. Each test is of the whole clause. */
record Clause(Puzzle puzzle, Tokens tokens, int from, int to) {
    /** The most tokens that are read as one clause. It keeps the time linear. */
    static final int LONGEST = 60;

    /** The clause that starts here. It goes on past a colon, so a field's name stays with its value. */
    static Clause startingAt(Puzzle puzzle, Tokens tokens, int from) {
        int to = from;
        while (to < from + LONGEST && !ends(tokens, to)) {
            to++;
        }
        return new Clause(puzzle, tokens, from, to);
    }

    /** The clause that leads up to this token. A colon, "is" or a heading may end it on an earlier line. */
    static Clause leadingTo(Puzzle puzzle, Tokens tokens, int token) {
        int to = token;
        while (tokens.is(to - 1, TokenKind.BREAK) || tokens.is(to - 1, TokenKind.BULLET)) {
            to--;
        }
        boolean isLinked = tokens.is(to - 1, TokenKind.COLON)
                || tokens.cue(to - 1) == Cue.IS
                || tokens.cue(to - 1).isLabel();
        to = isLinked ? to : token;
        int from = to;
        // An earlier calculation ends in an operand, a sign and an operand.
        while (from > to - LONGEST && !ends(tokens, from - 1) && !startsCalculation(tokens, from - 3)) {
            from--;
        }
        return new Clause(puzzle, tokens, from, to);
    }

    private static boolean ends(Tokens tokens, int i) {
        TokenKind kind = tokens.kind(i);
        if (kind == TokenKind.COMMA) {
            boolean listGoesOn =
                    tokens.kind(tokens.cue(i + 1) == Cue.FILLER ? i + 2 : i + 1).isNumeral();
            return !(tokens.kind(i - 1).isNumeral() && listGoesOn);
        }
        return (kind.endsClause() && kind != TokenKind.COLON)
                || tokens.cue(i) == Cue.BUT
                || startsCalculation(tokens, i);
    }

    /** A quotient or a negative number in a list of the puzzle's numbers is no calculation. */
    private static boolean startsCalculation(Tokens tokens, int i) {
        TokenKind next = tokens.kind(i + 1);
        return tokens.kind(i).endsOperand()
                && (next.isInfix() || next == TokenKind.EQUALS)
                && !(next == TokenKind.DIVIDE && tokens.isGlued(i + 1))
                && !(next == TokenKind.MINUS && tokens.isSpaced(i + 1) && tokens.isGlued(i + 2));
    }

    boolean has(Cue cue) {
        return lastIndexOf(cue) >= from;
    }

    /** Before the clause, if it has no such word. */
    private int lastIndexOf(Cue cue) {
        for (int i = to - 1; i >= from; i--) {
            if (tokens.cue(i) == cue) {
                return i;
            }
        }
        return from - 1;
    }

    /** Whether every word is listed, and the clause is neither a guess nor a question. */
    boolean isKnown() {
        return !has(Cue.UNKNOWN) && !has(Cue.HEDGE) && !tokens.is(to, TokenKind.QUESTION);
    }

    /** Whether this clause has only words that say nothing, such as "wait" or "hmm". */
    boolean saysNothing() {
        for (int i = from; i < to; i++) {
            if (tokens.cue(i) != Cue.FILLER) {
                return false;
            }
        }
        return true;
    }

    /** The label that this clause puts on what follows, as in "the answer is"; {@link Cue#NONE} if it has none. */
    Cue label() {
        int noun = Math.max(lastIndexOf(Cue.ANSWER), lastIndexOf(Cue.SOLUTION));
        if (noun < from || has(Cue.CHECK) || has(Cue.HEDGE)) {
            return Cue.NONE;
        }
        Clause link = new Clause(puzzle, tokens, noun + 1, to);
        boolean isLinked = link.from == to || link.has(Cue.IS) || tokens.is(to - 1, TokenKind.COLON);
        return isLinked && link.isKnown() ? tokens.cue(noun) : Cue.NONE;
    }

    /** Whether this clause denies the statement before it, as "that is wrong", "not 24" or "valid: false" do. */
    boolean deniesEarlier() {
        if (!isKnown()) {
            return false;
        }
        boolean leadsOn = tokens.is(to - 1, TokenKind.COLON)
                || tokens.is(to - 1, TokenKind.OPEN)
                || startsCalculation(tokens, to);
        if (leadsOn) {
            return has(Cue.RETRACTION);
        }
        boolean isNegated = negations() % 2 == 1;
        if (findsFault() || !isNegated) {
            return findsFault() && !isNegated;
        }
        // A negation must stand alone, as in "it does not", or be of the answer. "No problem" is neither.
        boolean isBare = (tokens.cue(to - 1).isNegation() && !tokens.is(to - 2, TokenKind.COLON))
                || tokens.cue(to - 2) == Cue.NOT;
        return (isBare || has(Cue.GOOD) || has(Cue.ANSWER) || has(Cue.SOLUTION) || mentionsTarget())
                && !has(Cue.IMPOSSIBLE)
                && numbers().isEmpty();
    }

    /** Whether this clause speaks of a fault, and does not merely negate. */
    boolean findsFault() {
        return has(Cue.BAD) || has(Cue.RETRACTION) || has(Cue.UNLIKE);
    }

    /** Whether this clause denies or extends the statement after it, as "wrong answer:" or "half of" do. */
    boolean spoilsLater() {
        boolean denies = has(Cue.BAD) != (has(Cue.NOT) || has(Cue.CANNOT)) && !has(Cue.NO) && !has(Cue.IMPOSSIBLE);
        boolean followsCalculation = tokens.kind(from - 1).isArithmetic() && to > from + 1;
        return from < to && ((denies && isKnown() && !followsCalculation) || tokens.cue(to - 1) == Cue.PART_OF);
    }

    /** Whether this clause is one more operation on the statement before it, as "squared" or "then add 5" are. */
    boolean extendsEarlier() {
        int sign = from;
        while (sign < to && (tokens.cue(sign) == Cue.FILLER || tokens.cue(sign) == Cue.THEN)) {
            sign++;
        }
        TokenKind symbol = tokens.is(sign, TokenKind.WORD) ? tokens.cue(sign).symbol : tokens.kind(sign);
        boolean operates = tokens.cue(sign) == Cue.EXTENSION || (symbol != null && symbol.isInfix() && sign + 1 < to);
        return sign < to && operates && to <= sign + 2 && isKnown();
    }

    /** Whether this clause asserts that the puzzle has no solution. A refusal or a guess does not. */
    boolean claimsNoSolution() {
        boolean cannotMake = has(Cue.CANNOT) && (has(Cue.MAKE) || has(Cue.YIELDS)) && mentionsTarget();
        int core = cannotMake ? lastIndexOf(Cue.CANNOT) : lastIndexOf(Cue.IMPOSSIBLE);
        if (core < from || has(Cue.HEDGE) || tokens.is(to, TokenKind.QUESTION)) {
            return false;
        }
        boolean isNegated = new Clause(puzzle, tokens, from, core).negations() > 0
                || (tokens.is(to - 2, TokenKind.COLON) && tokens.cue(to - 1).isNegation());
        List<Fraction> named = numbers();
        List<Fraction> hand = new ArrayList<>(puzzle.exactNumbers());
        hand.removeAll(List.of(puzzle.exactTarget()));
        return !isNegated && (named.isEmpty() || (hand.containsAll(named) && named.containsAll(hand)));
    }

    private int negations() {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += tokens.cue(i).isNegation() ? 1 : 0;
        }
        return count;
    }

    private boolean mentionsTarget() {
        return has(Cue.TARGET) || allNumbers().contains(puzzle.exactTarget());
    }

    /** The numbers that are named, other than the target. */
    private List<Fraction> numbers() {
        List<Fraction> numbers = allNumbers();
        numbers.removeAll(List.of(puzzle.exactTarget()));
        return numbers;
    }

    private List<Fraction> allNumbers() {
        List<Fraction> numbers = new ArrayList<>();
        for (int i = from, end; i < to; i = Math.max(end, i + 1)) {
            end = Literal.bareEnd(tokens, i);
            // In "these 4 numbers" the numeral only counts.
            boolean counts = tokens.is(i, TokenKind.NUMBER)
                    && tokens.detail(i) == puzzle.size()
                    && tokens.cue(end) == Cue.NUMBERS;
            Fraction number = end > i && !counts && tokens.end(end - 1) - tokens.start(i) < LONGEST
                    ? Literal.value(tokens, i, end)
                    : null;
            if (number != null) {
                numbers.add(number);
            }
        }
        return numbers;
    }
}
