package make24.grading;

import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Finds the answer in a response: the last answer tag, else the last box, else what follows the last "answer:" or
 * "answer is", else the last line with content. The puzzle plays no part, so listing many guesses gains nothing.
 */
final class AnswerFinder {
    private static final String OPENING_TAG = "<answer>";
    private static final String CLOSING_TAG = "</answer>";
    private static final String BOX = "\\boxed";
    private static final String LABEL = "answer";
    private static final String LINE_DECORATION = "`~\"'“”$*_>#-=:.";

    private AnswerFinder() {}

    record Answer(String text, Origin origin) {}

    /** The answer with whatever markup surrounds it on its line; empty if there is none. */
    static Answer find(String response) {
        Answer answer = locate(response);
        return new Answer(withoutSingleStars(answer.text.strip()), answer.origin);
    }

    /** Drops Markdown's bullet or italics. Any other star at an end is a multiplication that lacks a factor. */
    private static String withoutSingleStars(String answer) {
        if (!answer.startsWith("*") || answer.startsWith("**") || answer.length() == 1) {
            return answer;
        }
        if (answer.startsWith("* ")) {
            return answer.substring(2);
        }
        return answer.endsWith("*") ? answer.substring(1, answer.length() - 1) : answer;
    }

    private static Answer locate(String response) {
        String tagged = tagged(response);
        String text = tagged != null ? tagged : response;
        String marked = boxed(text);
        Origin origin = tagged != null ? Origin.TAG : marked != null ? Origin.BOX : Origin.LABEL;
        if (marked == null) {
            marked = labelled(text);
        }
        if (marked != null) {
            return new Answer(marked, origin);
        }
        int end = contentEnd(text);
        int start = tagged != null ? contentStart(text, 0) : lineStart(text, end);
        return new Answer(start < end ? text.substring(start, end) : "", tagged != null ? Origin.TAG : Origin.TEXT);
    }

    /** The last complete tag wins over an unclosed one, which may be a mere mention of the tag. */
    private static @Nullable String tagged(String text) {
        if (text.indexOf('<') < 0) {
            return null;
        }
        int closing = lastIndexOf(text, CLOSING_TAG, text.length());
        int end = closing < 0 ? text.length() : closing;
        int opening = lastIndexOf(text, OPENING_TAG, end);
        return opening < 0 ? null : text.substring(opening + OPENING_TAG.length(), end);
    }

    private static @Nullable String boxed(String text) {
        int box = text.indexOf('\\') < 0 ? -1 : text.lastIndexOf(BOX);
        int brace = box < 0 ? -1 : skip(text, box + BOX.length(), " ");
        if (!text.startsWith("{", brace)) {
            return null;
        }
        int depth = 0;
        for (int i = brace; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                boolean onlyResult = skip(text, brace + 1, " -0123456789") == i
                        && text.substring(0, box).stripTrailing().endsWith("=");
                return onlyResult ? equationEndingAt(text, i + 1) : text.substring(brace + 1, i);
            }
        }
        return text.substring(box);
    }

    /** In {@code 4 * 6 = \boxed{24}} the box holds the result, and the answer stands before it. */
    private static String equationEndingAt(String text, int end) {
        String line = text.substring(lineStart(text, end), end);
        String labelled = labelled(line);
        return labelled != null ? labelled : line;
    }

    private static @Nullable String labelled(String text) {
        for (int at = lastIndexOf(text, LABEL, text.length()); at >= 0; at = lastIndexOf(text, LABEL, at)) {
            int end = labelEnd(text, at + LABEL.length());
            boolean denial = matches(text, at - 3, "no ");
            if (end >= 0 && !denial) {
                int start = contentStart(text, end);
                return text.substring(start, lineEnd(text, start));
            }
        }
        return null;
    }

    /** Where the ":", "is" or "is:" after the word ends, emphasis included; -1 if none follows. */
    private static int labelEnd(String text, int wordEnd) {
        int next = skip(text, wordEnd, " *_\"");
        int end = -1;
        if (next > wordEnd && matches(text, next, "is") && !isLetterAt(text, next + 2)) {
            end = next + 2;
            next = skip(text, end, " *_");
        }
        return text.startsWith(":", next) || text.startsWith("：", next) ? skip(text, next + 1, "*_") : end;
    }

    /** The start of the first line with content, where a line may also start at {@code from}. */
    private static int contentStart(String text, int from) {
        int start = from;
        while (start < text.length()) {
            int end = lineEnd(text, start);
            if (hasContent(text, start, end)) {
                return start;
            }
            start = end + 1;
        }
        return text.length();
    }

    /** The end of the last line with content. */
    private static int contentEnd(String text) {
        int end = text.length();
        while (end > 0) {
            int start = lineStart(text, end);
            if (hasContent(text, start, end)) {
                return end;
            }
            end = start - 1;
        }
        return 0;
    }

    /** False for blank lines, rules, and the fences around quotes, code and display mathematics. */
    private static boolean hasContent(String text, int start, int end) {
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            if (text.startsWith("```", i)) {
                i += 2;
                // The name of the block's language.
                while (isLetterAt(text, i + 1)) {
                    i++;
                }
            } else if (c == '\\' && i + 1 < end && Symbols.isMathDelimiter(text.charAt(i + 1))) {
                i++;
            } else if (!Characters.isSpace(c) && LINE_DECORATION.indexOf(c) < 0) {
                return true;
            }
        }
        return false;
    }

    private static int lineStart(String text, int end) {
        int start = end;
        while (start > 0 && !isLineBreak(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static int lineEnd(String text, int start) {
        int end = start;
        while (end < text.length() && !isLineBreak(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isLetterAt(String text, int at) {
        return at < text.length() && Character.isLetter(text.charAt(at));
    }

    private static int skip(String text, int from, String characters) {
        int at = from;
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    /** Where the last copy of a lower-case word that ends by {@code end} starts, in any letter case; else -1. */
    private static int lastIndexOf(String text, String word, int end) {
        char first = word.charAt(0);
        for (int at = end - word.length(); at >= 0; at--) {
            if ((text.charAt(at) | 0x20) == first && matches(text, at, word)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean matches(String text, int at, String word) {
        return text.regionMatches(true, at, word, 0, word.length());
    }
}
