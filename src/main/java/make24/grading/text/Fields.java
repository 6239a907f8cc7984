package make24.grading.text;

/** Reads a field whose value negates its name, in JSON, YAML or a checklist: {@code "error": null} reports no error. */
final class Fields {
    private static final String[] REFUSALS = {"false", "no", "否"};
    private static final String[] BLANKS = {"null", "none", "nil", "n/a", "0", "[]", "{}", "无"};
    private static final String QUOTES = "\"'`*";

    private static final int LONGEST_NAME = 4;

    private Fields() {}

    /** Gives the words around this colon the cues that they have as a whole. */
    static void settle(Tokens tokens, int colon) {
        int name = colon;
        boolean fault = false;
        boolean negated = false;
        boolean impossible = false;
        boolean solvable = false;
        boolean plain = false;
        for (; name > colon - LONGEST_NAME && tokens.is(name - 1, TokenKind.WORD); name--) {
            Cue cue = tokens.cue(name - 1);
            boolean solution = cue == Cue.POSSIBLE || cue == Cue.SOLUTION;
            fault |= cue.isFault();
            negated |= cue == Cue.NO;
            impossible |= cue == Cue.IMPOSSIBLE;
            solvable |= solution;
            plain |= !solution && !cue.isFiller();
        }
        if (!tokens.kind(name - 1).endsClause() && !tokens.is(name - 1, TokenKind.OPEN)) {
            return;
        }
        Span value = tokens.after(colon);
        boolean namesClaim = impossible || (negated && solvable);
        if (namesClaim ? isOneOf(value, REFUSALS) : fault && !negated && isBlank(value)) {
            silence(tokens, name, colon);
        } else if (solvable && !plain && isOneOf(value, REFUSALS)) {
            silence(tokens, name, colon);
            tokens.setWord(name, Cue.IMPOSSIBLE);
        }
    }

    private static void silence(Tokens tokens, int name, int colon) {
        for (int i = name; i <= colon + 1; i++) {
            if (tokens.is(i, TokenKind.WORD)) {
                tokens.setWord(i, Cue.PLAIN);
            }
        }
    }

    private static boolean isBlank(Span value) {
        return isOneOf(value, REFUSALS) || isOneOf(value, BLANKS) || isEmptyString(value);
    }

    private static boolean isOneOf(Span value, String[] words) {
        int start = value.skip(value.from(), " " + QUOTES);
        for (String word : words) {
            if (value.has(start, word) && endsValue(value, start + word.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isEmptyString(Span value) {
        int start = value.skip(value.from(), " ");
        return (value.has(start, "\"\"") || value.has(start, "''")) && endsValue(value, start);
    }

    private static boolean endsValue(Span value, int at) {
        int end = value.skip(at, " .。" + QUOTES);
        return end == value.to() || ",;})\r\n".indexOf(value.text().charAt(end)) >= 0;
    }
}
