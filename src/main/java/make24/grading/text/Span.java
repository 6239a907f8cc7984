package make24.grading.text;

/** A stretch of a response, from one character up to another. Words are given in lower case, and found in any. */
public record Span(String text, int from, int to) {
    public Span startingAt(int start) {
        return new Span(text, start, to);
    }

    public Span endingAt(int end) {
        return new Span(text, from, end);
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

    /** Where the first copy starts of a word that opens with a sign; else -1. */
    public int indexOf(String word) {
        char sign = word.charAt(0);
        for (int at = from; at < to; at++) {
            if (text.charAt(at) == sign && has(at, word)) {
                return at;
            }
        }
        return -1;
    }

    /** Where the last copy starts of a word that opens with a sign; else -1. */
    public int lastIndexOf(String word) {
        char sign = word.charAt(0);
        for (int at = to - word.length(); at >= from; at--) {
            if (text.charAt(at) == sign && has(at, word)) {
                return at;
            }
        }
        return -1;
    }

    /** The first place from here whose character is none of these. */
    public int skip(int start, String characters) {
        int at = start;
        while (at < to && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    /** The place just after the last character before here that is none of these. */
    int skipBack(int end, String characters) {
        int at = end;
        while (at > from && characters.indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        return at;
    }

    boolean startsLine(int at) {
        return at == from || text.charAt(at - 1) == '\n' || text.charAt(at - 1) == '\r';
    }

    /** Where the line starts that holds this place, which may lie before the span. */
    public int lineStart(int place) {
        int at = Math.max(place, from);
        while (!startsLine(at)) {
            at--;
        }
        return at;
    }

    boolean hasDigit() {
        for (int at = from; at < to; at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }
}
