package make24.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import make24.input.shared.HeaderHints;
import make24.layout.LayoutOptions.Target;
import make24.table.Columns;

/** Tells headers from puzzles for a reader, given the options. */
public final class PuzzleHints implements HeaderHints {
    private static final int LONGEST_NAME = 200;

    private final Set<String> knownNames = new HashSet<>();
    private final List<Integer> numberPositions = new ArrayList<>();
    private boolean needsSeveralColumns;

    public PuzzleHints(LayoutOptions options) {
        knownNames.addAll(ColumnFinder.NUMBERS_NAMES);
        knownNames.addAll(ColumnFinder.TARGET_NAMES);
        for (String column : options.numbers()) {
            expect(column);
            if (ColumnFinder.position(column) >= 0) {
                numberPositions.add(ColumnFinder.position(column));
            }
        }
        if (options.target() instanceof Target.InColumn target) {
            expect(target.column());
        }
        if (options.answer() != null) {
            expect(options.answer());
        }
    }

    private void expect(String column) {
        needsSeveralColumns |= ColumnFinder.position(column) > 0;
        if (ColumnFinder.position(column) < 0) {
            knownNames.add(ColumnFinder.normal(column));
        }
    }

    @Override
    public boolean isKnownHeader(List<String> cells) {
        if (isPandasDefault(cells)) {
            return true;
        }
        if (!numberPositions.isEmpty() && resemblesPuzzle(cells)) {
            return false;
        }
        List<String> names = new ArrayList<>();
        for (String cell : cells) {
            if (cell.length() <= LONGEST_NAME && knownNames.contains(ColumnFinder.normal(cell))) {
                return true;
            }
            // Otherwise the hand 1, 2, 3, 4 would be a series.
            names.add(cell.length() > LONGEST_NAME || isNumeric(cell, false) ? "" : cell);
        }
        try {
            return !new ColumnFinder(Columns.named(names)).series().isEmpty();
        } catch (LayoutException brokenSeries) {
            return true;
        }
    }

    /** What pandas writes for a table without names: a nameless index, then 0, 1, 2. */
    private static boolean isPandasDefault(List<String> cells) {
        boolean counts = cells.size() > 2 && cells.get(0).isEmpty();
        for (int i = 1; counts && i < cells.size(); i++) {
            counts = cells.get(i).equals(Integer.toString(i - 1));
        }
        return counts;
    }

    @Override
    public boolean holdsPuzzle(List<String> cells) {
        int numbers = 0;
        for (String cell : candidates(cells)) {
            try {
                // A year beside other cells is one number, not a puzzle of four digits.
                boolean alone = cells.size() == 1 || numberPositions.size() == 1;
                int count = NumberParser.list(cell).length;
                numbers += count == 4 && NumberParser.clean(cell).length() == 4 && !alone ? 1 : count;
            } catch (BadCell text) {
                // Rows have other cells too.
            }
        }
        return numbers > 1;
    }

    @Override
    public boolean resemblesPuzzle(List<String> cells) {
        int filled = 0;
        int withCards = 0;
        for (String cell : candidates(cells)) {
            if (isNumeric(cell, false)) {
                return true;
            }
            filled += cell.isBlank() ? 0 : 1;
            withCards += isNumeric(cell, true) ? 1 : 0;
        }
        return withCards > 0 && 2 * withCards >= filled;
    }

    @Override
    public boolean needsSeveralColumns() {
        return needsSeveralColumns;
    }

    private List<String> candidates(List<String> cells) {
        if (numberPositions.isEmpty()) {
            return cells;
        }
        List<String> chosen = new ArrayList<>();
        for (int position : numberPositions) {
            chosen.add(position < cells.size() ? cells.get(position) : "");
        }
        return chosen;
    }

    /** Whether most words start like a number. "Card 1" is a name and "1 x" is not, so the first word breaks a tie. */
    private static boolean isNumeric(String cell, boolean cardsCount) {
        StringTokenizer words = new StringTokenizer(NumberParser.clean(cell), " \t\r\n,;[](){}\"'+-");
        int balance = 0;
        for (int weight = 3; words.hasMoreTokens(); weight = 2) {
            String word = words.nextToken();
            balance += NumberParser.isDigit(word.charAt(0)) || (cardsCount && NumberParser.card(word) > 0)
                    ? weight
                    : -weight;
        }
        return balance > 0;
    }
}
