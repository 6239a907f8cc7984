package make24.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/**
 * One whole-process job.
 *
 * @param command its arguments, where IN stands for the input
 */
record Workload(String name, Deal deal, int rows, Form form, String command) {
    /** How the input is written, and the extension of the input and the report. */
    enum Form {
        COLUMNS("csv"),
        GZIP("csv.gz"),
        LIST_CELLS("csv"),
        WIDE("csv"),
        ANSWERS("csv"),
        JSON("json"),
        JSON_LINES("jsonl");

        final String extension;

        Form(String extension) {
            this.extension = extension;
        }
    }

    static final List<Workload> ALL = List.of(
            solve("cards", Deal.CARDS, 10_000_000, ""),
            solve("four", Deal.FOUR, 5_000_000, ""),
            solve("five", Deal.FIVE, 800_000, ""),
            solve("six", Deal.SIX, 60_000, ""),
            solve("seven", Deal.SEVEN, 6_000, ""),
            solve("eight", Deal.EIGHT, 100, ""),
            solve("tv", Deal.TV, 600_000, ""),
            solve("distinct", Deal.SMALL_FIVE, 150_000, " --with solutions"),
            solve("difficulty", Deal.SMALL_FIVE, 150_000, " --with difficulty"),
            solve("steps", Deal.SMALL_FIVE, 800_000, " --with steps"),
            new Workload("whole", Deal.FIVE, 800_000, Form.COLUMNS, "solve IN --rules whole"),
            solve("negative", Deal.SIGNED_FIVE, 800_000, ""),
            solve("huge", Deal.HUGE_FIVE, 800_000, ""),
            solve("huge-tv", Deal.HUGE_TV, 10_000, ""),
            new Workload("gzip", Deal.CARDS, 10_000_000, Form.GZIP, "solve IN"),
            new Workload("lists", Deal.CARDS, 10_000_000, Form.LIST_CELLS, "solve IN"),
            new Workload("wide", Deal.CARDS, 1_000_000, Form.WIDE, "solve IN"),
            new Workload("json", Deal.CARDS, 10_000_000, Form.JSON, "solve IN"),
            new Workload("jsonl", Deal.CARDS, 10_000_000, Form.JSON_LINES, "solve IN"),
            new Workload("check", Deal.CARDS, 5_000_000, Form.ANSWERS, "check IN --answer answer"),
            new Workload(
                    "generate",
                    Deal.FOUR,
                    1_000_000,
                    Form.COLUMNS,
                    "generate --count 1000000 --range 1-99 --target 10-100 --seed 1"),
            solve("start-up", Deal.CARDS, 12, ""));

    private static Workload solve(String name, Deal deal, int rows, String options) {
        return new Workload(name, deal, rows, Form.COLUMNS, "solve IN --rules " + deal.rules() + options);
    }

    void writeInput(Path file, long seed) throws IOException {
        Random random = new Random(seed);
        OutputStream bytes = Files.newOutputStream(file);
        try (Writer out = new BufferedWriter(
                new OutputStreamWriter(form == Form.GZIP ? new GZIPOutputStream(bytes) : bytes, UTF_8))) {
            out.write(header());
            for (int row = 0; row < rows; row++) {
                out.write(form == Form.JSON && row > 0 ? "," : "");
                out.write(line(deal.numbers(random), deal.target(random), random));
            }
            out.write(form == Form.JSON ? "]\n" : "");
        }
    }

    private String header() {
        String series =
                IntStream.rangeClosed(1, deal.size).mapToObj(i -> "n" + i).collect(joining(",", "", ",target"));
        return switch (form) {
            case COLUMNS, GZIP -> series + "\n";
            case LIST_CELLS -> "numbers,target\n";
            case WIDE -> series + ",prompt" + ",tag".repeat(20) + "\n";
            case ANSWERS -> series + ",answer\n";
            case JSON -> "[";
            case JSON_LINES -> "";
        };
    }

    private String line(int[] numbers, int target, Random random) {
        String list = IntStream.of(numbers).mapToObj(Integer::toString).collect(joining(","));
        return switch (form) {
            case COLUMNS, GZIP -> list + "," + target + "\n";
            case LIST_CELLS -> "\"[" + list.replace(",", ", ") + "]\"," + target + "\n";
            case WIDE ->
                list + "," + target + ",\"" + "Use each number once, and show your work. ".repeat(5) + "\""
                        + ",train".repeat(20) + "\n";
            case ANSWERS ->
                list + "," + target + ",Answer: (" + numbers[0] + operator(random) + numbers[1] + ")" + operator(random)
                        + numbers[2] + operator(random) + numbers[3] + " = 24\n";
            case JSON, JSON_LINES -> "{\"nums\":[" + list + "],\"target\":" + target + "}\n";
        };
    }

    private static String operator(Random random) {
        return " " + "+-*/".charAt(random.nextInt(4)) + " ";
    }
}
