package make24.layout.header;

import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import make24.input.shared.LineJudge;
import make24.input.shared.LineKind;
import make24.layout.LayoutOptions;
import make24.layout.number.NumberParser;
import make24.layout.number.PuzzlePattern;
import make24.layout.path.BadCell;
import make24.puzzle.Cards;
import make24.spelling.Characters;
import make24.table.Cells;
import make24.table.NestedCells;

/** Says whether a line names the columns or holds a puzzle, given the options. Immutable. */
public final class PuzzleLines implements LineJudge {
    private static final String BETWEEN_WORDS = " \t\r\n,;[](){}\"'";

    private final ExpectedColumns expected;
    private final List<PuzzlePattern> patterns;
    private final NumberParser parser;

    public PuzzleLines(LayoutOptions options) {
        this.expected = new ExpectedColumns(options);
        this.patterns = options.patterns();
        this.parser = new NumberParser(options.game());
    }

    @Override
    public LineKind kindOf(List<String> cells, List<String> header) {
        if (ExpectedColumns.isPandasIndexed(cells)) {
            return LineKind.HEADER;
        }
        List<Integer> places = expected.numbersUnder(header);
        List<String> candidates = expected.candidates(cells, places);
        boolean wideEnough = cells.size() >= expected.leastWidth();
        boolean placed = !places.isEmpty();
        // Under a header that has no column for them, numbers are something else.
        boolean takesNumbers = wideEnough && (placed || header.isEmpty());
        boolean nested = false;
        boolean listed = false;
        int numbers = 0;
        for (String cell : candidates) {
            int count = count(cell);
            // A year beside other cells is one number, not a puzzle of four digits.
            boolean isYear = count == 4 && Cells.clean(cell).length() == 4;
            numbers += isYear && cells.size() > 1 && places.size() != 1 ? 1 : count;
            listed |= count >= 4 && !isYear;
            nested |= count == 0 && (NestedCells.open(cell) instanceof Map<?, ?> || isProse(cell));
        }
        if (nested || listed || (placed && numbers > 1)) {
            return takesNumbers || (wideEnough && nested) ? LineKind.PUZZLE : LineKind.ROW_OR_TITLE;
        }
        boolean rowLike = isRowLike(candidates) || expected.isBlankWhereGiven(cells);
        LineKind names = expected.kindOfNames(cells, rowLike);
        if (names.namesColumns()) {
            return names;
        }
        LineKind words = takesNumbers ? kindOfWords(candidates, numbers) : LineKind.TEXT;
        return words == LineKind.TEXT && rowLike ? LineKind.ROW_OR_TITLE : words;
    }

    /** A puzzle is all numbers. With a typo, it starts with one and has more than twice as many as other words. */
    private LineKind kindOfWords(List<String> cells, int numbersInCells) {
        int numbers = 0;
        int others = 0;
        for (String cell : cells) {
            StringTokenizer words = new StringTokenizer(Cells.clean(cell), BETWEEN_WORDS);
            while (words.hasMoreTokens()) {
                if (count(words.nextToken()) > 0) {
                    numbers++;
                } else if (numbers == 0) {
                    return LineKind.TEXT;
                } else {
                    others++;
                }
            }
        }
        if (others == 0) {
            return numbers > 1 || numbersInCells > 1 ? LineKind.PUZZLE : LineKind.TEXT;
        }
        return numbers > 2 * others ? LineKind.MISTYPED_PUZZLE : LineKind.TEXT;
    }

    /** Whether a cell is a number, or half of the filled cells are cards. */
    private static boolean isRowLike(List<String> cells) {
        int filled = 0;
        int withCards = 0;
        for (String cell : cells) {
            if (isNumeric(cell, false)) {
                return true;
            }
            filled += cell.isBlank() ? 0 : 1;
            withCards += isNumeric(cell, true) ? 1 : 0;
        }
        return withCards > 0 && 2 * withCards >= filled;
    }

    /** Whether most words start like a number. "Card 1" is a name and "1 x" is not, so the first word breaks a tie. */
    static boolean isNumeric(String cell, boolean cardsCount) {
        StringTokenizer words = new StringTokenizer(Cells.clean(cell), BETWEEN_WORDS + "+-");
        int balance = 0;
        for (int weight = 3; words.hasMoreTokens(); weight = 2) {
            String word = words.nextToken();
            boolean isCard = cardsCount && word.length() == 1 && Cards.RANKS.value(word.charAt(0)) > 0;
            balance += isCard || Characters.isDigit(word.charAt(0)) ? weight : -weight;
        }
        return balance > 0;
    }

    private boolean isProse(String cell) {
        try {
            return !patterns.isEmpty()
                    && count(PuzzlePattern.find(patterns, cell).numbers()) > 1;
        } catch (BadCell noMatch) {
            return false;
        }
    }

    /** How many numbers the cell lists; 0 if it holds anything else. */
    private int count(String cell) {
        try {
            return parser.numbers(cell).size();
        } catch (BadCell text) {
            return 0;
        }
    }
}
