package make24.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each sample file, saved again as people and spreadsheets do, gives the same puzzles and solutions. */
class SavedFormsTest extends CommandLineTest {
    private interface Form {
        byte[] save(String csv) throws IOException;
    }

    private static Map<String, Form> forms() {
        Map<String, Form> forms = new TreeMap<>();
        forms.put("semicolons", csv -> utf8(csv.replace(',', ';')));
        forms.put("tabs", csv -> utf8(csv.replace(',', '\t')));
        forms.put("sep line", csv -> utf8("sep=;\r\n" + csv.replace(',', ';')));
        forms.put("BOM", csv -> utf8("\ufeff" + csv));
        forms.put("UTF-16LE tabs", csv -> ("\ufeff" + csv.replace(',', '\t')).getBytes(UTF_16LE));
        forms.put("UTF-16BE", csv -> ("\ufeff" + csv).getBytes(UTF_16BE));
        forms.put("CRLF", csv -> utf8(csv.replace("\n", "\r\n")));
        forms.put("CR", csv -> utf8(csv.replace('\n', '\r')));
        forms.put("no final newline", csv -> utf8(csv.strip()));
        forms.put("padded", csv -> utf8(csv.replace(",", " ,\u00a0 ")));
        forms.put("quoted", csv -> utf8(csv.replaceAll("([^,\n]+)", "\"$1\"")));
        forms.put("quoted and padded", csv -> utf8(csv.replaceAll("([^,\n]+)", " \"$1\"")));
        forms.put("upper case", csv -> utf8(csv.toUpperCase(Locale.ROOT)));
        forms.put("empty rows", csv -> utf8("\n" + csv.replace("\n", "\n,,\n \n")));
        forms.put("trailing columns", csv -> utf8(csv.replace("\n", ",,\n")));
        forms.put("trailing cells", csv -> utf8(csv.replaceAll("(\\d)\n", "$1,\n")));
        forms.put("title", csv -> utf8("Puzzles\nWeek 3, 2027\n\n" + csv));
        forms.put("title with a comma", csv -> utf8("Puzzles, week 3\n" + csv.replace(',', ';')));
        forms.put("pandas index", csv -> utf8("," + csv.strip().replace("\n", "\n7,")));
        forms.put("decimal points", csv -> utf8(csv.replaceAll("(\\d+)", "$1.0")));
        forms.put("decimal commas", csv -> utf8(csv.replace(',', ';').replaceAll("(?<=[;\n])(\\d+)(?=[;\n])", "$1,0")));
        forms.put("typographic minus", csv -> utf8(csv.replace('-', '\u2212')));
        forms.put("gzip", csv -> gzip(csv));
        forms.put(
                "two gzip members",
                csv -> (new String(gzip(csv.substring(0, 30)), ISO_8859_1)
                                + new String(gzip(csv.substring(30)), ISO_8859_1))
                        .getBytes(ISO_8859_1));
        return forms;
    }

    @TestFactory
    Stream<DynamicTest> sampleFiles() {
        return Stream.of("puzzles", "targets", "tv-countdown")
                .flatMap(sample -> forms().entrySet().stream()
                        .map(form ->
                                dynamicTest(sample + ", " + form.getKey(), () -> compare(sample, form.getValue()))));
    }

    private void compare(String sample, Form form) throws IOException {
        Path original = Path.of("sample-data", sample + ".csv");
        Path saved = Files.write(folder.resolve("saved.csv"), form.save(Files.readString(original)));
        String rules = sample.equals("tv-countdown") ? sample : "standard";
        assertEquals(results(original, rules), results(saved, rules));
    }

    private List<String> results(Path input, String rules) throws IOException {
        Path report = folder.resolve("report.jsonl");
        expect(0, Cli.run("solve", input, "--rules", rules, "-o", report));
        return Files.readAllLines(report).stream()
                .map(line -> LayoutTest.puzzleIn(line) + line.substring(line.indexOf("\"status\"")))
                .toList();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(utf8(text));
        }
        return bytes.toByteArray();
    }
}
