package make24.grading.text;

import java.math.BigDecimal;
import java.util.Arrays;
import make24.puzzle.Fraction;
import make24.spelling.Characters;

/** The tokens of a stretch of text, in a list that is reused for the next. Any index may be asked for its kind. */
public final class Tokens {
    /** A gap before a token has a space. */
    static final int SPACE = 1;

    /** A gap before a token has quotes, emphasis or the like. */
    static final int MARKUP = 2;

    private static final int DETAIL = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int GAP = 3;
    private static final int WIDTH = 4;

    private TokenKind[] kinds = new TokenKind[64];
    /** What each token tells, if it is a word. The entries of other tokens are stale. */
    private Cue[] cues = new Cue[kinds.length];

    private int[] cells = new int[kinds.length * WIDTH];
    private String text = "";
    private int size;

    void clear(String source) {
        text = source;
        size = 0;
    }

    /** Appends a token. The detail is a number's value, or a bracket's shape. */
    void add(TokenKind kind, int detail, int start, int end, int gap) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * size);
            cues = Arrays.copyOf(cues, 2 * size);
            cells = Arrays.copyOf(cells, 2 * size * WIDTH);
        }
        kinds[size] = kind;
        int at = size++ * WIDTH;
        cells[at + DETAIL] = detail;
        cells[at + START] = start;
        cells[at + END] = end;
        cells[at + GAP] = gap;
    }

    void set(int index, TokenKind kind) {
        kinds[index] = kind;
    }

    void set(int index, TokenKind kind, int detail) {
        set(index, kind);
        cells[index * WIDTH + DETAIL] = detail;
    }

    void setWord(int index, Cue cue) {
        kinds[index] = TokenKind.WORD;
        cues[index] = cue;
    }

    void copy(int from, int to) {
        if (from != to) {
            kinds[to] = kinds[from];
            cues[to] = cues[from];
            System.arraycopy(cells, from * WIDTH, cells, to * WIDTH, WIDTH);
        }
    }

    /** Drops the tokens from this one on. */
    public void truncate(int count) {
        size = count;
    }

    public int size() {
        return size;
    }

    public TokenKind kind(int index) {
        return index >= 0 && index < size ? kinds[index] : TokenKind.END;
    }

    public boolean is(int index, TokenKind kind) {
        return kind(index) == kind;
    }

    /** What a word tells; {@link Cue#NONE} for any other token. */
    public Cue cue(int index) {
        return is(index, TokenKind.WORD) ? cues[index] : Cue.NONE;
    }

    public int detail(int index) {
        return cells[index * WIDTH + DETAIL];
    }

    /** Where the token starts in the text. */
    public int start(int index) {
        return cells[index * WIDTH + START];
    }

    public int end(int index) {
        return cells[index * WIDTH + END];
    }

    public char firstCharacter(int index) {
        return start(index) < end(index) ? text.charAt(start(index)) : ' ';
    }

    /** Whether a space, or the end of the text, comes before the token. */
    public boolean isSpaced(int index) {
        return index >= size || (cells[index * WIDTH + GAP] & SPACE) != 0;
    }

    /** Whether the token touches the one before it. */
    public boolean isGlued(int index) {
        return index < size && cells[index * WIDTH + GAP] == 0;
    }

    /** Whether both a space and markup come before the token. */
    public boolean isSetApart(int index) {
        return index < size && cells[index * WIDTH + GAP] == (SPACE | MARKUP);
    }

    /** The first token that starts at or after this place in the text. */
    public int indexAt(int offset) {
        int index = size;
        while (index > 0 && start(index - 1) >= offset) {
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
