package make24.input.csv;

import java.util.List;
import java.util.StringTokenizer;
import make24.input.shared.LineJudge;
import make24.input.shared.LineKind;

/**
 * Tells quoting from quotes that happen to pair up. TSV has none of its own, yet Excel, pandas and make24 quote it as
 * they do CSV. In CSV such quotes always count, but the summary says where they seem to have joined rows.
 */
final class StrayQuotes {
    private final Dialect dialect;
    private final LineJudge judge;
    /** Whether the file quotes cells that have no need of it, as R does. */
    private boolean quotesAll;
    /** Whether it has doubled a quote inside quotes, which plain text would hardly do. */
    private boolean doublesQuotes;

    private long remarkLine = Long.MAX_VALUE;
    private String remark = "";

    StrayQuotes(Dialect dialect, LineJudge judge) {
        this.dialect = dialect;
        this.judge = judge;
    }

    synchronized String remark() {
        return remark;
    }

    /** Takes a record of several lines whose quotes count. Any thread may call it. */
    void noteIfJoiningRows(String[] cells, long line) {
        if (joinsRows(cells)) {
            note(line, false);
        }
    }

    private synchronized void note(long line, boolean isText) {
        if (line < remarkLine) {
            remarkLine = line;
            remark = isText
                    ? ", the quote on line " + line + " read as text"
                    : ", where a quote on line " + line + " joins lines that look like rows";
        }
    }

    /** Whether the quotes of a TSV record, which has these cells if they count, are only characters. */
    boolean arePlainText(String[] cells, String source, long line) {
        doublesQuotes = doublesQuotes || (!quotesAll && doublesQuotes(cells, source));
        boolean hasSeveralLines = source.indexOf('\n') >= 0 || source.indexOf('\r') >= 0;
        if (hasSeveralLines && joinsRows(cells)) {
            boolean isText = !quotesAll && !doublesQuotes;
            note(line, isText);
            return isText;
        }
        return !quotesAll && hasNeedlessQuotes(List.of(cells), dialect.split(source));
    }

    private static boolean doublesQuotes(String[] cells, String source) {
        for (String cell : cells) {
            if (cell.indexOf('"') >= 0 && source.contains(cell.replace("\"", "\"\""))) {
                return true;
            }
        }
        return false;
    }

    /** Whether each line of a record with several would be a row without the quotes. */
    private boolean joinsRows(String[] record) {
        String unquoted = String.join(String.valueOf(dialect.delimiter()), record);
        int firstEnd = unquoted.indexOf('\n') >= 0 ? unquoted.indexOf('\n') : unquoted.indexOf('\r');
        List<String> first = dialect.split(unquoted.substring(0, firstEnd));
        List<String> last = dialect.split(unquoted.substring(unquoted.lastIndexOf(unquoted.charAt(firstEnd)) + 1));
        if ((first.size() != dialect.width() && first.size() < record.length)
                || last.size() != first.size()
                || (first.size() == 1 && judge.kindOf(first, dialect.header()) != LineKind.PUZZLE)) {
            return false;
        }
        boolean hasPuzzle = false;
        for (StringTokenizer lines = new StringTokenizer(unquoted.substring(firstEnd), "\r\n");
                lines.hasMoreTokens(); ) {
            String text = lines.nextToken();
            List<String> row = dialect.split(text);
            LineKind kind = judge.kindOf(row, dialect.header());
            if (kind != LineKind.PUZZLE && !text.isBlank() && (row.size() == 1 || kind.namesColumns())) {
                return false;
            }
            hasPuzzle |= kind == LineKind.PUZZLE;
        }
        return hasPuzzle;
    }

    /** Whether a cell such as {@code "hello"} has quotes that no writer of minimal quotes would have given it. */
    private boolean hasNeedlessQuotes(List<String> cells, List<String> spelled) {
        boolean needless = false;
        for (int i = 0; i < cells.size() && spelled.size() == cells.size(); i++) {
            String cell = cells.get(i);
            if (!spelled.get(i).equals(cell)) {
                if (needsQuotes(cell)) {
                    return false;
                }
                quotesAll |= isDigits(cell)
                        || judge.kindOf(cells).namesColumns()
                        || judge.kindOf(List.of(cell)) == LineKind.PUZZLE;
                needless = true;
            }
        }
        return needless && !quotesAll;
    }

    private static boolean isDigits(String cell) {
        return cell.chars().allMatch(c -> c == ' ' || Character.isDigit(c));
    }

    /** Whether any writer would quote it. Excel quotes commas, and Commons CSV an edge that could be padding or a comment. */
    private static boolean needsQuotes(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            if ("\"\t\n\r,;".indexOf(cell.charAt(at)) >= 0) {
                return true;
            }
        }
        return cell.isEmpty() || cell.charAt(0) <= '#' || cell.charAt(cell.length() - 1) <= ' ';
    }
}
