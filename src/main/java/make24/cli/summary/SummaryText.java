package make24.cli.summary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.job.Exclusions;
import make24.job.Exit;
import make24.job.Finished;
import make24.score.Tally;
import make24.spelling.Words;
import make24.table.Excerpt;
import make24.task.Label;

/** The summary for people. */
public final class SummaryText {
    private static final int MOST_EXCLUDED_NAMED = 5;
    private static final int MOST_IGNORED_NAMED = 20;

    private final Summary summary;
    private final List<String> lines = new ArrayList<>();

    private SummaryText(Summary summary) {
        this.summary = summary;
    }

    /** With {@code onlyTrouble}, the inputs that went well are only counted. */
    public static String of(Summary summary, boolean onlyTrouble) {
        SummaryText text = new SummaryText(summary);
        text.addExcluded(onlyTrouble ? List.of() : summary.excluded);
        for (Summary.Outcome outcome : summary.outcomes) {
            if (!onlyTrouble || outcome.exit() != Exit.OK) {
                text.add(outcome);
            }
        }
        Long left = summary.left();
        if (left != null) {
            text.lines.add(
                    left == 0 ? "  no puzzle is left for a later run" : "  " + Words.count(left, "puzzle") + " left");
        }
        text.addIgnored(summary.ignored());
        if (summary.outcomes.size() != 1) {
            text.addTotal();
        }
        return String.join("\n", text.lines);
    }

    private void add(Summary.Outcome outcome) {
        String name = outcome.item().source().name();
        if (outcome instanceof Summary.Written written) {
            lines.add(name + ": " + written.finished().readAs());
            lines.add("  " + counts(written.finished(), written.seconds())
                    + written.finished().tally().listFaults());
        } else {
            lines.add(
                    outcome instanceof Summary.Failed failed
                            ? "make24: " + failed.failure().reason()
                            : name + ": unchanged, skipped");
        }
    }

    private void addExcluded(List<Exclusions.Read> files) {
        int named = Math.min(files.size(), MOST_EXCLUDED_NAMED);
        for (Exclusions.Read file : files.subList(0, named)) {
            lines.add("--exclude " + Excerpt.printable(file.file().toString()) + ": " + file.readAs() + "\n  "
                    + Words.count(file.puzzles(), "puzzle"));
        }
        if (files.size() > named) {
            long puzzles = files.stream()
                    .skip(named)
                    .mapToLong(Exclusions.Read::puzzles)
                    .sum();
            lines.add("--exclude: " + Words.count(puzzles, "puzzle") + " in "
                    + Words.count(files.size() - named, "more file"));
        }
    }

    private void addIgnored(List<Path> files) {
        StringJoiner names = new StringJoiner(", ");
        for (Path file : files.subList(0, Math.min(files.size(), MOST_IGNORED_NAMED))) {
            names.add(Excerpt.printable(file.toString()));
        }
        if (!files.isEmpty()) {
            lines.add("ignored: " + names
                    + (files.size() > MOST_IGNORED_NAMED
                            ? " and " + (files.size() - MOST_IGNORED_NAMED) + " more"
                            : ""));
        }
    }

    private void addTotal() {
        int failed = 0;
        int skipped = 0;
        for (Summary.Outcome outcome : summary.outcomes) {
            failed += outcome instanceof Summary.Failed ? 1 : 0;
            skipped += outcome instanceof Summary.Skipped ? 1 : 0;
        }
        int inputs = summary.outcomes.size();
        lines.add(inputs + " inputs: " + failed + " failed, " + (inputs - failed - skipped) + " written, " + skipped
                + " skipped");
        lines.add("  " + counts(summary.total(), summary.seconds()));
    }

    private String counts(Finished finished, double seconds) {
        Tally tally = finished.tally();
        StringJoiner parts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        for (Label label : tally.written().labels()) {
            parts.add(tally.written().of(label) + " " + label);
        }
        for (Map.Entry<Tally.Filter, Long> count : tally.dropped().entrySet()) {
            parts.add(count.getValue() + " dropped by --" + count.getKey());
        }
        StringJoiner text =
                new StringJoiner("\n  ").add(Words.count(tally.rows(), "row") + " in " + seconds + " s" + parts);
        if (tally.gaveUp() > 0) {
            text.add(tally.gaveUp() + " gave up undecided; --effort allows more work");
        }
        if (tally.resumed() > 0) {
            text.add("resumed: " + tally.resumed() + " results came from an interrupted run");
        }
        if (finished.guardedCells() > 0) {
            text.add(Words.count(finished.guardedCells(), "cell")
                    + " got an apostrophe, to stay text in a spreadsheet; --verbatim adds none");
        }
        for (String line : ScoreText.lines(finished.scores(), summary.grades())) {
            text.add(line);
        }
        return text.toString();
    }
}
