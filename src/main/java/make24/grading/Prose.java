package make24.grading;

import java.util.function.Predicate;
import make24.grading.text.Cue;
import make24.grading.text.Literal;
import make24.grading.text.Symbols;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Reads single phrases and the bounds of clauses among a response's words. */
final class Prose {
    private static final int LONGEST_NUMBER = 40;

    private final Puzzle puzzle;
    private final Tokens tokens;

    Prose(Puzzle puzzle, Tokens tokens) {
        this.puzzle = puzzle;
        this.tokens = tokens;
    }

    /** Whether this word calls something wrong, alone or with those that follow. */
    boolean denies(int i) {
        Cue cue = tokens.cue(i);
        if (cue == Cue.WRONG || cue == Cue.MISS) {
            return !isNegated(i);
        }
        if (cue == Cue.NO) {
            int next = tokens.cue(i + 1) == Cue.WAIT ? i + 2 : i + 1;
            return tokens.kind(next).endsClause() || tokens.cue(i + 1) == Cue.FIT;
        }
        if (cue != Cue.NOT && cue != Cue.CANNOT) {
            return false;
        }
        int object = skipFillers(i + 1);
        if (tokens.cue(object) == Cue.MAKE || tokens.cue(object) == Cue.YIELDS) {
            object = skipFillers(object + 1);
            return isTarget(object);
        }
        Cue denied = tokens.cue(object);
        return denied == Cue.APPROVAL
                || (denied == Cue.FIT && !hasOtherSubject(i))
                || denied.isLabel()
                || isTarget(object)
                || (tokens.cue(object - 1) == Cue.IT && tokens.kind(object).endsClause());
    }

    /** As in "powers are not allowed". */
    private boolean hasOtherSubject(int not) {
        return tokens.cue(tokens.cue(not - 1) == Cue.IS ? not - 2 : not - 1) == Cue.PLAIN
                && Symbols.isLetter(tokens.firstCharacter(not));
    }

    /** Whether this word announces another attempt. */
    boolean retries(int i) {
        return tokens.cue(i) == Cue.RETRY || (tokens.cue(i) == Cue.TRY && !tokens.is(i + 1, TokenKind.WORD));
    }

    /** As in "no obvious mistake". */
    private boolean isNegated(int i) {
        for (int at = i - 1; at >= i - 4 && !endsClause(at); at--) {
            if (tokens.cue(at).isNegation()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the target stands here, in words or as a number. */
    boolean isTarget(int i) {
        return tokens.cue(i) == Cue.TARGET || puzzle.exactTarget().equals(number(i));
    }

    /** Whether a calculation is given the target as its result here. */
    boolean equalsTarget(int i) {
        return tokens.is(i, TokenKind.EQUALS) && isTarget(i + 1);
    }

    /** The number that stands here, unless it opens a calculation. */
    @Nullable
    Fraction number(int i) {
        int end = Literal.bareEnd(tokens, i);
        boolean listsNegative = tokens.is(end, TokenKind.MINUS) && tokens.isSpaced(end) && tokens.isGlued(end + 1);
        boolean alone = end > i && (!tokens.kind(end).isInfix() || listsNegative);
        return alone && tokens.end(end - 1) - tokens.start(i) <= LONGEST_NUMBER ? Literal.value(tokens, i, end) : null;
    }

    boolean mentionsTarget(int from, int to) {
        for (int i = from; i < to; i++) {
            if (isTarget(i)) {
                return true;
            }
        }
        return false;
    }

    boolean has(int from, int to, Cue cue) {
        for (int i = from; i < to; i++) {
            if (tokens.cue(i) == cue) {
                return true;
            }
        }
        return false;
    }

    boolean hasAny(int from, int to, Predicate<Cue> wanted) {
        for (int i = from; i < to; i++) {
            if (wanted.test(tokens.cue(i))) {
                return true;
            }
        }
        return false;
    }

    boolean hasOperator(int from, int to) {
        for (int i = from; i < to; i++) {
            if (tokens.kind(i).isInfix()) {
                return true;
            }
        }
        return false;
    }

    int skipFillers(int from) {
        int at = from;
        while (tokens.cue(at).isFiller()) {
            at++;
        }
        return at;
    }

    /** Where the clause that holds this token ends, at the limit or before. */
    int clauseEnd(int from, int limit) {
        int at = from;
        while (at < limit && !endsClause(at)) {
            at++;
        }
        return at;
    }

    /** Where the clause that ends here starts, but no further back than the floor. */
    int clauseStart(int end, int floor) {
        int at = end;
        while (at > floor && !endsClause(at - 1)) {
            at--;
        }
        return at;
    }

    /** A comma within a list of numbers or signs ends no clause. */
    private boolean endsClause(int i) {
        if (tokens.is(i, TokenKind.COMMA)) {
            boolean listGoesOn = tokens.kind(i + 1).isArithmetic()
                    ? !tokens.kind(i + 2).isInfix() && !tokens.is(i + 1, TokenKind.OPEN)
                    : tokens.cue(i + 1) == Cue.FILLER && tokens.kind(i + 2).isArithmetic();
            return !(tokens.kind(i - 1).isArithmetic() && listGoesOn);
        }
        return tokens.kind(i).endsClause() || tokens.cue(i) == Cue.BUT || tokens.cue(i) == Cue.SO;
    }
}
