package make24.input.xlsx;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import javax.xml.stream.XMLStreamException;
import make24.table.FormulaCell;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** A sheet's cells as a row's. */
record SheetCells(Workbook workbook, Formulas formulas) {
    private static final int MOST_PLAIN_DIGITS = 21;
    /** More characters than any double needs. */
    private static final int LONGEST_NUMBER = 400;

    /** Reads the {@code c} element at this place. */
    @Nullable
    Object read(XmlFile xml, Address place) throws XMLStreamException {
        String type = xml.attribute("t", "n");
        NumberFormat format = workbook.format(Integer.parseInt(xml.attribute("s", "0")));
        String stored = null;
        Formulas.Formula formula = null;
        while (xml.nextIn("c")) {
            if (xml.is("v")) {
                stored = xml.text();
            } else if (xml.is("is")) {
                stored = xml.richText();
            } else if (xml.is("f")) {
                formula = formulas.read(xml, place);
            }
        }
        Object value = stored == null || stored.isEmpty() ? null : value(type, stored, format);
        if (formula == null) {
            return value;
        }
        // Only a text can be an empty result. An empty number is what openpyxl saves for a result that it lacks.
        boolean hasResult = value != null || (stored != null && (type.equals("str") || type.equals("inlineStr")));
        if (!hasResult || workbook.hasStaleResults()) {
            return formulas.uncalculated(formula);
        }
        boolean isArithmetic = type.equals("n")
                ? value instanceof Json
                : value instanceof String text && type.equals("e") && text.startsWith("#");
        return isArithmetic ? new FormulaCell(formula.text(), String.valueOf(value)) : value;
    }

    private Object value(String type, String stored, NumberFormat format) throws XMLStreamException {
        return switch (type) {
            case "n" -> number(stored.strip(), format);
            case "s" -> workbook.text(Integer.parseInt(stored.strip()));
            case "b" -> new Json(Boolean.toString(XmlFile.isTrue(stored.strip())));
            case "d" -> IsoDate.parse(stored.strip(), format);
            default -> stored;
        };
    }

    /** What is not a number stays text, such as the {@code NaN} of some writers. */
    private Object number(String stored, NumberFormat format) {
        if (stored.length() > LONGEST_NUMBER) {
            return stored;
        }
        try {
            BigDecimal number = new BigDecimal(stored);
            IsoDate date = format == NumberFormat.NUMBER
                    ? null
                    : IsoDate.ofDays(number.doubleValue(), format, workbook.countsFrom1904());
            return date != null ? date : new Json(digits(number));
        } catch (NumberFormatException | ArithmeticException notANumber) {
            return stored;
        }
    }

    /** A whole number in full, however it was stored. Excel gives others 17 digits, as in 0.10000000000000001. */
    private static String digits(BigDecimal stored) {
        if (stored.scale() == 0) {
            return stored.toString();
        }
        double nearest = stored.doubleValue();
        BigDecimal number = (Double.isFinite(nearest) ? new BigDecimal(NumberOutput.toString(nearest, true)) : stored)
                .stripTrailingZeros();
        boolean isWhole = number.scale() < 0 && (long) number.precision() - number.scale() <= MOST_PLAIN_DIGITS;
        return isWhole ? number.toPlainString() : number.toString();
    }
}
