package make24.input.xlsx;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import make24.table.ColumnLetters;
import make24.table.FormulaCell;
import org.jspecify.annotations.Nullable;

/** One sheet's formulas. A formula that was filled down, or whose results fill a range, is stored in its first cell. */
final class Formulas {
    /** Quoted text, which is passed over, or a reference such as {@code $A2}. */
    private static final Pattern REFERENCE = Pattern.compile(
            "\"[^\"]*+\"|'[^']*+'|\\[[^\\[\\]]*+\\]|(?<![\\w.])(\\$?)([A-Z]{1,3})(\\$?)(\\d{1,7})(?![\\w.(!\\[])");

    /**
     * @param text with its equals sign
     * @param first the cell that holds it
     * @param last the far corner of the range that an array formula fills
     */
    record Formula(String text, Address first, @Nullable Address last) {}

    private record Owed(FormulaCell cell, int lastRow) {}

    private final Map<String, Formula> shared = new HashMap<>();
    private final Map<Integer, Owed> owedByColumn = new HashMap<>();

    /** Reads the {@code f} element of the cell at this place. */
    Formula read(XmlFile xml, Address place) throws XMLStreamException {
        String kind = xml.attribute("t", "normal");
        String range = xml.attribute("ref", "");
        String id = xml.attribute("si", "");
        String stored = xml.text();
        Formula original = stored.isEmpty() ? shared.get(id) : null;
        if (original != null) {
            return new Formula(moved(original, place), place, null);
        }
        int colon = range.indexOf(':');
        Address last = kind.equals("array") && colon > 0 ? Address.of(range.substring(colon + 1)) : null;
        Formula formula = new Formula(stored.startsWith("=") ? stored : "=" + stored, place, last);
        if (kind.equals("shared")) {
            shared.put(id, formula);
        }
        return formula;
    }

    /** The formula as a spreadsheet shows it after it is copied to another cell. */
    private static String moved(Formula formula, Address to) {
        int right = to.column() - formula.first().column();
        int down = to.row() - formula.first().row();
        return REFERENCE
                .matcher(formula.text())
                .replaceAll(found -> Matcher.quoteReplacement(moved(found, right, down)));
    }

    private static String moved(MatchResult found, int right, int down) {
        if (found.group(2) == null
                || (found.group(2).length() == 3 && found.group(2).compareTo("XFD") > 0)) {
            return found.group();
        }
        Address old = Address.of(found.group());
        return found.group(1)
                + ColumnLetters.of(old.column() + (found.group(1).isEmpty() ? right : 0))
                + found.group(3)
                + (old.row() + (found.group(3).isEmpty() ? down : 0));
    }

    /** The cell of a formula that has no result. The other cells of its range have none either, whatever they hold. */
    FormulaCell uncalculated(Formula formula) {
        FormulaCell cell = new FormulaCell(formula.text(), null);
        Address last = formula.last();
        for (int column = formula.first().column(); last != null && column <= last.column(); column++) {
            owedByColumn.put(column, new Owed(cell, last.row()));
        }
        return cell;
    }

    /** Gives the cells of this row that lie in such a range, each with its column. */
    void forUncalculatedRanges(int row, BiConsumer<Integer, Object> action) {
        if (!owedByColumn.isEmpty()) {
            owedByColumn.values().removeIf(owed -> owed.lastRow() < row);
            owedByColumn.forEach((column, owed) -> action.accept(column, owed.cell()));
        }
    }
}
