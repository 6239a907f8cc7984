package make24.grading.text;

/** A stretch of a response, from one character up to another. Words are given in lower case, and found in any. */
public record Span(String text, int from, int to) {
    public static Span of(String text) {
        return new Span(text, 0, text.length());
    }

    public Span startingAt(int start) {
        return new Span(text, start, to);
    }

    public Span endingAt(int end) {
        return new Span(text, from, end);
    }

    /** Whether nothing follows this span in its text. */
    public boolean endsText() {
        return to == text.length();
    }

    public boolean startsWith(String word) {
        return has(from, word);
    }

    public boolean has(int at, String word) {
        if (at < from || at + word.length() > to) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            char c = text.charAt(at + i);
            if ((c >= 'A' && c <= 'Z' ? c | 0x20 : c) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The first place from here that has this character; else the end. */
    public int next(char sign, int start) {
        int at = text.indexOf(sign, start);
        return at < 0 ? to : Math.min(at, to);
    }

    /** The first place from here that has exactly this text; else the end. */
    public int next(String exact, int start) {
        int at = text.indexOf(exact, start);
        return at < 0 ? to : Math.min(at, to);
    }

    /** The first place from here whose character is none of these. */
    public int skip(int start, String characters) {
        int at = start;
        while (at < to && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    /** The place just after the last character before here that is not white space. */
    public int skipSpaceBack(int end) {
        int at = end;
        while (at > from && text.charAt(at - 1) <= ' ') {
            at--;
        }
        return at;
    }

    public Span stripped() {
        Span rest = startingAt(skip(from, " \n\r\t"));
        return rest.endingAt(rest.skipSpaceBack(to));
    }

    /** Where the line starts that holds this place, which may lie before the span. */
    public int lineStart(int place) {
        int at = Math.max(place, from);
        while (at > from && text.charAt(at - 1) != '\n' && text.charAt(at - 1) != '\r') {
            at--;
        }
        return at;
    }

    public boolean hasDigit() {
        for (int at = from; at < to; at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    public String content() {
        return text.substring(from, to);
    }
}
