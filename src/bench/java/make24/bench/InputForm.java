package make24.bench;

import static java.util.stream.Collectors.joining;

import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a workload's input is written, and the extension of the input and the report. */
enum InputForm {
    COLUMNS("csv"),
    GZIP("csv.gz"),
    LIST_CELLS("csv"),
    WIDE("csv"),
    /** Each number is a count of quarters. */
    QUARTERS("csv"),
    ANSWERS("csv"),
    STEPS("csv"),
    /** Each puzzle has an answer from each of two models, in consecutive rows. */
    TWO_MODELS("csv"),
    /** Answers that name their puzzle by its place in another file. */
    KEYED_ANSWERS("csv"),
    JSON("json"),
    JSON_LINES("jsonl"),
    /** About 4 kB of reasoning, then a tagged answer. */
    RESPONSES("jsonl"),
    /** Eight such responses in each row. */
    SAMPLES("jsonl"),
    /** Nested like a training set: a chat, and the puzzle again inside an object. */
    PARQUET("parquet"),
    XLSX("xlsx");

    private static final int SAMPLES_PER_ROW = 8;

    final String extension;

    InputForm(String extension) {
        this.extension = extension;
    }

    /** The extension of the text that make24 turns into the input; the input's own if it is text. */
    String textExtension() {
        return switch (this) {
            case PARQUET -> "jsonl";
            case XLSX -> "csv";
            default -> extension;
        };
    }

    int rowsPerPuzzle() {
        return this == TWO_MODELS ? 2 : 1;
    }

    String header(int size) {
        String series = IntStream.rangeClosed(1, size).mapToObj(i -> "n" + i).collect(joining(",", "", ",target"));
        return switch (this) {
            case COLUMNS, GZIP, QUARTERS, XLSX -> series + "\n";
            case LIST_CELLS -> "numbers,target\n";
            case WIDE -> series + ",prompt" + ",tag".repeat(20) + "\n";
            case ANSWERS, STEPS -> series + ",answer\n";
            case TWO_MODELS -> series + ",model,answer\n";
            case KEYED_ANSWERS -> "id,answer\n";
            case JSON -> "[";
            case JSON_LINES, RESPONSES, SAMPLES, PARQUET -> "";
        };
    }

    String line(int row, int[] numbers, int target, Random random) {
        String list = IntStream.of(numbers).mapToObj(Integer::toString).collect(joining(","));
        String puzzle = "\"nums\":[" + list + "],\"target\":" + target;
        return switch (this) {
                    case COLUMNS, GZIP, XLSX -> list + "," + target;
                    case LIST_CELLS -> "\"[" + list.replace(",", ", ") + "]\"," + target;
                    case WIDE ->
                        list + "," + target + ",\"" + "Use each number once, and show your work. ".repeat(5) + "\""
                                + ",train".repeat(20);
                    case QUARTERS -> list.replace(",", "/4,") + "/4," + target + "/4";
                    case ANSWERS -> list + "," + target + ",Answer: " + expression(numbers, random) + " = 24";
                    case TWO_MODELS -> list + "," + target + ",m" + row % 2 + "," + expression(numbers, random);
                    case KEYED_ANSWERS -> row + "," + expression(numbers, random);
                    case STEPS -> list + "," + target + "," + steps(numbers, random);
                    case JSON, JSON_LINES -> "{" + puzzle + "}";
                    case RESPONSES -> "{" + puzzle + ",\"answer\":" + response(numbers, random) + "}";
                    case SAMPLES ->
                        Stream.generate(() -> response(numbers, random))
                                .limit(SAMPLES_PER_ROW)
                                .collect(joining(",", "{" + puzzle + ",\"answer\":[", "]}"));
                    case PARQUET ->
                        "{" + puzzle + ",\"prompt\":[{\"role\":\"user\",\"content\":\"Make " + target + " from " + list
                                + ". " + "Use each number once, and show your work. ".repeat(10) + "\"}],\"reward\":{"
                                + puzzle + "}}";
                }
                + "\n";
    }

    private static String expression(int[] numbers, Random random) {
        return "(" + numbers[0] + operator(random) + numbers[1] + ")" + operator(random) + numbers[2] + operator(random)
                + numbers[3];
    }

    private static String operator(Random random) {
        return " " + "+-*/".charAt(random.nextInt(4)) + " ";
    }

    private static String steps(int[] numbers, Random random) {
        StringJoiner steps = new StringJoiner("; ");
        int value = numbers[0];
        for (int i = 1; i < numbers.length; i++) {
            boolean adds = random.nextBoolean();
            int next = adds ? value + numbers[i] : value * numbers[i];
            steps.add(value + (adds ? " + " : " * ") + numbers[i] + " = " + next);
            value = next;
        }
        return steps.toString();
    }

    /** As a JSON string. */
    private static String response(int[] numbers, Random random) {
        StringBuilder text = new StringBuilder("\"<think>");
        for (int tries = random.nextInt(20, 140); tries > 0; tries--) {
            int a = random.nextInt(60);
            int b = random.nextInt(60);
            text.append("Perhaps ")
                    .append(a)
                    .append(" \\u00d7 ")
                    .append(b)
                    .append(" = ")
                    .append(a * b)
                    .append(" helps? No, it leads nowhere.\\n");
        }
        return text + "</think>\\n<answer>" + expression(numbers, random) + "</answer>\"";
    }
}
