package make24.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringTokenizer;
import make24.input.shared.HeaderHints;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.NumberParser;
import make24.layout.number.PuzzlePattern;
import make24.layout.path.BadCell;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.puzzle.Cards;
import make24.puzzle.Fraction;
import make24.spelling.Characters;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.NestedCells;
import make24.table.Row;

/** Tells headers from puzzles for a reader, given the options. */
public final class PuzzleHints implements HeaderHints {
    private static final int LONGEST_NAME = 200;

    private static final String BETWEEN_WORDS = " \t\r\n,;[](){}\"'";

    /** The names that options give, of the numbers' columns and of all. */
    private final Set<String> givenNumbers = new HashSet<>();

    private final Set<String> givenNames = new HashSet<>();
    private final List<Integer> numberPositions = new ArrayList<>();
    private final LayoutOptions options;
    private final NumberParser parser;
    private final int answerPosition;

    private int lastPosition = -1;

    public PuzzleHints(LayoutOptions options) {
        this.options = options;
        this.parser = new NumberParser(options.game());
        for (String column : options.numbers()) {
            int position = expect(column);
            if (position >= 0) {
                numberPositions.add(position);
            }
        }
        givenNumbers.addAll(givenNames);
        if (options.target() instanceof Target.InColumn target) {
            expect(target.column());
        }
        answerPosition = options.answer() == null ? -1 : expect(options.answer());
    }

    /** Notes a column that an option gives, and returns its position; negative if it has a name. */
    private int expect(String column) {
        int dot = column.indexOf('.');
        int position = ColumnFinder.position(dot < 0 ? column : column.substring(0, dot));
        lastPosition = Math.max(lastPosition, position);
        for (int end = column.length(); position < 0 && end > 0; end = column.lastIndexOf('.', end - 1)) {
            givenNames.add(ColumnFinder.normal(column.substring(0, end)));
        }
        return position;
    }

    @Override
    public boolean isGivenForNumbers(String key) {
        return givenNumbers.contains(ColumnFinder.normal(key));
    }

    @Override
    public boolean mayBeOtherTarget(String key, String value) {
        OptionalInt usual = options.rules().usualTarget();
        return PuzzleFields.mentionsTarget(ColumnFinder.normal(key))
                && !(usual.isPresent() && value.equals(Integer.toString(usual.getAsInt())));
    }

    @Override
    public boolean isKnownHeader(List<String> cells) {
        if (isPandasDefault(cells)) {
            return true;
        }
        if (hasPuzzleCell(cells)) {
            return false;
        }
        if (!numberPositions.isEmpty()) {
            return mayBeHeader(cells)
                    && !resemblesPuzzle(cells)
                    && (hasAny(candidates(cells), ColumnFinder.NUMBERS_NAMES)
                            || hasAny(cells, ColumnFinder.TARGET_NAMES)
                            || hasAny(cells, givenNames));
        }
        List<String> names = candidates(cells);
        // Beside "target", 0, 1, 2, 3 are names that pandas gave.
        return hasAny(names, givenNames)
                || hasUsualNumbers(names)
                || (hasAny(names, ColumnFinder.TARGET_NAMES) && hasSeries(names));
    }

    @Override
    public boolean namesNumbers(List<String> keys) {
        return options.numbers().isEmpty() ? hasUsualNumbers(keys) : hasAny(keys, givenNumbers);
    }

    private static boolean hasUsualNumbers(List<String> keys) {
        List<String> words = new ArrayList<>();
        for (String key : keys) {
            // Otherwise the hand 1, 2, 3, 4 would be a series.
            words.add(key.length() > LONGEST_NAME || isNumeric(key, false) ? "" : key);
        }
        return hasAny(words, ColumnFinder.NUMBERS_NAMES) || hasSeries(words);
    }

    private static boolean hasAny(List<String> cells, Set<String> names) {
        for (String cell : cells) {
            if (cell.length() <= LONGEST_NAME && names.contains(ColumnFinder.normal(cell))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasSeries(List<String> names) {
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
    public boolean mayBeHeader(List<String> cells) {
        return numberPositions.isEmpty() || !String.join("", candidates(cells)).isBlank();
    }

    @Override
    public boolean mayBeTitle(List<String> cells) {
        return !cells.contains("numbers") && !cells.contains("nums") && !hasAny(cells, givenNames);
    }

    @Override
    public boolean isPuzzle(List<String> cells) {
        if (cells.size() <= lastPosition) {
            return false;
        }
        if (hasPuzzleCell(cells) || (!numberPositions.isEmpty() && holdsPuzzle(cells))) {
            return true;
        }
        int numbers = 0;
        int others = 0;
        boolean startsWithNumber = false;
        for (String cell : candidates(cells)) {

            StringTokenizer words = new StringTokenizer(Cells.clean(cell), BETWEEN_WORDS);
            while (words.hasMoreTokens()) {
                boolean isNumber = count(words.nextToken()) > 0;
                startsWithNumber |= isNumber && numbers + others == 0;
                numbers += isNumber ? 1 : 0;
                others += isNumber ? 0 : 1;
            }
        }
        return others == 0 ? numbers > 1 || holdsPuzzle(cells) : startsWithNumber && numbers > 2 * others;
    }

    /** Whether a cell has what no title or name has: a list of four numbers or more, nested fields, or a puzzle in prose. */
    private boolean hasPuzzleCell(List<String> cells) {
        for (String cell : candidates(cells)) {
            if ((count(cell) >= 4 && !isFourDigits(cell))
                    || NestedCells.open(cell) instanceof Map<?, ?>
                    || isProse(cell)) {
                return true;
            }
        }
        return false;
    }

    private boolean isProse(String cell) {
        try {
            return !options.patterns().isEmpty()
                    && count(PuzzlePattern.find(options.patterns(), cell).numbers()) > 1;
        } catch (BadCell noMatch) {
            return false;
        }
    }

    @Override
    public boolean holdsPuzzle(List<String> cells) {
        // A year beside other cells is one number, not a puzzle of four digits.
        boolean alone = cells.size() == 1 || numberPositions.size() == 1;
        int numbers = 0;
        for (String cell : candidates(cells)) {
            numbers += !alone && isFourDigits(cell) ? 1 : count(cell);
        }
        return numbers > 1 || hasPuzzleCell(cells);
    }

    private boolean isFourDigits(String cell) {
        return count(cell) == 4 && Cells.clean(cell).length() == 4;
    }

    /** How many numbers the cell lists; 0 if it holds anything else. */
    private int count(String cell) {
        try {
            return parser.numbers(cell).size();
        } catch (BadCell text) {
            return 0;
        }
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
        return (withCards > 0 && 2 * withCards >= filled) || hasPuzzleCell(cells);
    }

    @Override
    public boolean findsPuzzles(Columns columns, List<Row> rows) {
        try {
            // A table that only lacks its target still has puzzles.
            LayoutOptions anyTarget = options.target() instanceof Target.Usual
                    ? options.withTarget(new Target.Fixed(Fraction.ONE))
                    : options;
            PuzzleReader reader = new PuzzleReader(Layout.find(columns, rows, anyTarget));
            return rows.stream()
                    .map(row -> reader.read(row).numbers())
                    .anyMatch(numbers -> numbers != null && numbers.size() > 1);
        } catch (LayoutException noPuzzleColumns) {
            return false;
        }
    }

    @Override
    public boolean needsSeveralColumns() {
        return lastPosition > 0;
    }

    /** The cells that may hold the numbers. */
    private List<String> candidates(List<String> cells) {
        List<String> chosen = new ArrayList<>();
        for (int position : numberPositions) {
            chosen.add(position < cells.size() ? cells.get(position) : "");
        }
        for (int position = 0; numberPositions.isEmpty() && position < cells.size(); position++) {
            chosen.add(position == answerPosition ? "" : cells.get(position));
        }
        return chosen;
    }

    /** Whether most words start like a number. "Card 1" is a name and "1 x" is not, so the first word breaks a tie. */
    private static boolean isNumeric(String cell, boolean cardsCount) {
        StringTokenizer words = new StringTokenizer(Cells.clean(cell), BETWEEN_WORDS + "+-");
        int balance = 0;
        for (int weight = 3; words.hasMoreTokens(); weight = 2) {
            String word = words.nextToken();
            balance += Characters.isDigit(word.charAt(0))
                            || (cardsCount && word.length() == 1 && Cards.RANKS.value(word.charAt(0)) > 0)
                    ? weight
                    : -weight;
        }
        return balance > 0;
    }
}
