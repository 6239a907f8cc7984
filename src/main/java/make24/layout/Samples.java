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
    /** Where most answers are plain, a model's text must not make its row invalid by looking like a list of objects. */
    private final boolean mostlyLists;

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
        this.mostlyLists = stops.isEmpty() ? !otherwise.isEmpty() : areMostlyLists(stops);
        this.textMayBeList = mostlyLists || roles.columns().isFlat();
        this.usualPath = stops.isEmpty() ? otherwise : firstPath(stops);
    }

    /** Where the answer's path ends or meets a list, in each row that has an answer. */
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

    /** Whether most answers are lists that were saved as text. A log may have an error message among them. */
    private static boolean areMostlyLists(List<FieldPath.Stop> stops) {
        int lists = 0;
        for (FieldPath.Stop stop : stops) {
            lists += stop.value() instanceof String text && NestedCells.open(text) instanceof List<?> ? 1 : 0;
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

    /** What the columns of the file's usual record are for. They include {@code sample} if it has lists. */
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
    void read(OpenedRow row, PuzzleCells puzzles, List<PuzzleRow> records) {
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
            record = only instanceof FormulaCell typed ? showing(typed, record) : record;
            records.add(answered(record, only, stop, textMayBeList));
            return;
        }
        ColumnRoles sampled = roles(path(stop));
        PuzzleRow shared = holdsPuzzle(row, stop) ? null : puzzles.read(row);
        for (int i = 0; i < Math.max(1, members.size()); i++) {
            Object member = members.isEmpty() ? null : members.get(i);
            Row own = numbered(row.row(), stop.replacedBy(member), members.isEmpty() ? null : i + 1);
            PuzzleRow puzzle = shared != null ? shared : puzzles.read(new OpenedRow(own));
            records.add(answered(puzzle.as(sampled, own), member, stop, false));
        }
    }

    /** The samples at this place in a row; null if it holds a single answer. */
    private @Nullable List<?> members(FieldPath.Stop stop) {
        if (stop.value() instanceof String && !textMayBeList) {
            return null;
        }
        if (!(NestedCells.open(stop.value()) instanceof List<?> members)) {
            return null;
        }
        if (answer.goesOn(stop)) {
            return members;
        }
        boolean isText = stop.value() instanceof String text
                && (isArithmetic(text, members)
                        || !(mostlyLists || members.stream().allMatch(Samples::isAnswer)));
        return isText || Chat.in(members) != null || areSteps(members) ? null : members;
    }

    private static boolean isAnswer(@Nullable Object member) {
        return member == null || member instanceof String || Chat.in(member) != null;
    }

    /** Whether the list is the steps of one answer, as in make24's own reports, and not several samples. */
    private boolean areSteps(List<?> members) {
        return namesSteps && members.stream().allMatch(String.class::isInstance);
    }

    /** In text, {@code [24]} and {@code [(1)(2)]} are arithmetic in square brackets. */
    private static boolean isArithmetic(String text, List<?> members) {
        return !members.isEmpty() && text.indexOf('"') < 0 && text.indexOf('\'') < 0 && !members.contains(null);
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

    /** The record of a row without a list. If other rows have lists, it gets the column {@code sample} too. */
    private PuzzleRow unsampled(PuzzleRow puzzle, @Nullable Integer number) {
        Row row = puzzle.row();
        return usualPath.isEmpty() ? puzzle : puzzle.as(roles(), numbered(row, row.cell(answer.column()), number));
    }

    /** The report shows the formula that was graded, and not its result. */
    private PuzzleRow showing(FormulaCell answered, PuzzleRow record) {
        Row row = record.row();
        @Nullable Object[] cells = row.heldCells(row.width());
        cells[answer.column()] = answered.formula();
        return record.as(record.roles(), row.with(row.columns(), cells));
    }

    private Row numbered(Row row, @Nullable Object answerCell, @Nullable Integer number) {
        @Nullable Object[] cells = Arrays.copyOf(row.cells(), withSample.size(), Object[].class);
        cells[answer.column()] = answerCell;
        cells[cells.length - 1] = number == null ? null : new Json(number.toString());
        return new Row(row.line(), withSample, cells, row.fault(), row.copy(), row.spelling());
    }

    /** With {@code mayBeSpelled}, a text may be a chat or a list of steps that was saved as text. */
    private PuzzleRow answered(PuzzleRow puzzle, @Nullable Object member, FieldPath.Stop stop, boolean mayBeSpelled) {
        if (puzzle.puzzle() == null) {
            return puzzle;
        }
        Object cell = member;
        try {
            cell = answer.goesOn(stop) ? answer.valueBelow(member, stop.partsTaken()) : member;
            return puzzle.answering(cell instanceof String text && !mayBeSpelled ? text : text(cell));
        } catch (BadCell bad) {
            return cell instanceof String text && !answer.goesOn(stop)
                    ? puzzle.answering(text)
                    : puzzle.refused(answer.where() + bad.reason());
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
}
