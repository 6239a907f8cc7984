package make24.layout.path;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import make24.spelling.Characters;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;

/** Finds columns by their names, never by their values. A column that it has found is not found again. */
public final class ColumnFinder {
    public static final Set<String> NUMBERS_NAMES =
            Set.of("numbers", "nums", "puzzle", "puzzles", "digits", "cards", "tiles", "hand");
    public static final Set<String> TARGET_NAMES = Set.of("target", "goal");

    /** Stands for a column that does not exist. */
    public static final int NONE = -1;

    private static final String LETTERS = "letters, not a stem";

    private final Columns columns;
    private final List<Row> firstRows;
    private final List<String> names = new ArrayList<>();
    private final Set<Integer> used = new HashSet<>();

    public ColumnFinder(Columns columns) {
        this(columns, List.of());
    }

    /** The rows have these columns, and show what is nested in them. */
    public ColumnFinder(Columns columns, List<Row> firstRows) {
        this.columns = columns;
        this.firstRows = firstRows;
        for (String name : columns.names()) {
            names.add(normal(name));
        }
    }

    public static String normal(String name) {
        return Cells.clean(name).toLowerCase(Locale.ROOT);
    }

    /** The position, from 0, that an option's value gives; negative if it is a name. */
    public static int position(String column) {
        return Math.max(digits(column) - 1, NONE);
    }

    /** The value of a few digits; negative for any other text. */
    public static int digits(String text) {
        boolean digits = !text.isEmpty() && text.length() < 7;
        for (int i = 0; i < text.length(); i++) {
            digits &= Characters.isDigit(text.charAt(i));
        }
        return digits ? Integer.parseInt(text) : -1;
    }

    /** The column, or the place inside one, that an option names. Of two readings the longer column name wins. */
    public FieldPath given(String path, String option) throws LayoutException {
        for (int end = path.length(); end >= 0; end = end == 0 ? -1 : path.lastIndexOf('.', end - 1)) {
            int column = column(path.substring(0, end), option);
            if (column >= 0 && end == path.length()) {
                used.add(column);
                return new FieldPath(columns, column, null);
            }
            if (column >= 0) {
                FieldPath field = new FieldPath(columns, column, path.substring(end + 1));
                if (occurs(field)) {
                    return field;
                }
            }
        }
        throw problem(option + " " + Excerpt.of(path) + " is not a column");
    }

    private int column(String name, String option) throws LayoutException {
        int found = columns.keys().indexOf(name);
        if (found >= 0 && columns.names().lastIndexOf(name) > found) {
            throw problem(option + " " + Excerpt.of(name) + " fits several columns; give a position");
        }
        if (found < 0 && !name.isEmpty()) {
            List<Integer> alike = unused(Set.of(normal(name)));
            found = alike.isEmpty() ? names.indexOf(normal(name)) : alike.get(0);
        }
        return found < 0 && position(name) < columns.size() ? position(name) : found;
    }

    private boolean occurs(FieldPath field) {
        return firstRows.isEmpty() || firstRows.stream().anyMatch(row -> field.occursIn(new OpenedRow(row)));
    }

    /** The keys inside the columns that play no part so far. */
    public List<NestedKeys.Key> nestedKeys() {
        return NestedKeys.of(firstRows, unused());
    }

    public FieldPath path(int column) {
        return new FieldPath(columns, column, null);
    }

    public FieldPath path(NestedKeys.Key key) {
        return new FieldPath(columns, key.column(), key.below());
    }

    /** The one column with any of these names, or {@link #NONE}. A make24 report has its own to prefer. */
    public int named(Set<String> wanted, String inReports, String option) throws LayoutException {
        List<Integer> found = unused(wanted);
        if (found.size() > 1) {
            if (!names.contains("note")
                    || !(names.contains("status") || names.contains("verdict"))
                    || !columns.keys().contains(inReports)) {
                throw problem(key(found.get(0)) + " and " + key(found.get(1)) + " could both hold the " + inReports
                        + "; choose with " + option);
            }
            found = List.of(columns.keys().indexOf(inReports));
        }
        used.addAll(found);
        return found.isEmpty() ? NONE : found.get(0);
    }

    public List<Integer> unused(Set<String> wanted) {
        List<Integer> found = new ArrayList<>();
        for (int column : unused()) {
            if (wanted.contains(names.get(column))) {
                found.add(column);
            }
        }
        return found;
    }

    public List<Integer> unused() {
        List<Integer> found = new ArrayList<>();
        for (int column = 0; column < names.size(); column++) {
            if (!used.contains(column)) {
                found.add(column);
            }
        }
        return found;
    }

    /** The one series of columns, such as a, b, c or n1, n2, n3; empty if there is none. */
    public List<Integer> series() throws LayoutException {
        Map<String, TreeMap<Integer, List<Integer>>> byStem = new LinkedHashMap<>();
        for (int column : unused()) {
            // NumPy writes the header as a comment.
            String name = names.get(column).startsWith("#")
                    ? names.get(column).substring(1).strip()
                    : names.get(column);
            int digits = name.length();
            while (digits > 0 && Characters.isDigit(name.charAt(digits - 1))) {
                digits--;
            }
            boolean letter = name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z';
            // "Unnamed: 0" is what pandas calls an index that it read back.
            if (letter || (digits < name.length() && name.length() - digits < 4 && !name.startsWith("unnamed:"))) {
                byStem.computeIfAbsent(
                                letter ? LETTERS : name.substring(0, digits).replaceAll("[ _-]", ""),
                                stem -> new TreeMap<>())
                        .computeIfAbsent(
                                letter ? name.charAt(0) - 'a' : Integer.parseInt(name.substring(digits)),
                                place -> new ArrayList<>())
                        .add(column);
            }
        }
        List<Integer> found = List.of();
        for (Map.Entry<String, TreeMap<Integer, List<Integer>>> stem : byStem.entrySet()) {
            List<Integer> series = counted(stem.getValue(), stem.getKey().equals(LETTERS));
            if (!series.isEmpty() && !found.isEmpty()) {
                throw problem("series of columns start at both " + key(found.get(0)) + " and " + key(series.get(0))
                        + "; choose with --numbers");
            }
            found = series.isEmpty() ? found : series;
        }
        used.addAll(found);
        return found;
    }

    /** The columns that count up from the start. A far letter, such as y after a to d, is just another column. */
    private List<Integer> counted(SortedMap<Integer, List<Integer>> byPlace, boolean letters) throws LayoutException {
        List<Integer> series = new ArrayList<>();
        int place = letters || byPlace.containsKey(0) ? 0 : 1;
        boolean repeats = false;
        for (List<Integer> here; (here = byPlace.get(place)) != null; place++) {
            series.add(here.get(0));
            repeats |= here.size() > 1;
        }
        if (series.size() < 2) {
            return List.of();
        }
        if (repeats || (letters ? byPlace.containsKey(place + 1) : byPlace.lastKey() > place)) {
            throw problem("the series of columns from " + key(series.get(0))
                    + " has a gap or a repeat; list the numbers' columns with --numbers");
        }
        int first = series.get(0);
        if (first > 0 && !used.contains(first - 1) && isRenamedCopy(names.get(first), names.get(first - 1))) {
            throw problem(key(first - 1) + " may belong to the series of columns from " + key(first)
                    + "; list the numbers' columns with --numbers");
        }
        return series;
    }

    /** Of several columns named card, pandas and R call the second card.1, and DuckDB card_1. */
    private static boolean isRenamedCopy(String name, String original) {
        return !original.isEmpty() && (name.equals(original + ".1") || name.equals(original + "_1"));
    }

    public String key(int column) {
        return Excerpt.of(columns.keys().get(column));
    }

    /** The cause, and the columns to choose from. */
    public LayoutException problem(String cause) {
        if (columns.size() == 0) {
            return new LayoutException(cause + ". There are no columns: the input, or its first record, is empty");
        }
        List<Integer> all = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            all.add(column);
        }
        List<String> nested = new ArrayList<>();
        for (NestedKeys.Key key : NestedKeys.of(firstRows, all)) {
            if (!key.isObject()) {
                nested.add(path(key).key());
            }
        }
        String listed = columns.isHeaderless()
                ? "There is no header, and the columns are 1 to " + columns.size()
                : "The columns are " + NestedKeys.listed(columns.keys());
        return new LayoutException(
                cause + ". " + listed + (nested.isEmpty() ? "" : "; inside them are " + NestedKeys.listed(nested)));
    }
}
