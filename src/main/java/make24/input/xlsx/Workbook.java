package make24.input.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import make24.input.shared.InputException;
import make24.table.Excerpt;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The list of a workbook's sheets, and what their cells refer to: texts, number formats and the calendar. */
final class Workbook {
    private final Archive archive;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final List<NumberFormat> formatsByStyle = new ArrayList<>();
    private boolean countsFrom1904;
    private boolean hasStaleResults;

    /** A part's link to another. The type is a URL, whose last word says what the other part is. */
    private record Relation(String id, String type, String part) {}

    Workbook(Archive archive) throws IOException {
        this.archive = archive;
        try {
            String main = partOfType(relationsOf(""), "/officeDocument");
            read(main != null ? main : "xl/workbook.xml");
        } catch (XMLStreamException | NumberFormatException e) {
            throw damaged("its list of sheets, texts or styles cannot be read");
        }
    }

    private void read(String main) throws IOException, XMLStreamException {
        List<Relation> relations = relationsOf(main);
        try (XmlFile xml = archive.open(main)) {
            if (!xml.nextIn("") || !xml.is("workbook")) {
                throw new InputException("this is an Office document, but not a workbook");
            }
            readSheets(xml, relations);
        }
        // Some writers list these two parts, and leave them out when they are empty.
        String strings = partOfType(relations, "/sharedStrings");
        if (strings != null && archive.has(strings)) {
            readTexts(strings);
        }
        String styles = partOfType(relations, "/styles");
        if (styles != null && archive.has(styles)) {
            readStyles(styles);
        }
    }

    private List<Relation> relationsOf(String part) throws IOException, XMLStreamException {
        String folder = FilenameUtils.getPath(part);
        String list = folder + "_rels/" + FilenameUtils.getName(part) + ".rels";
        List<Relation> relations = new ArrayList<>();
        if (archive.has(list)) {
            try (XmlFile xml = archive.open(list)) {
                while (xml.nextIn("Relationships", "Relationship")) {
                    String target = xml.attribute("Target", "");
                    String path = FilenameUtils.normalize(
                            target.startsWith("/") ? target.substring(1) : folder + target, true);
                    relations.add(
                            new Relation(xml.attribute("Id", ""), xml.attribute("Type", ""), path == null ? "" : path));
                }
            }
        }
        return relations;
    }

    private static @Nullable String partOfType(List<Relation> relations, String ending) {
        for (Relation relation : relations) {
            if (relation.type().endsWith(ending)) {
                return relation.part();
            }
        }
        return null;
    }

    private void readSheets(XmlFile xml, List<Relation> relations) throws InputException, XMLStreamException {
        Map<String, String> partsById = new HashMap<>();
        relations.forEach(relation -> partsById.put(relation.id(), relation.part()));
        while (xml.nextIn("workbook")) {
            if (xml.is("workbookPr")) {
                countsFrom1904 |= XmlFile.isTrue(xml.attribute("date1904"));
            } else if (xml.is("calcPr")) {
                hasStaleResults = XmlFile.isTrue(xml.attribute("fullCalcOnLoad"))
                        || !XmlFile.isTrue(xml.attribute("calcCompleted", "true"));
            } else if (xml.is("sheet")) {
                String name = xml.attribute("name");
                if (name == null) {
                    throw damaged("sheet " + (sheets.size() + 1) + " has no name");
                }
                String id = xml.attribute("id", "");
                String part = partsById.get(id);
                // Excel lists an old macro module as a sheet with an empty id.
                if (part == null && !id.isEmpty()) {
                    throw damaged("sheet " + Excerpt.of(name) + " is missing");
                } else if (part != null) {
                    sheets.add(new Sheet(
                            this, name, !xml.attribute("state", "visible").equals("visible"), part));
                }
            }
        }
    }

    private void readTexts(String part) throws IOException, XMLStreamException {
        try (XmlFile xml = archive.open(part)) {
            while (xml.nextIn("sst", "si")) {
                texts.add(xml.richText());
            }
        }
    }

    private void readStyles(String part) throws IOException, XMLStreamException {
        Map<String, NumberFormat> custom = new HashMap<>();
        try (XmlFile xml = archive.open(part)) {
            while (xml.nextIn("styleSheet")) {
                if (xml.is("numFmts")) {
                    while (xml.nextIn("numFmts", "numFmt")) {
                        custom.put(xml.attribute("numFmtId", ""), NumberFormat.of(xml.attribute("formatCode", "")));
                    }
                } else if (xml.is("cellXfs")) {
                    while (xml.nextIn("cellXfs", "xf")) {
                        String id = xml.attribute("numFmtId", "0");
                        formatsByStyle.add(custom.getOrDefault(id, NumberFormat.builtIn(Integer.parseInt(id))));
                    }
                }
            }
        }
    }

    private static InputException damaged(String cause) {
        return new InputException("this xlsx file is damaged: " + cause);
    }

    List<Sheet> sheets() {
        return sheets;
    }

    XmlFile open(Sheet sheet) throws IOException, XMLStreamException {
        return archive.open(sheet.part());
    }

    String text(int index) throws XMLStreamException {
        if (index < 0 || index >= texts.size()) {
            throw new XMLStreamException("the workbook has no text " + index);
        }
        return texts.get(index);
    }

    NumberFormat format(int style) {
        return style >= 0 && style < formatsByStyle.size() ? formatsByStyle.get(style) : NumberFormat.NUMBER;
    }

    /** Whether day 0 is 1 January 1904, as in workbooks from old Macs. */
    boolean countsFrom1904() {
        return countsFrom1904;
    }

    /**
     * Whether the results saved with the formulas must not be believed. A program that cannot calculate, such as
     * xlsxwriter, saves 0 for each and asks the spreadsheet to calculate them on opening.
     */
    boolean hasStaleResults() {
        return hasStaleResults;
    }
}
