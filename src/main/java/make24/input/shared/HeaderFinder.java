package make24.input.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first records of a file, up to its first puzzle, and which of them is the header. Those above it are titles. */
public final class HeaderFinder {
    private static final int MOST_RECORDS = 20;
    private static final int MOST_CHARACTERS = 100_000;
    private static final int NO_HEADER = -1;

    /** A record, with its cells also as text. */
    @SuppressWarnings("ArrayRecordComponent") // As a Row has them.
    public record Line(long number, @Nullable Object[] values, List<String> cells) {
        public Line(long number, @Nullable Object[] values) {
            this(number, values, texts(values));
        }

        private static List<String> texts(@Nullable Object[] values) {
            List<String> texts = new ArrayList<>();
            for (Object value : values) {
                texts.add(value == null ? "" : value.toString());
            }
            return texts;
        }

        public int width() {
            return Records.width(values);
        }

        public int filled() {
            int filled = 0;
            for (String cell : cells) {
                filled += cell.isBlank() ? 0 : 1;
            }
            return filled;
        }
    }

    private final HeaderHints hints;
    private final List<Line> lines = new ArrayList<>();
    private int knownHeader = NO_HEADER;
    private int characters;
    private boolean hasPuzzle;

    public HeaderFinder(HeaderHints hints) {
        this.hints = hints;
    }

    public boolean isComplete() {
        return hasPuzzle || lines.size() == MOST_RECORDS || characters > MOST_CHARACTERS;
    }

    public void add(Line line) {
        lines.add(line);
        characters += String.join(",", line.cells()).length();
        if (hints.isKnownHeader(line.cells())) {
            // A title may be a word such as "Puzzles" too.
            int rival = hasKnownHeader() ? lines.get(knownHeader).filled() : 0;
            if (rival <= 1 || line.filled() > rival) {
                knownHeader = lines.size() - 1;
            }
        } else {
            hasPuzzle = hints.holdsPuzzle(line.cells());
        }
    }

    public boolean hasKnownHeader() {
        return knownHeader != NO_HEADER;
    }

    /** The header, given what the user said about there being one. */
    @Nullable
    public Line header(@Nullable Boolean told) {
        if (lines.isEmpty() || (told != null && !told)) {
            return null;
        }
        if (hasKnownHeader()) {
            return lines.get(knownHeader);
        }
        Line widest = told != null ? lines.get(0) : null;
        for (int i = 0; i < lines.size() && !hints.resemblesPuzzle(lines.get(i).cells()); i++) {
            if (widest == null || (widest.filled() == 1 && lines.get(i).filled() > 1)) {
                widest = lines.get(i);
            }
        }
        return widest;
    }

    public List<Line> below(@Nullable Line header) {
        List<Line> below = new ArrayList<>();
        for (Line line : lines) {
            if (header == null || line.number() > header.number()) {
                below.add(line);
            }
        }
        return below;
    }

    /** How many titles there are above the header. */
    public int above(@Nullable Line header) {
        return header == null ? 0 : lines.size() - below(header).size() - 1;
    }
}
