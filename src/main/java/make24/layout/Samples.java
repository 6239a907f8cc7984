package make24.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import make24.table.Cells;
import make24.table.Columns;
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

    private final FieldPath answer;
    private final ColumnRoles roles;
    private final List<FieldPath> puzzleFields;
    private final Columns withSample;
    private final Map<List<String>, ColumnRoles> rolesByPath = new ConcurrentHashMap<>();

    /** Where this file has its lists; empty if its first rows have none. */
    private final List<String> usualPath;

    /** Without first rows to go by, the lists are taken to be where {@code otherwise} says. */
    Samples(
            FieldPath answer,
            ColumnRoles roles,
            List<FieldPath> puzzleFields,
            List<Row> firstRows,
            List<String> otherwise) {
        this.answer = answer;
        this.roles = roles;
        this.puzzleFields = puzzleFields;
        this.withSample = roles.columns().plus("sample");
        this.usualPath = firstPath(firstRows, otherwise);
    }

    private List<String> firstPath(List<Row> rows, List<String> otherwise) {
        for (Row row : rows) {
            try {
                FieldPath.Stop stop = answer.stopIn(new OpenedRow(row));
                if (members(stop) != null) {
                    return path(stop);
                }
            } catch (BadCell bad) {
                // The row will be reported when its turn comes.
            }
        }
        return otherwise;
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
        if (members == null) {
            boolean empty = !usualPath.isEmpty() && NumberParser.isEmpty(stop.value());
            records.add(answered(unsampled(puzzles.read(row), empty ? null : 1), stop.value(), stop));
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
        if (!(NestedCells.open(stop.value()) instanceof List<?> members)) {
            return null;
        }
        if (answer.goesOn(stop)) {
            return members;
        }
        return isText(stop.value(), members) || Chat.in(members) != null ? null : members;
    }

    /** In text, {@code [24]} and {@code [(1)(2)]} are arithmetic in square brackets. */
    private static boolean isText(@Nullable Object cell, List<?> members) {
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
        return new Row(row.line(), withSample, cells, row.fault());
    }

    private PuzzleRow answered(PuzzleRow puzzle, @Nullable Object member, FieldPath.Stop stop) {
        try {
            return puzzle.puzzle() == null
                    ? puzzle
                    : puzzle.answering(text(answer.valueBelow(member, stop.partsTaken())));
        } catch (BadCell bad) {
            return puzzle.refused(answer.where() + bad.reason());
        }
    }

    private static String text(@Nullable Object cell) throws BadCell {
        Object value = NestedCells.open(cell);
        Chat chat = Chat.in(value);
        if (chat != null) {
            return chat.lastReply();
        }
        if (cell instanceof String text && !(value instanceof List<?> members && !isText(text, members))) {
            if (value instanceof String && isCutList(text)) {
                throw new BadCell("the cell starts as a list of samples, but is cut short or damaged");
            }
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
        String text = NumberParser.isEmpty(value) ? "" : Cells.text(value);
        if (text.equals("true") || text.equals("false")) {
            throw new BadCell(text + " is not an answer");
        }
        return text;
    }

    /** A spreadsheet cuts long cells, and NumPy leaves out the middle of long lists. */
    private static boolean isCutList(String text) {
        return (text.startsWith("['")
                        || text.startsWith("[{'")
                        || text.startsWith("[{\"role\"")
                        || text.startsWith("[\""))
                && (text.indexOf(']') < 0
                        || text.contains("', '")
                        || text.contains("\", \"")
                        || text.contains(" ... "));
    }
}
