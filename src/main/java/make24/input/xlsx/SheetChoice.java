package make24.input.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import make24.input.shared.InputException;
import make24.input.shared.InputOptions;
import make24.input.shared.Line;
import make24.input.shared.LineJudge;
import make24.input.shared.LineKind;
import make24.input.shared.OptionNeededException;
import make24.input.shared.TableRows;
import make24.table.Excerpt;
import make24.table.Row;

/** Which sheet of a workbook to read. */
record SheetChoice(List<Sheet> sheets, InputOptions options, LineJudge judge) {
    private static final int MOST_LISTED = 30;
    private static final int ROWS_TRIED = 20;

    Sheet sheet() throws IOException {
        if (sheets.isEmpty()) {
            throw new InputException("this workbook has no sheet");
        }
        String name = options.sheet();
        if (name != null) {
            return named(name);
        }
        return sheets.size() == 1 ? sheets.get(0) : onlyWithPuzzles();
    }

    /** Like a spreadsheet, this ignores case. */
    private Sheet named(String name) throws OptionNeededException {
        for (Sheet sheet : sheets) {
            if (name.equalsIgnoreCase(sheet.name())) {
                return sheet;
            }
        }
        throw new OptionNeededException(
                "--sheet: there is no sheet " + Excerpt.of(name) + "; the sheets are " + listed(sheets));
    }

    private Sheet onlyWithPuzzles() throws IOException {
        List<Sheet> filled = new ArrayList<>();
        List<Sheet> found = new ArrayList<>();
        for (Sheet sheet : sheets) {
            try (SheetRecords records = new SheetRecords(sheet)) {
                TableRows rows = new TableRows(records, options.header(), judge);
                if (rows.columns().size() > 0) {
                    filled.add(sheet);
                    if (hasPuzzle(rows)) {
                        found.add(sheet);
                    }
                }
            }
        }
        // What is wrong with the only sheet in use is best told by reading it.
        if (filled.size() <= 1) {
            return filled.isEmpty() ? sheets.get(0) : filled.get(0);
        }
        if (found.stream().anyMatch(sheet -> !sheet.isHidden())) {
            found.removeIf(Sheet::isHidden);
        }
        if (found.size() == 1) {
            return found.get(0);
        }
        String problem = found.isEmpty() ? "no sheet in which puzzles are found" : "puzzles in " + listed(found);
        throw new OptionNeededException("the workbook has " + problem + "; choose a sheet with --sheet NAME"
                + (found.size() == sheets.size() ? "" : "; the sheets are " + listed(sheets)));
    }

    private boolean hasPuzzle(TableRows table) throws IOException {
        List<String> header =
                table.columns().isHeaderless() ? List.of() : table.columns().names();
        Row row;
        for (int tried = 0; tried < ROWS_TRIED && (row = table.next()) != null; tried++) {
            if (judge.kindOf(new Line(row.line(), row.cells()).cells(), header) == LineKind.PUZZLE) {
                return true;
            }
        }
        return false;
    }

    private static String listed(List<Sheet> sheets) {
        StringJoiner names = new StringJoiner(", ", "", sheets.size() > MOST_LISTED ? " and more" : "");
        for (Sheet sheet : sheets.subList(0, Math.min(sheets.size(), MOST_LISTED))) {
            names.add(Excerpt.of(sheet.name()) + (sheet.isHidden() ? " (hidden)" : ""));
        }
        return names.toString();
    }
}
