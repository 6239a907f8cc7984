package make24.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import make24.input.shared.HeaderHints;
import make24.input.shared.Input;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;
import make24.input.shared.TableRows;
import make24.table.Columns;
import make24.table.Row;
import make24.table.RowSource;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Delimited text or JSON, opened for reading. */
public final class TextInput implements Input {
    private final BoundedInputStream bytes;
    private final long size;
    private final Decoding decoding;
    private final RowSource rows;
    private final String description;
    private final @Nullable Character delimiter;

    /** Reads as far as the first row. The name may be empty: it only tells the format. The size is 0 if unknown. */
    public TextInput(InputStream stream, long size, String fileName, InputOptions options, HeaderHints hints)
            throws IOException {
        this.bytes = BoundedInputStream.builder().setInputStream(stream).get();
        this.size = size;
        decoding = Decoding.of(bytes, options.encoding());
        String sample = decoding.text().sample();
        InputFormat content = InputFormat.ofContent(sample);
        InputFormat format = options.format() != null ? options.format() : InputFormat.named(extension(fileName));
        if (format == null || (format == InputFormat.TEXT && options.format() == null)) {
            format = options.delimiter() == null ? content : InputFormat.TEXT;
        }
        if (format == InputFormat.JSON || format == InputFormat.JSON_LINES) {
            // Files named .json often hold JSON Lines, and the other way round.
            boolean isList =
                    content == InputFormat.JSON && !(format == InputFormat.JSON_LINES && isOneLinePerArray(sample));
            rows = new JsonRows(decoding.text(), isList);
            description = isList ? "JSON array" : "JSON Lines";
            delimiter = null;
        } else {
            Dialect dialect = Dialect.of(sample, format, options, hints);
            TableRows delimited = new TableRows(new CsvRecords(decoding.text(), dialect), options.header(), hints);
            rows = delimited;
            description = describe(dialect.delimiter(), delimited);
            delimiter = dialect.delimiter();
        }
    }

    /** A file name's extension, before any {@code .gz}, in lower case. */
    public static String extension(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        int end = name.endsWith(".gz") ? name.length() - 3 : name.length();
        int dot = name.lastIndexOf('.', end - 1);
        return dot < 0 ? "" : name.substring(dot + 1, end);
    }

    /** Whether the first line is a whole array and another starts the second. */
    private static boolean isOneLinePerArray(String sample) {
        String[] lines = sample.strip().split("\\s*\\R\\s*", 2);
        return lines[0].endsWith("]") && (lines.length == 1 ? lines[0].startsWith("[\"") : lines[1].startsWith("["));
    }

    private static String describe(char delimiter, TableRows rows) {
        String kind = switch (delimiter) {
            case ',' -> "CSV";
            case '\t' -> "TSV";
            case ' ' -> "space-separated text";
            default -> "CSV with " + delimiter;
        };
        return rows.describe(kind);
    }

    @Override
    public String description() {
        return description;
    }

    /** What separates the cells; null for JSON. */
    public @Nullable Character delimiter() {
        return delimiter;
    }

    @Override
    public boolean hasSemicolons() {
        return delimiter != null && delimiter == ';';
    }

    @Override
    public boolean hadBom() {
        return decoding.hadBom();
    }

    /** How much text the parser has taken, which is a little more than the rows so far. */
    @Override
    public long charactersRead() {
        return decoding.text().charactersRead();
    }

    @Override
    public double expectedLines() {
        return (double) decoding.text().linesSeen() * size / Math.max(1, bytes.getCount());
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    @Override
    public Columns columns() {
        return rows.columns();
    }

    @Override
    public @Nullable Row next() throws IOException {
        return rows.next();
    }
}
