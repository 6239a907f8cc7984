package make24.grading.text;

import static make24.grading.text.TokenKind.BULLET;
import static make24.grading.text.TokenKind.CARD;
import static make24.grading.text.TokenKind.CLOSE;
import static make24.grading.text.TokenKind.EQUALS;
import static make24.grading.text.TokenKind.FOREIGN;
import static make24.grading.text.TokenKind.MINUS;
import static make24.grading.text.TokenKind.NUMBER;
import static make24.grading.text.TokenKind.OPEN;
import static make24.grading.text.TokenKind.PAUSE;
import static make24.grading.text.TokenKind.PLUS;
import static make24.grading.text.TokenKind.WORD;

/**
 * Decides from its neighbours whether a token is arithmetic or prose: a minus may be a dash, a colon may divide, an
 * {@code x} may multiply, and brackets may hold a remark. Afterwards each run of arithmetic tokens can be read alone.
 */
final class Punctuation {
    private final Tokens tokens;

    private Punctuation(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Returns false if a bracket closes that has not opened. {@code isAll} says whether the tokens are a whole text. */
    static boolean settle(Tokens tokens, boolean isAll) {
        Lines.settle(tokens, isAll);
        Punctuation punctuation = new Punctuation(tokens);
        for (int i = 0; i < tokens.limit(); i++) {
            punctuation.settle(i);
        }
        return punctuation.settleBrackets();
    }

    private void settle(int i) {
        switch (tokens.kind(i)) {
            case WORD -> settleWord(i);
            case CARD -> settleCard(i);
            case PLUS, MINUS -> settleSign(i);
            case COLON -> {
                if (divides(i)) {
                    tokens.set(i, TokenKind.DIVIDE);
                }
            }
            case FACTORIAL -> {
                if (!tokens.kind(i - 1).endsOperand() || exclaims(i)) {
                    tokens.set(i, TokenKind.STOP);
                }
            }
            case FLOOR_DIVIDE -> {
                if (tokens.is(i + 1, WORD)) {
                    tokens.set(i, PAUSE);
                }
            }
            case SYMBOL -> tokens.set(i, touchesExpression(i) ? FOREIGN : PAUSE);
            default -> {}
        }
    }

    /** As in "= 24!", but not in "24 = 4! * 1". */
    private boolean exclaims(int i) {
        TokenKind next = tokens.kind(tokens.is(i + 1, TokenKind.FACTORIAL) ? i + 2 : i + 1);
        return Literal.endsResult(tokens, i - 1) && !next.isInfix() && next != EQUALS;
    }

    /** Whether an unknown sign may change the value of an expression, which then must not be read without it. */
    private boolean touchesExpression(int i) {
        TokenKind before = tokens.kind(i - 1);
        TokenKind after = tokens.kind(i + 1);
        if (Literal.endsResult(tokens, i - 1)) {
            return false;
        }
        // A space does not part an operand from a LaTeX command, a constant or a fraction.
        char sign = tokens.firstCharacter(i);
        boolean isValue = sign == '\\' || Character.isLetter(sign) || Character.getType(sign) == Character.OTHER_NUMBER;
        boolean follows = before.endsOperand() && (tokens.isGlued(i) || isValue);
        boolean leads = after.startsOperand()
                ? tokens.isGlued(i + 1)
                : after.isInfix() && tokens.kind(i + 2).startsOperand();
        return follows || leads || isBetweenOperands(i);
    }

    private boolean isBetweenOperands(int i) {
        TokenKind next = tokens.kind(i + 1);
        return tokens.kind(i - 1).endsOperand()
                && (next.startsOperand()
                        || next == CARD
                        || tokens.cue(i + 1) == Cue.ROOT
                        || (next == MINUS && tokens.kind(i + 2).startsOperand()));
    }

    private void settleWord(int i) {
        Cue cue = tokens.cue(i);
        TokenKind symbol = cue == Cue.IS ? EQUALS : cue.symbol;
        if (symbol == EQUALS) {
            if (linksResult(i)) {
                tokens.set(i, EQUALS);
            } else if (cue == Cue.ARROW) {
                tokens.set(i, PAUSE);
            }
        } else if (symbol != null) {
            boolean operandFollows = tokens.kind(i + 1).startsOperand() || tokens.cue(i + 1) == Cue.ROOT;
            if (symbol.isInfix()
                    ? isBetweenOperands(i)
                    : operandFollows && (cue == Cue.ROOT || tokens.isGlued(i + 1))) {
                tokens.set(i, symbol);
            }
        } else if (cue == Cue.STEP && tokens.is(i + 1, NUMBER)) {
            tokens.set(i + 1, BULLET);
        } else if (isFactor(i)) {
            tokens.set(i, FOREIGN);
        }
    }

    /** As in {@code 9 - 3y}, {@code (9 - 3)y} or {@code y(9 - 3)}. */
    private boolean isFactor(int word) {
        TokenKind before = tokens.kind(word - 1);
        boolean endsCalculation =
                before.isNumeral() ? tokens.kind(word - 2).isInfix() : before == CLOSE && isLetter(word);
        boolean opensOne = isLetter(word) && tokens.is(word + 1, OPEN) && tokens.isGlued(word + 1);
        return opensOne || (endsCalculation && tokens.isGlued(word) && isLatin(word));
    }

    /** Whether a word stands between a calculation and its result, as in "10 - 6 gives 4". */
    private boolean linksResult(int i) {
        boolean afterCalculation = tokens.is(i - 1, CLOSE)
                || (tokens.kind(i - 1).isNumeral() && tokens.kind(i - 2).isInfix());
        int end = Literal.end(tokens, i + 1);
        return afterCalculation && end > i + 1 && !tokens.kind(end).isInfix();
    }

    private boolean isLatin(int i) {
        return tokens.is(i, WORD) && Symbols.isLetter(tokens.firstCharacter(i));
    }

    private boolean isLetter(int i) {
        return isLatin(i) && tokens.end(i) == tokens.start(i) + 1;
    }

    /** A letter is a card beside an operator, and else a word. */
    private void settleCard(int i) {
        boolean article = tokens.is(i + 1, WORD) && tokens.cue(i + 1) != Cue.TIMES && tokens.firstCharacter(i) == 'a';
        boolean operand = tokens.kind(i - 1).isInfix()
                || tokens.kind(i + 1).isInfix()
                || tokens.cue(i + 1) == Cue.TIMES
                || (tokens.is(i + 1, OPEN) && tokens.isGlued(i + 1))
                || (tokens.is(i - 1, CLOSE) && tokens.isGlued(i))
                || (tokens.is(i - 1, OPEN) && tokens.is(i + 1, CLOSE));
        if (operand && !article) {
            tokens.set(i, NUMBER);
        } else {
            tokens.setWord(i, Cue.FILLER);
            settleWord(i);
        }
    }

    /** A minus beside a word is a dash. A word that is added to or subtracted from is a variable. */
    private void settleSign(int i) {
        if (tokens.kind(i - 1).isArithmetic() && tokens.kind(i + 1).isArithmetic()) {
            return;
        }
        boolean evenlySpaced = tokens.isSpaced(i) == tokens.isSpaced(i + 1);
        boolean afterTag = tokens.is(i - 1, WORD) && tokens.firstCharacter(i - 1) == '<';
        boolean afterWord = (tokens.is(i - 1, WORD) && !isLetter(i - 1) && !afterTag) || tokens.is(i - 1, BULLET);
        boolean beforeWord = (tokens.is(i + 1, WORD) && !isLetter(i + 1) && tokens.cue(i + 1).symbol == null)
                || (tokens.is(i + 1, CARD) && tokens.firstCharacter(i + 1) == 'a' && tokens.is(i + 2, WORD));
        if (tokens.is(i, MINUS) && afterWord && beforeWord && tokens.isGlued(i)) {
            tokens.setWord(i, Cue.FILLER);
        } else if (tokens.is(i, MINUS) && evenlySpaced && tokens.isSpaced(i) && (afterWord || beforeWord)) {
            tokens.set(i, tokens.cue(i - 1).isLabel() ? TokenKind.COLON : PAUSE);
        } else if (evenlySpaced && isLatin(i - 1)) {
            tokens.set(i - 1, FOREIGN);
        }
    }

    /** As in {@code 12:3} or {@code 12 : 3}, but not in "make 24:(5 - 2) * 9 - 3". */
    private boolean divides(int i) {
        boolean inProse = tokens.kind(i - 1).isNumeral()
                && (tokens.kind(i - 2).isNumeral()
                        || tokens.is(i - 2, TokenKind.COMMA)
                        || Literal.endsResult(tokens, i - 1)
                        || (tokens.is(i - 2, WORD) && tokens.cue(i - 2) != Cue.IS));
        return tokens.firstCharacter(i) == ':'
                && isBetweenOperands(i)
                && tokens.isSpaced(i) == tokens.isSpaced(i + 1)
                && !inProse;
    }

    /** A pair of brackets that holds anything but a calculation encloses a remark. */
    private boolean settleBrackets() {
        int[] open = new int[tokens.limit()];
        int depth = 0;
        int lastProse = -1;
        boolean allOpened = true;
        for (int i = 0; i < tokens.limit(); i++) {
            TokenKind kind = tokens.kind(i);
            if (kind == OPEN) {
                open[depth++] = i;
            } else if (kind == CLOSE) {
                allOpened &= depth > 0;
                if (depth == 0 && tokens.detail(i) == '{' && !tokens.isGlued(i)) {
                    // The end of a JSON object whose start was not read.
                    tokens.set(i, PAUSE);
                } else if (depth > 0 && open[--depth] < lastProse) {
                    tokens.set(open[depth], PAUSE);
                    tokens.set(i, PAUSE);
                }
            } else if (kind == TokenKind.COMMA && depth > 0 && takesArguments(open[depth - 1] - 1)) {
                tokens.set(i, TokenKind.NEXT_ARGUMENT);
            } else if (!kind.isArithmetic()
                    || kind == EQUALS
                    || (kind.isNumeral() && tokens.kind(i - 1).isNumeral())) {
                lastProse = i;
                if (tokens.is(i - 1, OPEN)) {
                    // The text may be cut off before the remark ends.
                    tokens.set(i - 1, PAUSE);
                }
            }
        }
        return allOpened;
    }

    private boolean takesArguments(int i) {
        return tokens.is(i, TokenKind.FUNCTION) || tokens.is(i, TokenKind.ROOT);
    }
}
