package make24.grading.text;

import make24.puzzle.Cards;
import make24.spelling.Characters;

/** Gives the tokens of one text after another, from its end and only as far back as they are asked for. */
public final class Tokenizer {
    /** Of a longer text only the end is read, which bounds the memory for tokens. */
    private static final int MAX_LENGTH = 250_000;

    /** The least number of characters that reading more adds. */
    private static final int BLOCK = 160;

    private final Lexer lexer;
    private final Tokens tokens = new Tokens();
    private final Tokens block = new Tokens();

    private Span unread = Span.of("");
    /** Where the lines end that were read last. */
    private int end;

    private boolean isCut;

    public Tokenizer(Cards cards) {
        this.lexer = new Lexer(cards);
    }

    public Tokens tokens() {
        return tokens;
    }

    /** Starts with all of a text. Its punctuation is left for {@link #settle}. */
    public void read(Span text) {
        open(text);
        readFrom(unread.from(), tokens);
    }

    /** Starts with the last line of a text, and any that it may carry on. Its punctuation is left for {@link #settle}. */
    public void readLastLine(Span text) {
        open(text);
        readFrom(freshLine(unread.skipSpaceBack(unread.to())), tokens);
    }

    public void settle() {
        settle(tokens);
    }

    public boolean hasMore() {
        return unread.from() < unread.to();
    }

    /** Puts the settled tokens of some more lines in front. */
    public void readMore() {
        readFrom(freshLine(unread.to() - BLOCK), block);
        settle(block);
        tokens.prepend(block);
    }

    private void open(Span text) {
        isCut = text.to() - text.from() > MAX_LENGTH;
        unread = isCut ? text.startingAt(text.to() - MAX_LENGTH) : text;
    }

    private void readFrom(int start, Tokens into) {
        end = unread.to();
        lexer.read(unread.startingAt(start), isCut && start == unread.from(), into);
        unread = unread.endingAt(start);
    }

    /** A bracket that closes in the lines just read may have opened before them, so they are read again with all the rest. */
    private void settle(Tokens latest) {
        if (!Punctuation.settle(latest, latest == tokens && !hasMore()) && hasMore()) {
            unread = unread.endingAt(end);
            readFrom(unread.from(), latest);
            Punctuation.settle(latest, false);
        }
    }

    /** The start of the last line up to this place that cannot carry on a calculation from the line before. */
    private int freshLine(int place) {
        int line = unread.lineStart(place);
        while (line > unread.from()) {
            int lastEnd = unread.skipSpaceBack(line);
            char first = line < unread.to() ? unread.text().charAt(line) : ' ';
            char last = lastEnd > unread.from() ? unread.text().charAt(lastEnd - 1) : ' ';
            boolean isFresh = Symbols.isProse(first)
                    || ((Characters.isDigit(first) || first == '(')
                            && (Characters.isDigit(last) || last == ')' || last == '.'));
            if (isFresh && lastEnd > unread.from()) {
                break;
            }
            line = unread.lineStart(lastEnd);
        }
        return line;
    }
}
