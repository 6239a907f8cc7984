package make24.input.text;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.HeaderFinder;
import make24.input.shared.HeaderHints;
import make24.input.shared.InputException;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;

/**
 * How delimited text is written.
 *
 * @param declared whether the first line is Excel's {@code sep=;}
 * @param padsQuotes whether spaces stand between a delimiter and an opening quote
 */
record Dialect(char delimiter, boolean declared, boolean padsQuotes) {
    /** Commas and spaces also occur inside list cells, so they lose a tie. */
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',', '|', ' ');

    private static final int ROWS_COMPARED = 20;

    /** Works the dialect out from the start of the text, by parsing it with each delimiter. */
    static Dialect of(String sample, InputFormat format, InputOptions options, HeaderHints hints) throws IOException {
        String firstLine = sample.lines().findFirst().orElse("");
        String directive = firstLine.replace("\"", "");
        boolean declared = directive.length() > 4 && directive.regionMatches(true, 0, "sep=", 0, 4);
        char delimiter = format == InputFormat.TSV ? '\t' : ',';
        if (options.delimiter() != null) {
            delimiter = options.delimiter();
        } else if (declared) {
            delimiter = directive.charAt(4);
        } else {
            int bestScore = 0;
            for (char candidate : CANDIDATES) {
                int score = sample.indexOf(candidate) < 0 ? 0 : score(sample, candidate, options, hints);
                if (score > bestScore) {
                    bestScore = score;
                    delimiter = candidate;
                }
            }
        }
        return new Dialect(delimiter, declared, padsQuotes(sample, delimiter));
    }

    /** A known header outweighs all else, most if the row below fits it. Without one, each row that splits counts. */
    private static int score(String sample, char delimiter, InputOptions options, HeaderHints hints)
            throws IOException {
        List<HeaderFinder.Line> lines = firstLines(sample, delimiter);
        HeaderFinder head = new HeaderFinder(hints);
        for (int i = 0; i < lines.size() && !head.isComplete(); i++) {
            head.add(lines.get(i));
        }
        HeaderFinder.Line header = head.header(options.header());
        if (header != null && head.hasKnownHeader()) {
            List<HeaderFinder.Line> rows = head.below(header);
            int width = header.cells().size();
            boolean fits = rows.isEmpty() || rows.get(0).cells().size() == width;
            if (width == 1) {
                // One column needs no delimiter, and one that splits its cells would be wrong.
                return delimiter == ',' && fits ? 2 * ROWS_COMPARED : 0;
            }
            boolean sure = delimiter != ' ';
            return ROWS_COMPARED * ((fits ? 3 : 1) + (sure ? 3 : 0)) + Math.min(header.filled(), ROWS_COMPARED - 1);
        }
        if (delimiter == ' ') {
            return hints.needsSeveralColumns() ? 1 : 0;
        }
        int splitRows = 0;
        for (HeaderFinder.Line line : lines) {
            splitRows += line.cells().size() > 1 ? 1 : 0;
        }
        return splitRows;
    }

    /** Only then are spaces trimmed: elsewhere they belong to the cells that are copied into the report. */
    private static boolean padsQuotes(String sample, char delimiter) throws IOException {
        if (sample.contains(" \"")) {
            for (HeaderFinder.Line line : firstLines(sample, delimiter)) {
                for (String cell : line.cells()) {
                    if (cell.startsWith(" ") && cell.strip().startsWith("\"") && standsBare(cell, sample, delimiter)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** False for the content of a quoted cell, whose quotes are doubled in the text. */
    private static boolean standsBare(String cell, String sample, char delimiter) {
        return sample.startsWith(cell) || sample.contains(delimiter + cell) || sample.contains('\n' + cell);
    }

    private static List<HeaderFinder.Line> firstLines(String sample, char delimiter) throws IOException {
        GuardedReader text = new GuardedReader(new StringReader(sample), StandardCharsets.UTF_8, false);
        CsvRecords records = new CsvRecords(text, new Dialect(delimiter, false, false));
        List<HeaderFinder.Line> lines = new ArrayList<>();
        try {
            for (String[] cells; lines.size() < ROWS_COMPARED && (cells = records.next()) != null; ) {
                lines.add(new HeaderFinder.Line(records.line(), cells));
            }
        } catch (InputException cutSampleOrWrongDelimiter) {
            // The records before the fault are the evidence.
        }
        return lines;
    }
}
