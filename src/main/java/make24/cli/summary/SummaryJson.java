package make24.cli.summary;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.cli.options.Help;
import make24.job.Exclusions;
import make24.job.Finished;
import make24.job.Output;
import make24.score.Comparison;
import make24.score.Estimate;
import make24.score.GroupKey;
import make24.score.LabelCounts;
import make24.score.Score;
import make24.score.ScoreOptions;
import make24.score.Scores;
import make24.score.Tally;
import make24.table.JsonValues;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** The summary for programs. */
public final class SummaryJson {
    private SummaryJson() {}

    public static byte[] of(Summary summary) throws IOException {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("command", summary.command);
        json.put("version", Help.VERSION);
        json.put("exit_code", summary.exit().code());
        if (summary.failure != null) {
            json.put("error", summary.failure.reason());
        }
        json.put("started", Instant.ofEpochMilli(summary.startedMillis).truncatedTo(ChronoUnit.SECONDS));
        json.put("seconds", summary.seconds());
        if (summary.generated != null) {
            json.put("seed", summary.generated.seed());
        }
        if (summary.left() != null) {
            json.put("left", summary.left());
        }
        putFigures(json, summary.total(), summary.grades());
        if (!summary.excluded.isEmpty()) {
            json.put(
                    "excluded",
                    summary.excluded.stream().map(SummaryJson::excluded).toList());
        }
        if (!summary.ignored().isEmpty()) {
            json.put("ignored", summary.ignored());
        }
        List<Object> inputs = new ArrayList<>();
        for (Summary.Outcome outcome : summary.outcomes) {
            inputs.add(input(outcome, summary.grades()));
        }
        json.put("inputs", inputs);
        return JsonValues.pretty(json).getBytes(StandardCharsets.UTF_8);
    }

    private static Map<String, Object> excluded(Exclusions.Read file) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", file.file());
        json.put("read_as", file.readAs());
        json.put("puzzles", file.puzzles());
        return json;
    }

    private static Map<String, @Nullable Object> input(Summary.Outcome outcome, boolean grades) {
        List<Object> reports = new ArrayList<>();
        for (Output output : outcome.item().outputs()) {
            reports.add(output.path() == null ? "-" : output.path());
        }
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("input", outcome.item().source().name());
        json.put(
                "outcome",
                outcome instanceof Summary.Written
                        ? "written"
                        : outcome instanceof Summary.Failed ? "failed" : "skipped");
        json.put("exit_code", outcome.exit().code());
        json.put("reports", reports);
        Finished finished = outcome.finished();
        if (finished != null) {
            json.put("read_as", finished.readAs());
            putFigures(json, finished, grades);
        } else if (outcome instanceof Summary.Failed failed) {
            json.put("error", failed.failure().reason());
        }
        return json;
    }

    private static void putFigures(Map<String, @Nullable Object> json, Finished finished, boolean grades) {
        Tally tally = finished.tally();
        Scores scores = finished.scores();
        json.put("rows", tally.rows());
        json.put("counts", counts(tally.written()));
        json.put("dropped", tally.dropped());
        json.put("invalid", tally.invalid());
        json.put("gave_up", tally.gaveUp());
        json.put("resumed", tally.resumed());
        json.put("apostrophes", finished.guardedCells());
        LabelCounts scored = scores.overall().counts();
        if (grades && scored.graded() > 0) {
            json.put("accuracy", scored.accuracy());
            json.put("unreadable", scored.of(Label.UNREADABLE));
        }
        putPassAt(json, scores.overall(), scores.options());
        if (!scores.options().by().isEmpty()) {
            List<Object> groups = new ArrayList<>();
            scores.groups().forEach((key, score) -> groups.add(group(key, score, scores, grades)));
            json.put("groups", groups);
        }
    }

    private static Map<String, @Nullable Object> group(GroupKey key, Score score, Scores scores, boolean grades) {
        ScoreOptions options = scores.options();
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < options.by().size(); i++) {
            values.put(options.by().get(i), key.values().get(i));
        }
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("key", values);
        json.put("rows", score.counts().total());
        json.put("counts", counts(score.counts()));
        if (grades) {
            json.put("accuracy", score.counts().accuracy());
        }
        putPassAt(json, score, options);
        Comparison comparison = scores.comparison();
        if (comparison != null) {
            json.put("puzzles", comparison.score(key).puzzles());
            json.put("mean_score", comparison.score(key).mean());
            json.put("interval", comparison.score(key).interval());
            Estimate difference = comparison.difference(key);
            if (difference != null) {
                json.put("difference", difference(difference));
            }
        }
        return json;
    }

    private static Map<String, @Nullable Object> difference(Estimate difference) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("problems", difference.puzzles());
        json.put("mean", difference.mean());
        json.put("interval", difference.interval());
        return json;
    }

    private static void putPassAt(Map<String, @Nullable Object> json, Score score, ScoreOptions options) {
        Map<Integer, @Nullable Double> values = new LinkedHashMap<>();
        Map<Integer, Long> leftOut = new LinkedHashMap<>();
        for (int k : options.passAt()) {
            Score.PassAt pass = score.passAt(k);
            values.put(k, pass.value());
            leftOut.put(k, pass.leftOut());
        }
        if (!values.isEmpty()) {
            json.put("problems", score.problems());
            json.put("pass_at", values);
            json.put("pass_at_left_out", leftOut);
        }
    }

    private static Map<Label, Long> counts(LabelCounts counts) {
        Map<Label, Long> byLabel = new LinkedHashMap<>();
        for (Label label : counts.labels()) {
            byLabel.put(label, counts.of(label));
        }
        return byLabel;
    }
}
