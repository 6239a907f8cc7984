package make24.input.csv;

import java.util.List;
import java.util.StringTokenizer;
import make24.input.shared.HeaderHints;

/**
 * Tells quoting from quotes that happen to pair up. TSV has none of its own, yet Excel, pandas and make24 quote it as
 * they do CSV. In CSV such quotes always count, but the summary says where they seem to have joined rows.
 */
final class StrayQuotes {
    private final Dialect dialect;
    private final HeaderHints hints;
    /** Whether the file quotes cells that have no need of it, as R does. */
    private boolean quotesAll;

    /** Whether it has doubled a quote inside quotes, which plain text would hardly do. */
    private boolean doublesQuotes;

    private String remark = "";

    StrayQuotes(Dialect dialect, HeaderHints hints) {
        this.dialect = dialect;
        this.hints = hints;
    }

    String remark() {
        return remark;
    }

    /** Whether the record's quotes are to be read as characters. The width is that of the record before, or 0. */
    boolean arePlainText(QuotedRecords.Parsed record, int width, long line) {
        boolean mayBePlain = dialect.mayBePlain() && !quotesAll;
        doublesQuotes = doublesQuotes || (mayBePlain && doublesQuotes(record));
        if (joinsRows(record, width)) {
            boolean isText = mayBePlain && !doublesQuotes;
            if (remark.isEmpty()) {
                remark = isText
                        ? ", the quote on line " + line + " read as text"
                        : ", where a quote on line " + line + " joins lines that look like rows";
            }
            return isText;
        }

        return mayBePlain && hasNeedlessQuotes(record);
    }

    private static boolean doublesQuotes(QuotedRecords.Parsed record) {
        for (String cell : record.cells()) {
            if (cell.indexOf('"') >= 0 && record.source().contains(cell.replace("\"", "\"\""))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the record has several lines, each of which would be a row without the quotes. */
    private boolean joinsRows(QuotedRecords.Parsed record, int width) {
        String source = record.source();
        int firstEnd = source.indexOf('\n') >= 0 ? source.indexOf('\n') : source.indexOf('\r');
        if (firstEnd < 0) {
            return false;
        }
        int cells = dialect.split(source.substring(0, firstEnd)).size();
        int lastStart = source.lastIndexOf(source.charAt(firstEnd)) + 1;
        if ((cells != width && cells < record.cells().length)
                || dialect.split(source.substring(lastStart)).size() != cells) {
            return false;
        }
        if (cells == 1
                && !hints.holdsPuzzle(List.of(source.substring(0, firstEnd).replace("\"", "")))) {
            return false;
        }
        boolean hasPuzzle = false;
        for (StringTokenizer lines = new StringTokenizer(source.substring(firstEnd), "\r\n"); lines.hasMoreTokens(); ) {
            String text = lines.nextToken();
            List<String> row = dialect.split(text.replace("\"", ""));
            boolean holdsPuzzle = hints.holdsPuzzle(row);
            if (!holdsPuzzle && !text.isBlank() && (row.size() == 1 || hints.isKnownHeader(row))) {
                return false;
            }
            hasPuzzle |= holdsPuzzle;
        }
        return hasPuzzle;
    }

    /** Whether a cell such as {@code "hello"} has quotes that no writer of minimal quotes would have given it. */
    private boolean hasNeedlessQuotes(QuotedRecords.Parsed record) {
        List<String> cells = List.of(record.cells());
        List<String> spelled = dialect.split(record.source());
        boolean needless = false;
        for (int i = 0; i < cells.size() && spelled.size() == cells.size(); i++) {
            if (!spelled.get(i).equals(cells.get(i))) {
                if (needsQuotes(cells.get(i))) {
                    return false;
                }
                List<String> cell = cells.subList(i, i + 1);
                quotesAll |= hints.isKnownHeader(cells) || hints.holdsPuzzle(cell) || isDigits(cell.get(0));
                needless = true;
            }
        }
        return needless && !quotesAll;
    }

    private static boolean isDigits(String cell) {
        return cell.chars().allMatch(Character::isDigit);
    }

    /** For some writer: Excel quotes commas, and Commons CSV an edge that could be padding or start a comment. */
    private static boolean needsQuotes(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            if ("\"\t\n\r,;".indexOf(cell.charAt(at)) >= 0) {
                return true;
            }
        }
        return cell.isEmpty() || cell.charAt(0) <= '#' || cell.charAt(cell.length() - 1) <= ' ';
    }
}
