package make24.grading.text;

import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;

/** Turns plain text, Markdown or LaTeX into tokens. What depends on a token's neighbours is left to {@link Punctuation}. */
final class Lexer {
    private static final int LONGEST_TAG = 40;

    /** Loaded at the first word, which a file of plain expressions never has. */
    private static final class Known {
        static final Phrases<Cue> PHRASES = new Phrases<>(Cue.values());
    }

    private final Cursor cursor = new Cursor();
    private final Latex latex = new Latex(cursor);
    private final Cards cards;

    /** How many stars of Markdown's emphasis are open on this line. */
    private int openStars;
    /** Whether the number to come is a result, which a comma may end. */
    private boolean afterEquals;

    Lexer(Cards cards) {
        this.cards = cards;
    }

    /** Replaces the tokens with those of a stretch of text. Where its start was cut off, that is unreadable. */
    void read(Span text, boolean isCut, Tokens tokens) {
        cursor.reset(text, tokens);
        latex.reset();
        openStars = 0;
        afterEquals = false;
        if (isCut) {
            cursor.emit(TokenKind.FOREIGN, 0, 1);
        }
        while (cursor.advance()) {
            char c = cursor.peek(0);
            if (Characters.isDigit(c)) {
                readNumeral();
            } else if (Symbols.isLetter(c)) {
                readWord();
            } else {
                readOther(c);
            }
        }
        latex.finish();
        cursor.finish();
    }

    private void readOther(char c) {
        switch (c) {
            case '(' -> cursor.emit(TokenKind.OPEN, '(', 1);
            case ')' -> cursor.emit(TokenKind.CLOSE, '(', 1);
            case '+' -> cursor.emit(TokenKind.PLUS, 0, 1);
            case '\n', '\r' -> {
                openStars = 0;
                afterEquals = false;
                cursor.emitBreak(c == '\r' && cursor.peek(1) == '\n' ? 2 : 1, 1);
            }
            case '\\' -> latex.readCommand();
            case '{', '}' -> latex.readBrace();
            case '*' -> readStars();
            case '-', '=' -> readDashes(c);
            case '<', '>' -> readAngle(c);
            default -> readSign(c);
        }
    }

    private void readSign(char c) {
        char next = cursor.peek(1);
        TokenKind sign = Symbols.sign(c);
        if (c == '.' && Characters.isDigit(next) && !followsWord()) {
            readNumeral();
        } else if (c == '!' && next == '=' && cursor.followsSpace()) {
            cursor.emit(Cue.UNLIKE, 2);
        } else if (c == '/' && next == '/') {
            cursor.emit(TokenKind.FLOOR_DIVIDE, 0, cursor.repeats());
        } else if (sign == TokenKind.SUPERSCRIPT) {
            readSuperscript();
        } else if (sign == TokenKind.BULLET && cursor.last().endsOperand()) {
            cursor.emit(Cue.TIMES, 1);
        } else if (sign != null) {
            afterEquals &= sign.isArithmetic();
            cursor.emit(sign, sign == TokenKind.BULLET ? 0 : Symbols.shape(c), 1);
        } else if (Characters.isSpace(c)) {
            cursor.skip(1, Tokens.SPACE);
        } else if (c == '`' && cursor.repeats() >= 3) {
            // A fence, with the name of its language.
            int named = cursor.lettersEnd(cursor.repeats());
            cursor.emitBreak(Characters.isSpace(cursor.peek(named)) ? named : cursor.repeats(), 0);
        } else if (c == '~' && next == '~') {
            readStrikeThrough();
        } else if (Symbols.isMarkup(c)
                || (c == '&' && (next == '=' || !cursor.last().endsOperand()))) {
            cursor.skip(1, Tokens.MARKUP);
        } else if (!readPhrase()) {
            readUnknown(c);
        }
    }

    private void readSuperscript() {
        int length = 1;
        while (Symbols.sign(cursor.peek(length)) == TokenKind.SUPERSCRIPT) {
            length++;
        }
        cursor.emit(TokenKind.SUPERSCRIPT, 0, length);
    }

    private void readUnknown(char c) {
        if (Symbols.isProse(c)) {
            cursor.emit(Cue.UNKNOWN, 1);
        } else {
            cursor.emit(TokenKind.SYMBOL, 0, 1);
        }
    }

    private boolean followsWord() {
        return cursor.last() == TokenKind.WORD && !cursor.followsSpace();
    }

    private void readStrikeThrough() {
        if (cursor.last().endsOperand() && !cursor.followsSpace()) {
            cursor.emit(Cue.BAD, 0);
        }
        cursor.emit(TokenKind.STOP, 0, 2);
    }

    private void readNumeral() {
        int length = 0;
        long value = 0;
        for (char c = cursor.peek(0);
                Characters.isDigit(c) || (c == ',' && groupsThousands(length));
                c = cursor.peek(++length)) {
            value = c == ',' ? value : Math.min(10 * value + (c - '0'), Integer.MAX_VALUE);
        }
        if (cursor.peek(length) == '.' && Characters.isDigit(cursor.peek(length + 1))) {
            do {
                length++;
            } while (Characters.isDigit(cursor.peek(length)));
            cursor.emit(TokenKind.DECIMAL, 0, length);
        } else if (value > Puzzle.MAX_MAGNITUDE || (cursor.peek(0) == '0' && length > 1)) {
            cursor.emit(TokenKind.ODD_NUMBER, 0, length);
        } else {
            cursor.emit(TokenKind.NUMBER, (int) value, length);
        }
    }

    /** The comma of {@code 1,250}, and not that of {@code 86+28=114,114-18=96}. */
    private boolean groupsThousands(int comma) {
        int after = comma + 1;
        while (after <= comma + 4 && Characters.isDigit(cursor.peek(after))) {
            after++;
        }
        char next = cursor.peek(cursor.peek(after) == ' ' ? after + 1 : after);
        TokenKind sign = next == 'x' ? TokenKind.TIMES : Symbols.sign(next);
        return after == comma + 4 && !(afterEquals && sign != null && sign.isInfix());
    }

    /** Stars multiply, raise to a power, or open and close emphasis. */
    private void readStars() {
        int count = cursor.repeats();
        char next = cursor.peek(count);
        if (count == 1 && openStars == 0 && (next == ' ' || (cursor.last().endsOperand() && !cursor.followsSpace()))) {
            cursor.emit(TokenKind.TIMES, 0, 1);
            return;
        }
        boolean afterOperand = cursor.last().endsOperand() || cursor.last() == TokenKind.CARD;
        boolean beforeOperand = Characters.isDigit(next) || "([{\\-".indexOf(next) >= 0 || cards.value(next) != 0;
        boolean closes = openStars >= count && !cursor.followsSpace() && !(afterOperand && beforeOperand);
        boolean opens = !Characters.isSpace(next) && (!afterOperand || (cursor.followsSpace() && !beforeOperand));
        if (closes) {
            openStars -= count;
            cursor.skip(count, Tokens.MARKUP);
        } else if (opens && (count > 1 || endsEmphasis())) {
            openStars += count;
            cursor.skip(count, Tokens.MARKUP);
        } else if (count == 1) {
            cursor.emit(TokenKind.TIMES, 0, 1);
        } else if (count == 2 && afterOperand && cursor.followsSpace() == (next == ' ') && next != '\n') {
            cursor.emit(TokenKind.POWER, 0, 2);
        } else {
            openStars += cursor.followsSpace() && !Characters.isSpace(next) ? count : 0;
            cursor.skip(count, Tokens.MARKUP);
        }
    }

    /** Whether a star nearby on this line could close italics. A lone star is a product that lacks a factor. */
    private boolean endsEmphasis() {
        for (int i = 2; i < 200 && cursor.peek(i) != '\n'; i++) {
            char next = cursor.peek(i + 1);
            if (cursor.peek(i) == '*' && cursor.peek(i - 1) != ' ' && !Character.isLetterOrDigit(next) && next != '(') {
                return true;
            }
        }
        return false;
    }

    /** A minus or equals sign, an arrow, a dash or a ruled line. */
    private void readDashes(char c) {
        int count = cursor.repeats();
        if (cursor.peek(count) == '>') {
            cursor.emit(Cue.ARROW, count + 1);
        } else if (c == '=' && count <= 3) {
            afterEquals = true;
            cursor.emit(TokenKind.EQUALS, 0, count);
        } else if (count >= 3 || (count == 2 && cursor.followsSpace() && cursor.peek(2) == ' ')) {
            cursor.emit(TokenKind.PAUSE, 0, count);
        } else {
            cursor.emit(TokenKind.MINUS, 0, 1);
        }
    }

    /** A tag or a model's special token, a comparison, or the mark of a quotation. */
    private void readAngle(char c) {
        char next = cursor.peek(1);
        if (c == '<' && (next == '/' || next == '|' || Symbols.isLetter(next))) {
            int length = 2;
            while (length < LONGEST_TAG && "<>\n\r ".indexOf(cursor.peek(length)) < 0) {
                length++;
            }
            readTag(cursor.peek(length) == '>' ? length + 1 : length);
            return;
        }
        int length = next == '=' || next == '>' || next == '<' ? 2 : 1;
        char operand = cursor.peek(cursor.peek(length) == ' ' ? length + 1 : length);
        if (cursor.last().endsOperand() && (Characters.isDigit(operand) || operand == '(' || operand == '-')) {
            cursor.emit(Cue.UNLIKE, length);
        } else {
            cursor.skip(1, Tokens.MARKUP);
        }
    }

    /** Most tags end a sentence. An answer's clause may go on after its tag, and some tags do arithmetic. */
    private void readTag(int length) {
        Span tag = cursor.rest();
        if (tag.startsWith("</answer>")) {
            cursor.emit(Cue.FILLER, length);
        } else {
            boolean addsDigits = cursor.last().endsOperand()
                    && !cursor.followsSpace()
                    && Characters.isDigit(cursor.peek(length))
                    && !tag.startsWith("<br");
            cursor.emit(
                    addsDigits || tag.startsWith("<sup") || tag.startsWith("<sub") ? TokenKind.SYMBOL : TokenKind.STOP,
                    0,
                    length);
        }
    }

    private void readWord() {
        afterEquals = false;
        if (!readCards() && !readPhrase()) {
            int length = cursor.lettersEnd(0);
            char next = cursor.peek(length);
            if (next == '.' && cursor.rest().startsWith("math.") && Symbols.isLetter(cursor.peek(length + 1))) {
                cursor.skip(length + 1, 0);
            } else {
                boolean contracted = (next == '\'' || next == '’') && Symbols.isLetter(cursor.peek(length + 1));
                cursor.emit(Cue.UNKNOWN, contracted ? cursor.lettersEnd(length + 1) : length);
            }
        }
    }

    /** Reads a word in which cards and the x of a product take turns, as in {@code K} or {@code xQxA}. */
    private boolean readCards() {
        int length = 0;
        for (boolean card = (cursor.peek(0) | 0x20) != 'x'; Symbols.isLetter(cursor.peek(length)); card = !card) {
            char c = cursor.peek(length++);
            if (card ? cards.value(c) == 0 : (c | 0x20) != 'x') {
                return false;
            }
        }
        for (int i = 0; i < length; i++) {
            int card = cards.value(cursor.peek(0));
            if (card != 0) {
                cursor.emit(TokenKind.CARD, card, 1);
            } else {
                cursor.emit(Cue.TIMES, 1);
            }
        }
        return true;
    }

    private boolean readPhrase() {
        Phrases.Match<Cue> match = cursor.phrase(Known.PHRASES);
        if (match != null) {
            cursor.emit(match.kind(), match.length());
        }
        return match != null;
    }
}
