package make24.grading;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ways in which people and models spell each token. */
final class Symbols {
    /** LaTeX commands that stand for a token. */
    static final Map<String, TokenKind> COMMANDS = Map.ofEntries(
            entry("times", TokenKind.TIMES),
            entry("cdot", TokenKind.TIMES),
            entry("ast", TokenKind.TIMES),
            entry("div", TokenKind.DIVIDE),
            entry("frac", TokenKind.FRACTION),
            entry("dfrac", TokenKind.FRACTION),
            entry("tfrac", TokenKind.FRACTION),
            entry("cfrac", TokenKind.FRACTION),
            entry("approx", TokenKind.EQUALS),
            entry("checkmark", TokenKind.MARK),
            entry("sqrt", TokenKind.ROOT),
            entry("bmod", TokenKind.REMAINDER));

    /** LaTeX commands that only size or space what follows. */
    static final Set<String> LAYOUT_COMMANDS =
            words("left right big bigl bigr Big Bigl Bigr bigg biggl biggr Bigg Biggl Biggr quad qquad displaystyle");

    /** LaTeX commands whose braces are invisible, and so do not group. */
    static final Set<String> STYLE_COMMANDS = words("text textbf textit texttt textrm mathbf mathrm mathtt boxed");

    private static final Set<String> ROOTS = words("sqrt cbrt root");
    private static final Set<String> FUNCTIONS = words("pow factorial floor ceil round int abs log exp min max");

    private Symbols() {}

    static Set<String> words(String spaced) {
        return Set.of(spaced.split(" "));
    }

    /** Whether a backslash and this character open or close LaTeX mathematics. */
    static boolean isMathDelimiter(char c) {
        return c == '(' || c == ')' || c == '[' || c == ']';
    }

    /** The token that a character is by itself, if any. */
    static @Nullable TokenKind sign(char c) {
        return switch (c) {
            case '+', '➕' -> TokenKind.PLUS;
            case '-', '−', '–', '‐', '‑', '➖' -> TokenKind.MINUS;
            case '*', 'x', 'X', '×', '·', '⋅', '∙', '∗', '✕', '✖' -> TokenKind.TIMES;
            case '/', '÷', '∕', '⁄', '➗' -> TokenKind.DIVIDE;
            case '(', '[', '{', '【' -> TokenKind.OPEN;
            case ')', ']', '}', '】' -> TokenKind.CLOSE;
            case '=', '≈' -> TokenKind.EQUALS;
            case '.', '。', '"', '\'', '“', '”', '‘', '’', '_', '>', '#', '•', '✓', '✔', '✅' -> TokenKind.MARK;
            case '^' -> TokenKind.POWER;
            case '⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹' -> TokenKind.SUPERSCRIPT;
            case '%' -> TokenKind.REMAINDER;
            case '!' -> TokenKind.FACTORIAL;
            case '√', '∛', '∜' -> TokenKind.ROOT;
            case ',' -> TokenKind.COMMA;
            default -> null;
        };
    }

    /** The opening bracket of this bracket's pair. */
    static char shape(char bracket) {
        return switch (bracket) {
            case ')' -> '(';
            case ']' -> '[';
            case '}' -> '{';
            case '】' -> '【';
            default -> bracket;
        };
    }

    /** The token for a function's name, if it is one. */
    static @Nullable TokenKind function(String name) {
        if (ROOTS.contains(name)) {
            return TokenKind.ROOT;
        }
        return FUNCTIONS.contains(name) ? TokenKind.FUNCTION : null;
    }
}
