package make24.layout.number;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import make24.layout.path.BadCell;
import make24.layout.path.Chat;
import make24.table.Cells;
import make24.table.Excerpt;
import make24.table.NestedCells;
import org.jspecify.annotations.Nullable;

/** A regular expression that finds a puzzle in prose, by its groups {@code numbers} and perhaps {@code target}. */
public final class PuzzlePattern {
    /** The texts of the groups. */
    public record Found(String numbers, @Nullable String target) {}

    private static final Pattern AND = Pattern.compile("(?i)(,\\s*+)?(?<=\\s)(and|&)(?=\\s)");

    /** How often the patterns may look at a character of one text. That takes about a tenth of a second. */
    private static final int MOST_STEPS = 50_000_000;

    private final Pattern pattern;
    private final boolean hasTarget;

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    public PuzzlePattern(String regex) {
        // Python's spelling of a named group.
        String java = regex.replace("(?P<", "(?<");
        try {
            pattern = Pattern.compile(java);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    Excerpt.of(regex) + " is not a regular expression: " + e.getDescription(), e);
        }
        hasTarget = hasGroup(pattern, "target");
        if (!hasGroup(pattern, "numbers")) {
            throw new IllegalArgumentException(
                    Excerpt.of(regex) + " needs a group named numbers, as in (?<numbers>[0-9, ]+)");
        }
    }

    /** Java 17 tells of a pattern's groups only after a match, so this borrows one. */
    private static boolean hasGroup(Pattern pattern, String name) {
        Matcher matcher = Pattern.compile("").matcher("");
        try {
            return matcher.matches() && matcher.usePattern(pattern).start(name) < 0;
        } catch (IllegalArgumentException noSuchGroup) {
            return false;
        }
    }

    public boolean hasTarget() {
        return hasTarget;
    }

    /** What the first pattern that matches finds in a text, or in the last user message of a chat. */
    public static Found find(List<PuzzlePattern> patterns, @Nullable Object cell) throws BadCell {
        Chat chat = Chat.in(NestedCells.open(cell));
        String prose = chat == null ? Cells.text(cell) : chat.lastPrompt();
        CharSequence metered = new MeteredText(prose);
        try {
            for (PuzzlePattern candidate : patterns) {
                Matcher match = candidate.pattern.matcher(metered);
                if (match.find() && match.group("numbers") != null) {
                    return new Found(
                            AND.matcher(match.group("numbers")).replaceAll(", "),
                            candidate.hasTarget ? match.group("target") : null);
                }
            }
        } catch (StackOverflowError repeatedGroup) {
            throw new BadCell("the text is too long for a --pattern that repeats a group");
        } catch (RunAway e) {
            throw new BadCell(
                    "the --pattern takes too many steps on this text; avoid a repeat inside a repeat, and .* at its start");
        }
        throw new BadCell("no --pattern matches " + Excerpt.of(prose));
    }

    private static final class RunAway extends RuntimeException {
        RunAway() {
            super(null, null, false, false);
        }
    }

    /** Counts steps and not time, so that a row has the same result on any machine. */
    private static final class MeteredText implements CharSequence {
        private final String text;
        private int steps;

        MeteredText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MOST_STEPS) {
                throw new RunAway();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public String subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
