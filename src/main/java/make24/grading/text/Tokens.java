package make24.grading.text;

import java.math.BigDecimal;
import make24.puzzle.Fraction;
import make24.spelling.Characters;

/**
 * The tokens of a stretch of text, in a list that is reused for the next. Those of earlier text can be put in front, where
 * they get negative indices. A few places beyond either end may be asked for their kind, which is {@link TokenKind#END}.
 */
public final class Tokens {
    /** A gap before a token has a space. */
    static final int SPACE = 1;

    /** A gap before a token has quotes, emphasis or the like. */
    static final int MARKUP = 2;

    /** Further than any rule looks past the last token that it has seen. It spares each look a test of its index. */
    private static final int MARGIN = 8;

    private static final int DETAIL = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int GAP = 3;
    private static final int WIDTH = 4;

    private static final int USUAL_CAPACITY = 64;
    /** The room that one huge text took is given back. */
    private static final int MOST_KEPT = 1 << 16;

    private TokenKind[] kinds = new TokenKind[USUAL_CAPACITY];
    private Cue[] cues = new Cue[kinds.length];
    private int[] cells = new int[kinds.length * WIDTH];
    /** The place in the arrays of the token with index 0. */
    private int origin = MARGIN;

    private String text = "";
    private int first;
    private int limit;

    /** Starts a list that {@link #truncate} must end before anyone looks ahead in it. */
    void clear(String source) {
        if (kinds.length > MOST_KEPT) {
            allocate(USUAL_CAPACITY);
            origin = MARGIN;
        }
        text = source;
        first = 0;
        limit = 0;
        markEnd(-MARGIN);
    }

    /** Appends a token. The detail is a number's value, or a bracket's shape. */
    void add(TokenKind kind, Cue cue, int detail, int start, int end, int gap) {
        int at = origin + limit;
        if (at + MARGIN == kinds.length) {
            grow(0, limit + MARGIN);
        }
        limit++;
        kinds[at] = kind;
        cues[at] = cue;
        cells[at * WIDTH + DETAIL] = detail;
        cells[at * WIDTH + START] = start;
        cells[at * WIDTH + END] = end;
        cells[at * WIDTH + GAP] = gap;
    }

    /** Puts the tokens of the text just before these in front of them. */
    void prepend(Tokens earlier) {
        int count = earlier.limit;
        if (origin + first - count < MARGIN) {
            grow(count - first, 0);
        }
        first -= count;
        copy(earlier, 0, first, count);
        markEnd(first - MARGIN);
    }

    private void grow(int before, int after) {
        TokenKind[] oldKinds = kinds;
        Cue[] oldCues = cues;
        int[] oldCells = cells;
        allocate(before + kinds.length + after);
        System.arraycopy(oldKinds, 0, kinds, before, oldKinds.length);
        System.arraycopy(oldCues, 0, cues, before, oldCues.length);
        System.arraycopy(oldCells, 0, cells, before * WIDTH, oldCells.length);
        origin += before;
    }

    private void allocate(int capacity) {
        kinds = new TokenKind[capacity];
        cues = new Cue[capacity];
        cells = new int[capacity * WIDTH];
    }

    /** Copies so many tokens, also within this list. */
    void copy(Tokens source, int from, int to, int count) {
        if (source != this || from != to) {
            System.arraycopy(source.kinds, source.origin + from, kinds, origin + to, count);
            System.arraycopy(source.cues, source.origin + from, cues, origin + to, count);
            System.arraycopy(source.cells, (source.origin + from) * WIDTH, cells, (origin + to) * WIDTH, count * WIDTH);
        }
    }

    private void markEnd(int from) {
        for (int i = from; i < from + MARGIN; i++) {
            set(i, TokenKind.END);
        }
    }

    void set(int index, TokenKind kind) {
        kinds[origin + index] = kind;
        cues[origin + index] = Cue.NONE;
    }

    void set(int index, TokenKind kind, int detail) {
        set(index, kind);
        cells[(origin + index) * WIDTH + DETAIL] = detail;
    }

    void setWord(int index, Cue cue) {
        kinds[origin + index] = TokenKind.WORD;
        cues[origin + index] = cue;
    }

    /** Drops the tokens from this one on. */
    public void truncate(int index) {
        limit = index;
        markEnd(index);
    }

    /** The index of the first token. */
    public int first() {
        return first;
    }

    /** The index after the last token. */
    public int limit() {
        return limit;
    }

    public TokenKind kind(int index) {
        return kinds[origin + index];
    }

    public boolean is(int index, TokenKind kind) {
        return kinds[origin + index] == kind;
    }

    /** What a word tells; {@link Cue#NONE} for any other token. */
    public Cue cue(int index) {
        return cues[origin + index];
    }

    public int detail(int index) {
        return cells[(origin + index) * WIDTH + DETAIL];
    }

    /** Where the token starts in the text. */
    public int start(int index) {
        return cells[(origin + index) * WIDTH + START];
    }

    public int end(int index) {
        return cells[(origin + index) * WIDTH + END];
    }

    public char firstCharacter(int index) {
        return start(index) < end(index) ? text.charAt(start(index)) : ' ';
    }

    /** Whether a space, or the end of the text, comes before the token. */
    public boolean isSpaced(int index) {
        return index >= limit || (cells[(origin + index) * WIDTH + GAP] & SPACE) != 0;
    }

    /** Whether the token touches the one before it. */
    public boolean isGlued(int index) {
        return index < limit && cells[(origin + index) * WIDTH + GAP] == 0;
    }

    /** Whether both a space and markup come before the token. */
    public boolean isSetApart(int index) {
        return index < limit && cells[(origin + index) * WIDTH + GAP] == (SPACE | MARKUP);
    }

    /** The first token that starts at or after this place in the text. */
    public int indexAt(int offset) {
        int index = limit;
        while (index > first && start(index - 1) >= offset) {
            index--;
        }
        return index;
    }

    /** The value of a numeral or a superscript. */
    public Fraction value(int index) {
        return is(index, TokenKind.NUMBER) ? Fraction.of(detail(index)) : Fraction.of(new BigDecimal(digits(index)));
    }

    /** A numeral or a superscript in plain digits, with its decimal point. */
    public String digits(int index) {
        if (is(index, TokenKind.NUMBER)) {
            return Integer.toString(detail(index));
        }
        StringBuilder digits = new StringBuilder();
        for (int i = start(index); i < end(index); i++) {
            char c = Characters.narrow(text.charAt(i));
            if (c != ',') {
                digits.append(c <= '9' ? c : (char) ('0' + "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(c)));
            }
        }
        return digits.toString();
    }

    /** The text from one token up to another. */
    public String text(int from, int to) {
        return text.substring(start(from), end(to - 1));
    }
}
