package make24.input.xlsx;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.Records;
import make24.table.Excerpt;
import org.jspecify.annotations.Nullable;

/** One sheet's rows, streamed. A record's line is its row number. */
final class SheetRecords implements Records, Closeable {
    private final String name;
    private final XmlFile xml;
    private final Formulas formulas = new Formulas();
    private final SheetCells cells;
    private final List<@Nullable Object> values = new ArrayList<>();
    private boolean ended;
    private int line;
    private long characters;

    SheetRecords(Sheet sheet) throws IOException {
        name = sheet.name();
        cells = new SheetCells(sheet.workbook(), formulas);
        try {
            xml = sheet.workbook().open(sheet);
            // A sheet that is only a chart has no such element.
            ended = !xml.nextIn("", "sheetData");
        } catch (XMLStreamException e) {
            throw damaged();
        }
    }

    @Override
    public @Nullable Object @Nullable [] next() throws IOException {
        try {
            ended = ended || !xml.nextIn("sheetData", "row");
            return ended ? null : readRow();
        } catch (XMLStreamException | NumberFormatException e) {
            throw damaged();
        }
    }

    /** A row or a cell that does not say where it is follows the one before. */
    private @Nullable Object[] readRow() throws InputException, XMLStreamException {
        int row = Math.max(line + 1, Integer.parseInt(xml.attribute("r", "0")));
        values.clear();
        long length = 0;
        for (int column = 1; xml.nextIn("row", "c"); column++) {
            String place = xml.attribute("r");
            column = place == null ? column : Address.of(place).column();
            if (column > Address.LAST_COLUMN) {
                throw InputLimits.tooManyColumns(row);
            }
            Object value = cells.read(xml, new Address(column, row));
            // Cells that have only a colour or a border are not columns.
            if (value != null) {
                put(column, value);
                length += value.toString().length();
            }
            if (length > InputLimits.RECORD_CHARACTERS) {
                throw new InputException(row, "the record is longer than the limit of 3,000,000 characters");
            }
        }
        formulas.forUncalculatedRanges(row, this::put);
        characters += length;
        line = row;
        return values.toArray();
    }

    private void put(int column, Object value) {
        while (values.size() < column) {
            values.add(null);
        }
        values.set(column - 1, value);
    }

    private InputException damaged() {
        return new InputException("this xlsx file is damaged: sheet " + Excerpt.of(name) + " cannot be read"
                + (line == 0 ? "" : " after row " + line));
    }

    @Override
    public long line() {
        return line;
    }

    long charactersRead() {
        return characters;
    }

    @Override
    public void close() throws IOException {
        xml.close();
    }
}
