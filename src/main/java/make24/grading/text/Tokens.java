package make24.grading.text;

import java.math.BigDecimal;
import java.util.Arrays;
import make24.puzzle.Fraction;
import make24.spelling.Characters;

/**
 * The tokens of a stretch of text, in a list that is reused for the next. A few places on either side of them may be
 * asked for their kind too, which is {@link TokenKind#END}.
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

    private TokenKind[] kinds = new TokenKind[64];
    private Cue[] cues = new Cue[kinds.length];
    private int[] cells = new int[kinds.length * WIDTH];
    private String text = "";
    private int size;

    public Tokens() {
        Arrays.fill(kinds, TokenKind.END);
        Arrays.fill(cues, Cue.NONE);
    }

    /** Starts a list that {@link #truncate} must end before anyone looks ahead in it. */
    void clear(String source) {
        text = source;
        size = 0;
    }

    /** Appends a token. The detail is a number's value, or a bracket's shape. */
    void add(TokenKind kind, Cue cue, int detail, int start, int end, int gap) {
        if (size + 2 * MARGIN == kinds.length) {
            grow();
        }
        kinds[MARGIN + size] = kind;
        cues[MARGIN + size] = cue;
        int at = size++ * WIDTH;
        cells[at + DETAIL] = detail;
        cells[at + START] = start;
        cells[at + END] = end;
        cells[at + GAP] = gap;
    }

    private void grow() {
        kinds = Arrays.copyOf(kinds, 2 * kinds.length);
        cues = Arrays.copyOf(cues, kinds.length);
        cells = Arrays.copyOf(cells, kinds.length * WIDTH);
    }

    void set(int index, TokenKind kind) {
        kinds[MARGIN + index] = kind;
        cues[MARGIN + index] = Cue.NONE;
    }

    void set(int index, TokenKind kind, int detail) {
        set(index, kind);
        cells[index * WIDTH + DETAIL] = detail;
    }

    void setWord(int index, Cue cue) {
        kinds[MARGIN + index] = TokenKind.WORD;
        cues[MARGIN + index] = cue;
    }

    /** Moves so many tokens to an earlier place. */
    void move(int from, int to, int count) {
        if (from != to) {
            System.arraycopy(kinds, MARGIN + from, kinds, MARGIN + to, count);
            System.arraycopy(cues, MARGIN + from, cues, MARGIN + to, count);
            System.arraycopy(cells, from * WIDTH, cells, to * WIDTH, count * WIDTH);
        }
    }

    /** Drops the tokens from this one on. */
    public void truncate(int count) {
        size = count;
        System.arraycopy(kinds, 0, kinds, MARGIN + count, MARGIN);
        System.arraycopy(cues, 0, cues, MARGIN + count, MARGIN);
    }

    public int size() {
        return size;
    }

    public TokenKind kind(int index) {
        return kinds[MARGIN + index];
    }

    public boolean is(int index, TokenKind kind) {
        return kinds[MARGIN + index] == kind;
    }

    /** What a word tells; {@link Cue#NONE} for any other token. */
    public Cue cue(int index) {
        return cues[MARGIN + index];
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
