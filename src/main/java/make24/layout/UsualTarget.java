package make24.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import make24.layout.path.FieldPath;
import make24.layout.path.NestedKeys;
import make24.layout.path.OpenedRow;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.NestedCells;
import make24.table.OuterValue;
import make24.table.TargetWords;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether 24 may be assumed for rows that have no target. It may not if a name that {@link TargetWords} knows
 * has another number: an unused column, a nested key, a title, a folder, or a key outside the rows. Each doubt is given
 * as a message, and null means none. Any thread may ask.
 */
final class UsualTarget {
    private static final String ADVICE = "; say what to make with --target N, --target last or --target-column COLUMN";
    private static final int USUAL_SIZE = 4;
    private static final int LONGEST_VALUE = 64;
    private static final int MOST_LEVELS = 100;
    private static final int MOST_NAMES = 1000;

    /** They are compiled only for a file that needs them. */
    private static final class Spellings {
        /** Any spelling counts, even one that would be refused as a target, such as 1,000. Arithmetic does not. */
        static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d.,]*(/\\d+|[eE][-+]?\\d+)?");

        static final Pattern ZERO_DECIMALS = Pattern.compile("([.,]0*)?,?$");
        static final Pattern WORDS_AND_NUMBER = Pattern.compile("\\D++\\d++\\.?");
    }

    private record Unused(int column, String key, boolean namedAsTarget) {}

    private final Rules rules;
    private final @Nullable Fraction value;
    private final String spelledValue;
    private final boolean headerless;
    private final Unused[] unused;
    /** The nested fields that play a part, without their places in lists. */
    private final Set<String> usedPaths = new HashSet<>();

    private final Map<String, Boolean> nestedNames = new ConcurrentHashMap<>();

    UsualTarget(Columns columns, List<FieldPath> used, Rules rules) {
        this.rules = rules;
        this.value = rules.usualTarget().isPresent()
                ? Fraction.of(rules.usualTarget().getAsInt())
                : null;
        this.spelledValue = String.valueOf(value);
        this.headerless = columns.isHeaderless();
        Set<Integer> usedColumns = new HashSet<>();
        for (FieldPath field : used) {
            if (field.isNested()) {
                usedPaths.add(field.key().replaceAll("\\.\\d+(?=\\.|$)", ""));
            } else {
                usedColumns.add(field.column());
            }
        }
        List<Unused> others = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            String key = columns.keys().get(column);
            if (!usedColumns.contains(column)) {
                others.add(new Unused(column, key, TargetWords.match(Cells.clean(key)) && !usedPaths.contains(key)));
            }
        }
        this.unused = others.toArray(new Unused[0]);
    }

    /** Null if the rules have none. */
    @Nullable
    Fraction value() {
        return value;
    }

    @Nullable
    String doubtOfRules() {
        return value == null ? rules + " has no usual target" + ADVICE : null;
    }

    /** A row of five numbers without a header may well be four and a target. */
    @Nullable
    String doubtOfSize(int count) {
        return headerless && count != USUAL_SIZE && count >= Puzzle.MIN_SIZE
                ? "24 is not assumed for a row of " + count + " numbers without a header" + ADVICE
                : null;
    }

    @Nullable
    String doubtOutside(List<OuterValue> values) {
        for (OuterValue outer : values) {
            if (TargetWords.match(outer.name()) && isOtherNumber(outer.value())) {
                return quoted(outer.label())
                        + " may be the target, but is outside the rows; say what to make with --target N";
            }
        }
        return null;
    }

    @Nullable
    String doubtIn(OpenedRow row) {
        for (Unused column : unused) {
            Object cell = row.row().cell(column.column());
            if (column.namedAsTarget() && isOtherNumber(cell)) {
                return "column " + quoted(column.key()) + " may be the target" + ADVICE;
            }
            String path = mayHaveKeys(cell) ? pathOfOtherNumber(row.opened(column.column()), column.key(), 0) : null;
            if (path != null) {
                return "field " + quoted(path) + " may be the target" + ADVICE;
            }
        }
        return null;
    }

    private static boolean mayHaveKeys(@Nullable Object cell) {
        if (!Cells.isText(cell)) {
            return cell instanceof Map<?, ?> || cell instanceof List<?>;
        }
        String text = Cells.text(cell);
        return text.startsWith("{") || text.startsWith("[{");
    }

    /** The first member of a list stands for all. */
    private @Nullable String pathOfOtherNumber(@Nullable Object cell, String path, int level) {
        Object node =
                level < MOST_LEVELS && mayHaveKeys(cell) && !usedPaths.contains(path) ? NestedCells.open(cell) : null;
        if (node instanceof List<?> members && !members.isEmpty()) {
            return pathOfOtherNumber(members.get(0), path, level + 1);
        } else if (node instanceof Map<?, ?> object) {
            for (Map.Entry<?, ?> field : object.entrySet()) {
                Object member = field.getValue();
                boolean isOther = isNamedAsTarget(String.valueOf(field.getKey())) && isOtherNumber(member);
                if (!isOther && !mayHaveKeys(member)) {
                    continue;
                }
                String below = path + '.' + field.getKey();
                String found =
                        isOther && !usedPaths.contains(below) ? below : pathOfOtherNumber(member, below, level + 1);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** Row after row has the same keys. */
    private boolean isNamedAsTarget(String key) {
        Boolean known = nestedNames.get(key);
        boolean matches = known != null ? known : TargetWords.match(key);
        if (known == null && nestedNames.size() < MOST_NAMES && key.length() <= LONGEST_VALUE) {
            nestedNames.put(key, matches);
        }
        return matches;
    }

    /** Whether the cell is a number other than the usual target, a list that has one, or words such as "Make 10". */
    private boolean isOtherNumber(@Nullable Object cell) {
        if (!Cells.isText(cell) && cell instanceof List<?> members) {
            return members.stream().anyMatch(this::isOtherNumber);
        }
        String text = Cells.text(cell);
        if (text.length() > LONGEST_VALUE || text.equals(spelledValue)) {
            return false;
        }
        text = Cells.clean(text);
        if (!text.isEmpty() && Character.isLetter(text.charAt(0))) {
            List<OuterValue> named =
                    Spellings.WORDS_AND_NUMBER.matcher(text).matches() ? TargetWords.valuesIn(text) : List.of();
            return !named.isEmpty() && isOtherNumber(named.get(0).value());
        }
        boolean isOther = false;
        for (StringTokenizer words = new StringTokenizer(text, " []'\""); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (!Spellings.NUMBER.matcher(word).matches()) {
                return false;
            }
            isOther |= !Spellings.ZERO_DECIMALS.matcher(word).replaceFirst("").equals(spelledValue);
        }
        return isOther;
    }

    private static String quoted(String name) {
        return NestedKeys.listed(List.of(name));
    }
}
