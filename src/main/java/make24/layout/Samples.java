package make24.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import make24.layout.path.BadCell;
import make24.layout.path.Chat;
import make24.layout.path.FieldPath;
import make24.layout.path.NestedKeys;
import make24.layout.path.OpenedRow;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.FormulaCell;
import make24.table.Json;
import make24.table.NestedCells;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Decides what is graded in a row, and gives each member of a list of samples a record of its own. */
final class Samples {
    /** Reads the puzzle of a row or of one of its records. */
    interface Puzzles {
        PuzzleRow read(OpenedRow row);
    }

    private static final String UNREADABLE_LIST = "the cell starts as a list of samples, but is cut short or is neither"
            + " JSON nor Python's spelling; JSON Lines and Parquet keep lists whole";

    private final FieldPath answer;
    private final boolean namesSteps;
    private final ColumnRoles roles;
    private final List<FieldPath> puzzleFields;
    private final Columns withSample;
    private final Map<List<String>, ColumnRoles> rolesByPath = new ConcurrentHashMap<>();

    /** Where this file has its lists; empty if its first rows have none. */
    private final List<String> usualPath;

    /** Where cells can nest, a response that merely looks like a list is still one response. */
    private final boolean textMayBeList;

    /** Without first rows to go by, the lists are taken to be where {@code otherwise} says. */
    Samples(
            FieldPath answer,
            ColumnRoles roles,
            List<FieldPath> puzzleFields,
            List<Row> firstRows,
            List<String> otherwise) {
        this.answer = answer;
        this.namesSteps =
                EarlierReport.isField(answer.key().substring(answer.key().lastIndexOf('.') + 1), "steps");
        this.roles = roles;
        this.puzzleFields = puzzleFields;
        this.withSample = roles.columns().plus("sample");
        List<FieldPath.Stop> stops = stops(firstRows);
        this.textMayBeList =
                roles.columns().isFlat() || (stops.isEmpty() ? !otherwise.isEmpty() : areMostlyLists(stops));
        this.usualPath = stops.isEmpty() ? otherwise : firstPath(stops);
    }

    /** Of the rows that have an answer. */
    private List<FieldPath.Stop> stops(List<Row> rows) {
        List<FieldPath.Stop> stops = new ArrayList<>();
        for (Row row : rows) {
            try {
                FieldPath.Stop stop = answer.stopIn(new OpenedRow(row));
                if (!Cells.isEmpty(stop.value())) {
                    stops.add(stop);
                }
            } catch (BadCell bad) {
                // The row will be reported when its turn comes.
            }
        }
        return stops;
    }

    /** A log may have an error message, or a list that was cut, among its lists. */
    private static boolean areMostlyLists(List<FieldPath.Stop> stops) {
        int lists = 0;
        for (FieldPath.Stop stop : stops) {
            Object value = NestedCells.open(stop.value());
            lists += value instanceof List<?> || (value instanceof String text && isUnreadableList(text)) ? 1 : 0;
        }
        return 2 * lists > stops.size();
    }

    /** An empty list may be an empty chat, so it tells only if nothing else does. */
    private List<String> firstPath(List<FieldPath.Stop> stops) {
        boolean allEmpty = true;
        for (FieldPath.Stop stop : stops) {
            List<?> members = members(stop);
            if (members != null && !members.isEmpty()) {
                return path(stop);
            }
            allEmpty &= members != null;
        }
        return allEmpty ? path(stops.get(0)) : List.of();
    }

    /** Those of the file's usual record. */
    ColumnRoles roles() {
        return usualPath.isEmpty() ? roles : roles(usualPath);
    }

    private ColumnRoles roles(List<String> path) {
        return rolesByPath.computeIfAbsent(
                path,
                at -> new ColumnRoles(
                        withSample, roles.numberColumns(), roles.targetColumn(), roles.answerColumn(), at));
    }

    private List<String> path(FieldPath.Stop stop) {
        List<String> path = new ArrayList<>(stop.keys());
        path.add(0, roles.columns().keys().get(answer.column()));
        return path;
    }

    /** Adds one record for the row, or one for each of its samples. */
    void read(OpenedRow row, Puzzles puzzles, List<PuzzleRow> records) {
        FieldPath.Stop stop;
        try {
            stop = answer.stopIn(row);
        } catch (BadCell bad) {
            records.add(unsampled(puzzles.read(row), null).refused(answer.where() + bad.reason()));
            return;
        }
        List<?> members = members(stop);
        if (members == null || (members.isEmpty() && usualPath.isEmpty())) {
            Object only = members == null ? stop.value() : null;
            PuzzleRow record = unsampled(puzzles.read(row), Cells.isEmpty(only) ? null : 1);
            boolean unreadable = textMayBeList && only instanceof String text && isUnreadableList(text);
            records.add(unreadable ? record.refused(answer.where() + UNREADABLE_LIST) : answered(record, only, stop));
            return;
        }
        ColumnRoles sampled = roles(path(stop));
        PuzzleRow shared = holdsPuzzle(row, stop) ? null : puzzles.read(row);
        for (int i = 0; i < Math.max(1, members.size()); i++) {
            Object member = members.isEmpty() ? null : members.get(i);
            Row own = numbered(row.row(), stop.replacedBy(member), members.isEmpty() ? null : i + 1);
            PuzzleRow puzzle = shared != null ? shared : puzzles.read(new OpenedRow(own));
            records.add(answered(puzzle.as(sampled, own), member, stop));
        }
    }

    /** Null if there is a single answer. */
    private @Nullable List<?> members(FieldPath.Stop stop) {
        if (stop.value() instanceof String && !textMayBeList) {
            return null;
        }
        if (!(NestedCells.open(stop.value()) instanceof List<?> members)) {
            return null;
        }
        return answer.goesOn(stop)
                        || !(isArithmetic(stop.value(), members) || Chat.in(members) != null || areSteps(members))
                ? members
                : null;
    }

    /** Such texts are one answer, as in make24's own reports. */
    private boolean areSteps(List<?> members) {
        return namesSteps && members.stream().allMatch(String.class::isInstance);
    }

    /** In text, {@code [24]} and {@code [(1)(2)]} are arithmetic in square brackets. */
    private static boolean isArithmetic(@Nullable Object cell, List<?> members) {
        return cell instanceof String text
                && !members.isEmpty()
                && text.indexOf('"') < 0
                && text.indexOf('\'') < 0
                && !members.contains(null);
    }

    /** Whether each sample has its own copy of the puzzle, as a list of chats does. */
    private boolean holdsPuzzle(OpenedRow row, FieldPath.Stop samples) {
        for (FieldPath field : puzzleFields) {
            try {
                if (field.column() == answer.column()
                        && field.stopIn(row).keys().equals(samples.keys())) {
                    return true;
                }
            } catch (BadCell missing) {
                // Then reading the puzzle will say so.
            }
        }
        return false;
    }

    /** In a file with lists, every record has a sample's number. */
    private PuzzleRow unsampled(PuzzleRow puzzle, @Nullable Integer number) {
        Row row = puzzle.row();
        return usualPath.isEmpty() ? puzzle : puzzle.as(roles(), numbered(row, row.cell(answer.column()), number));
    }

    private Row numbered(Row row, @Nullable Object answerCell, @Nullable Integer number) {
        @Nullable Object[] cells = Arrays.copyOf(row.cells(), withSample.size(), Object[].class);
        cells[answer.column()] = answerCell;
        cells[cells.length - 1] = number == null ? null : new Json(number.toString());
        return new Row(row.line(), withSample, cells, row.fault(), row.copy(), row.spelling());
    }

    private PuzzleRow answered(PuzzleRow puzzle, @Nullable Object member, FieldPath.Stop stop) {
        try {
            return puzzle.puzzle() == null
                    ? puzzle
                    : puzzle.answering(
                            text(answer.goesOn(stop) ? answer.valueBelow(member, stop.partsTaken()) : member));
        } catch (BadCell bad) {
            return puzzle.refused(answer.where() + bad.reason());
        }
    }

    private String text(@Nullable Object cell) throws BadCell {
        if (cell instanceof FormulaCell typed) {
            return typed.formula();
        }
        Object value = NestedCells.open(cell);
        Chat chat = Chat.in(value);
        if (chat != null) {
            return chat.lastReply();
        }
        if (value instanceof List<?> steps && areSteps(steps)) {
            return steps.stream().map(Cells::text).collect(Collectors.joining("; "));
        }
        if (cell instanceof String text) {
            return text;
        }
        if (value instanceof Map<?, ?> object) {
            throw new BadCell("the answer is an object; add one of its keys to --answer: " + NestedKeys.listed(object));
        }
        if (value instanceof List<?> members) {
            if (members.isEmpty()) {
                return "";
            }
            throw new BadCell(
                    members.get(0) instanceof Map<?, ?> object
                            ? "the samples are lists of objects; choose a list by its place from 0, and one of the keys "
                                    + NestedKeys.listed(object)
                            : "the samples are lists; choose one by adding its place to --answer, as in .0");
        }
        String text = Cells.isEmpty(value) ? "" : Cells.text(value);
        if (text.equals("true") || text.equals("false")) {
            throw new BadCell(text + " is not an answer");
        }
        return text;
    }

    /** A spreadsheet cuts long cells, NumPy leaves out the middle of long lists, and DuckDB quotes only some texts. */
    private static boolean isUnreadableList(String text) {
        if (!text.startsWith("[") || !(NestedCells.open(text) instanceof String)) {
            return false;
        }
        boolean startsQuoted = text.startsWith("['")
                || text.startsWith("[\"")
                || text.startsWith("[{'")
                || text.startsWith("[{\"")
                || text.startsWith("[[{");
        int comma = text.indexOf(", ");
        if (text.endsWith("]") && comma >= 0 && (startsQuoted || comma < text.indexOf(']'))) {
            return true;
        }
        return startsQuoted
                && (text.indexOf(']') < 0
                        || text.contains("', '")
                        || text.contains("\", \"")
                        || text.contains("\",\"")
                        || text.contains(" ... "));
    }
}
