package make24.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.grading.Verdict;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Job;
import make24.job.Output;
import make24.score.Tally;
import make24.table.JsonValues;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** What a run did, for people and as JSON. */
final class Summary {
    private final long began = System.nanoTime();
    private final Command command;
    private final @Nullable Long seed;
    private final List<String> lines = new ArrayList<>();
    private final List<Map<String, Object>> inputs = new ArrayList<>();
    private final Tally total = new Tally();
    private Exit exit = Exit.OK;
    private long itemBegan = began;

    Summary(Command command, @Nullable Long seed) {
        this.command = command;
        this.seed = seed;
    }

    void addFinished(Plan.Item item, Job.Finished finished) {
        String name = item.source().name();
        Tally tally = finished.tally();
        total.add(tally);
        lines.add(name + ": " + finished.readAs() + "\n  " + counts(tally, itemBegan) + tally.listFaults(name));
        Map<String, Object> input = add(item, "written", tally.exit());
        input.put("read_as", finished.readAs());
        putCounts(input, tally);
    }

    void addSkipped(Plan.Item item) {
        lines.add(item.source().name() + ": unchanged, skipped");
        add(item, "skipped", Exit.OK);
    }

    void addFailed(Plan.Item item, Failure failure) {
        lines.add("make24: " + failure.reason());
        add(item, "failed", failure.exit()).put("error", failure.reason());
    }

    private Map<String, Object> add(Plan.Item item, String outcome, Exit itemExit) {
        exit = exit.orWorse(itemExit);
        itemBegan = System.nanoTime();
        List<String> reports = new ArrayList<>();
        for (Output output : item.outputs()) {
            reports.add(output.path() == null ? "-" : output.path().toString());
        }
        Map<String, Object> input = new LinkedHashMap<>();
        input.put("input", item.source().name());
        input.put("outcome", outcome);
        input.put("exit_code", itemExit.code());
        input.put("reports", reports);
        inputs.add(input);
        return input;
    }

    Exit exit() {
        return exit;
    }

    String text() {
        List<String> all = new ArrayList<>(lines);
        if (inputs.size() != 1) {
            all.add(inputs.size() + " inputs, " + counts(total, began));
        }
        return String.join("\n", all);
    }

    String json() throws IOException {
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("command", command.toString());
        summary.put("version", Main.VERSION);
        summary.put("exit_code", exit.code());
        summary.put("seconds", secondsSince(began));
        if (seed != null) {
            summary.put("seed", seed);
        }
        putCounts(summary, total);
        summary.put("inputs", inputs);
        return JsonValues.pretty(summary);
    }

    private void putCounts(Map<String, Object> into, Tally tally) {
        into.put("rows", tally.rows());
        into.put("counts", tally.written());
        into.put("dropped", tally.dropped());
        into.put("invalid", tally.invalid());
        into.put("gave_up", tally.gaveUp());
        into.put("resumed", tally.resumed());
        if (command == Command.CHECK && graded(tally) > 0) {
            into.put("accuracy", (double) count(tally, Verdict.CORRECT) / graded(tally));
            into.put("unreadable", count(tally, Verdict.UNREADABLE));
        }
    }

    private String counts(Tally tally, long since) {
        StringJoiner parts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        for (Map.Entry<String, Long> count : tally.written().entrySet()) {
            parts.add(count.getValue() + " " + count.getKey());
        }
        for (Map.Entry<String, Long> count : tally.dropped().entrySet()) {
            parts.add(count.getValue() + " dropped by --" + count.getKey());
        }
        String text =
                tally.rows() + (tally.rows() == 1 ? " row" : " rows") + " in " + secondsSince(since) + " s" + parts;
        if (tally.gaveUp() > 0) {
            text += "\n  " + tally.gaveUp() + " gave up undecided; --effort allows more work";
        }
        if (tally.resumed() > 0) {
            text += "\n  resumed: " + tally.resumed() + " results came from an interrupted run";
        }
        if (command == Command.CHECK && graded(tally) > 0) {
            long correct = count(tally, Verdict.CORRECT);
            text += "\n  accuracy " + Math.round(10_000.0 * correct / graded(tally)) / 100.0 + "% (" + correct + " of "
                    + graded(tally) + "); " + count(tally, Verdict.UNREADABLE) + " unreadable";
        }
        return text;
    }

    /** The answers in the report, without the rows that held no puzzle. */
    private static long graded(Tally tally) {
        long graded = -count(tally, Label.INVALID);
        for (long count : tally.written().values()) {
            graded += count;
        }
        return graded;
    }

    private static long count(Tally tally, Object label) {
        return tally.written().getOrDefault(label.toString(), 0L);
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e6) / 1e3;
    }
}
