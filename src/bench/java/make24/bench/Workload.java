package make24.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/**
 * One whole-process job.
 *
 * @param command its arguments, where IN stands for the input, ROWS for its length, and PUZZLES for a file of its puzzles
 * @param files how many files share the rows; more than one lie in a folder
 * @param report the extension of the report
 */
record Workload(String name, Deal deal, int rows, InputForm form, String command, int files, String report) {
    private static final long SEED = 24;
    private static final String TEMPLATE = " --template sample-data/verl-template.json";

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
            generate("generate", 1_000_000, ""),
            generate("generate-parquet", 300_000, "").to("parquet"),
            generate("generate-template", 300_000, TEMPLATE).to("parquet"),
            solve("template", Deal.FOUR, 1_000_000, TEMPLATE).to("jsonl"),
            solve("to-parquet", Deal.FOUR, 1_000_000, "").to("parquet"),
            solve("one-file", Deal.CARDS, 5_120_000, ""),
            solve("shards", Deal.CARDS, 5_120_000, "").in(64),
            solve("small-files", Deal.CARDS, 100_000, "").in(10_000),
            new Workload("small-jsonl", Deal.CARDS, 100_000, InputForm.JSON_LINES, "solve IN").in(10_000),
            new Workload("parquet-shards", Deal.FOUR, 500_000, InputForm.PARQUET, "solve IN").in(8),
            new Workload(
                    "join",
                    Deal.FOUR,
                    1_000_000,
                    InputForm.KEYED_ANSWERS,
                    "check IN --answer answer --puzzles PUZZLES --on id=index"),
            new Workload(
                    "compare",
                    Deal.FOUR,
                    1_000_000,
                    InputForm.TWO_MODELS,
                    "check IN --answer answer --by model --compare"),
            solve("year-game", Deal.FOUR_DIGITS, 2_000, " --allow all"),
            solve("five-digits", Deal.FIVE_DIGITS, 2_000, " --allow all"),
            solve("six-digits", Deal.SIX_DIGITS, 200, " --allow all"),
            solve("powers", Deal.CARDS, 1_000_000, " --allow powers"),
            solve("joins", Deal.FOUR, 10_000, " --allow joins"),
            solve("in-order", Deal.FIVE_DIGITS, 10_000, " --in-order --allow negation"),
            new Workload("reach-year", Deal.FOUR_DIGITS, 200, InputForm.COLUMNS, "reach IN --allow all --target 1-100"),
            check("check-classroom", 1_000_000, InputForm.ANSWERS, " --allow all"),
            solve("start-up", Deal.CARDS, 12, ""));

    Workload(String name, Deal deal, int rows, InputForm form, String command) {
        this(name, deal, rows, form, command, 1, form.extension);
    }

    private static Workload solve(String name, Deal deal, int rows, String options) {
        return new Workload(name, deal, rows, InputForm.COLUMNS, "solve IN --rules " + deal.rules() + options);
    }

    private static Workload check(String name, int rows, InputForm form, String options) {
        return new Workload(name, Deal.CARDS, rows, form, "check IN --answer answer" + options);
    }

    private static Workload generate(String name, int rows, String options) {
        String command = "generate --count ROWS --range 1-99 --target 10-100 --seed 1" + options;
        return new Workload(name, Deal.FOUR, rows, InputForm.COLUMNS, command);
    }

    private Workload in(int otherFiles) {
        return new Workload(name, deal, rows, form, command, otherFiles, report);
    }

    private Workload to(String otherReport) {
        return new Workload(name, deal, rows, form, command, files, otherReport);
    }

    /** The same job on a hundredth of the rows, where starting up matters most. */
    Workload small() {
        int fewer = Math.max(1, rows / 100);
        return new Workload(name + "-small", deal, fewer, form, command, Math.max(1, files / 100), report);
    }

    /** Writes the inputs into the folder, and gives the command that works on them. */
    List<String> prepare(String launcher, Path folder) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(launcher));
        for (String word : command.split(" ", -1)) {
            words.add(
                    switch (word) {
                        case "IN" -> writeInput(launcher, folder).toString();
                        case "PUZZLES" ->
                            writeText(folder.resolve(name + "-puzzles.csv"), InputForm.COLUMNS, rows, SEED)
                                    .toString();
                        case "ROWS" -> Integer.toString(rows);
                        default -> word;
                    });
        }
        return words;
    }

    private Path writeInput(String launcher, Path folder) throws IOException, InterruptedException {
        Path input = folder.resolve(files == 1 ? name + "." + form.extension : name);
        for (int i = 0; i < files; i++) {
            Path file = files == 1 ? input : Files.createDirectories(input).resolve(i + "." + form.extension);
            if (form.textExtension().equals(form.extension)) {
                writeText(file, form, rows / files, SEED + i);
            } else {
                Path text = writeText(folder.resolve(name + "." + form.textExtension()), form, rows / files, SEED + i);
                Timing.of(List.of(launcher, "solve", text.toString(), "-o", file.toString(), "-q"));
            }
        }
        return input;
    }

    /** A seed gives the same puzzles in every form. */
    private Path writeText(Path file, InputForm as, int count, long seed) throws IOException {
        Random puzzles = new Random(seed);
        Random words = new Random(~seed);
        OutputStream bytes = Files.newOutputStream(file);
        try (Writer out = new BufferedWriter(
                new OutputStreamWriter(as == InputForm.GZIP ? new GZIPOutputStream(bytes) : bytes, UTF_8))) {
            out.write(as.header(deal.size));
            for (int row = 0; row < count; ) {
                int[] numbers = deal.numbers(puzzles);
                int target = deal.target(puzzles);
                for (int copy = 0; copy < as.rowsPerPuzzle(); copy++, row++) {
                    out.write(as == InputForm.JSON && row > 0 ? "," : "");
                    out.write(as.line(row, numbers, target, words));
                }
            }
            out.write(as == InputForm.JSON ? "]\n" : "");
        }
        return file;
    }
}
