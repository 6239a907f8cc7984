package make24.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.cli.Cli;
import make24.cli.Cli.Ended;
import make24.input.parquet.ParquetInput;
import make24.input.shared.Input;
import make24.parquet.ParquetColumns;
import make24.table.Cells;
import make24.table.Row;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import org.apache.parquet.schema.Type;

/** Runs the command line on files in a test's folder. */
public record Fixtures(Path folder) {
    /** A copy of one of this package's resources. */
    public Path copy(String name) throws IOException {
        try (InputStream bytes = Fixtures.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), bytes.readAllBytes());
        }
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** The report of a run that must finish, with or without invalid rows. */
    Path report(String name, Object... arguments) {
        Path report = folder.resolve(name);
        Ended ended = Cli.run(arguments, "-o", report);
        assertEquals(ended.messages().contains(" invalid") ? 3 : 0, ended.exit(), ended.messages());
        return report;
    }

    List<String> jsonLines(Object... arguments) throws IOException {
        return Files.readAllLines(report("report.jsonl", arguments));
    }

    /** The rows of a Parquet file, each as a JSON object. */
    static List<String> rows(Path file) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Input input = open(file)) {
            for (Row row; (row = input.next()) != null; ) {
                Map<String, Object> cells = new LinkedHashMap<>();
                for (String key : row.columns().keys()) {
                    cells.put(key, row.cell(cells.size()));
                }
                rows.add(Cells.text(cells));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return rows;
    }

    static List<Type> types(Path parquet) throws IOException {
        try (Input input = open(parquet)) {
            return ((ParquetColumns) input.columns().types()).types();
        }
    }

    static FileMetaData footer(Path parquet) throws IOException {
        byte[] bytes = Files.readAllBytes(parquet);
        int length = BytesUtils.readIntLittleEndian(bytes, bytes.length - 8);
        return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - length, length));
    }

    private static Input open(Path file) throws IOException {
        return ParquetInput.open(FileChannel.open(file), file, false);
    }

    /** Expects a run to stop with these words, and to leave no report. */
    void fails(int exit, String words, String report, Object... arguments) {
        Ended ended = Cli.run(arguments, "-o", folder.resolve(report));
        assertEquals(exit, ended.exit(), ended.messages());
        assertContains(ended.messages(), words);
        assertFalse(Files.exists(folder.resolve(report)));
    }

    static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "no " + part + " in " + text);
        }
    }
}
