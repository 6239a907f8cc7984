package make24.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/**
 * One whole-process job.
 *
 * @param command its arguments, where IN stands for the input
 */
record Workload(String name, Deal deal, int rows, InputForm form, String command) {

    static final List<Workload> ALL = List.of(
            solve("cards", Deal.CARDS, 10_000_000, ""),
            solve("four", Deal.FOUR, 5_000_000, ""),
            solve("five", Deal.FIVE, 800_000, ""),
            solve("six", Deal.SIX, 100_000, ""),
            solve("seven", Deal.SEVEN, 15_000, ""),
            solve("eight", Deal.EIGHT, 100, ""),
            solve("fifteen", Deal.FIFTEEN, 100_000, ""),
            solve("hundred", Deal.HUNDRED, 20_000, ""),
            solve("tv", Deal.TV, 600_000, ""),
            new Workload("reach", Deal.FIVE, 20_000, InputForm.COLUMNS, "reach IN --target 1-1000"),
            solve("distinct", Deal.SMALL_FIVE, 150_000, " --with solutions"),
            solve("difficulty", Deal.SMALL_FIVE, 150_000, " --with difficulty"),
            solve("steps", Deal.SMALL_FIVE, 150_000, " --with steps"),
            new Workload("whole", Deal.FIVE, 800_000, InputForm.COLUMNS, "solve IN --rules whole"),
            solve("operators", Deal.FIVE, 800_000, " --operators +-*"),
            new Workload("fractions", Deal.FIVE, 500_000, InputForm.QUARTERS, "solve IN --fractions"),
            solve("negative", Deal.SIGNED_FIVE, 800_000, ""),
            solve("huge", Deal.HUGE_FIVE, 800_000, ""),
            solve("huge-tv", Deal.HUGE_TV, 10_000, ""),
            new Workload("gzip", Deal.CARDS, 5_000_000, InputForm.GZIP, "solve IN"),
            new Workload("lists", Deal.CARDS, 5_000_000, InputForm.LIST_CELLS, "solve IN"),
            new Workload("wide", Deal.CARDS, 1_000_000, InputForm.WIDE, "solve IN"),
            new Workload("json", Deal.CARDS, 5_000_000, InputForm.JSON, "solve IN"),
            new Workload("jsonl", Deal.CARDS, 5_000_000, InputForm.JSON_LINES, "solve IN"),
            new Workload("parquet", Deal.FOUR, 500_000, InputForm.PARQUET, "solve IN"),
            new Workload("xlsx", Deal.CARDS, 200_000, InputForm.XLSX, "solve IN"),
            check("check", 3_000_000, InputForm.ANSWERS, ""),
            check("by", 3_000_000, InputForm.ANSWERS, " --by n1 --pass-at 1,8"),
            check("step-errors", 500_000, InputForm.STEPS, " --with step-errors"),
            check("responses", 200_000, InputForm.RESPONSES, ""),
            check("samples", 25_000, InputForm.SAMPLES, " --pass-at 1,8"),
            new Workload(
                    "generate",
                    Deal.FOUR,
                    1_000_000,
                    InputForm.COLUMNS,
                    "generate --count 1000000 --range 1-99 --target 10-100 --seed 1"),
            solve("start-up", Deal.CARDS, 12, ""));

    private static Workload solve(String name, Deal deal, int rows, String options) {
        return new Workload(name, deal, rows, InputForm.COLUMNS, "solve IN --rules " + deal.rules() + options);
    }

    private static Workload check(String name, int rows, InputForm form, String options) {
        return new Workload(name, Deal.CARDS, rows, form, "check IN --answer answer" + options);
    }

    void writeText(Path file, long seed) throws IOException {
        Random random = new Random(seed);
        OutputStream bytes = Files.newOutputStream(file);
        try (Writer out = new BufferedWriter(
                new OutputStreamWriter(form == InputForm.GZIP ? new GZIPOutputStream(bytes) : bytes, UTF_8))) {
            out.write(form.header(deal.size));
            for (int row = 0; row < rows; row++) {
                out.write(form == InputForm.JSON && row > 0 ? "," : "");
                out.write(form.line(deal.numbers(random), deal.target(random), random));
            }
            out.write(form == InputForm.JSON ? "]\n" : "");
        }
    }
}
