package make24.cli.summary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import make24.cli.options.Command;
import make24.cli.options.GeneratedSource;
import make24.cli.plan.Plan;
import make24.job.Exclusions;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Finished;
import make24.score.ScoreOptions;
import make24.score.Scores;
import make24.score.Tally;
import org.jspecify.annotations.Nullable;

/** What a run has done so far. {@link SummaryText} and {@link SummaryJson} tell it. */
public final class Summary {
    /** What became of one input. */
    public sealed interface Outcome {
        Plan.Item item();

        Exit exit();

        /** Its figures, from this run or the one that made its reports; null if it failed. */
        @Nullable
        Finished finished();
    }

    record Written(Plan.Item item, Finished finished, double seconds) implements Outcome {
        @Override
        public Exit exit() {
            return finished.exit();
        }
    }

    public record Skipped(Plan.Item item, Finished finished) implements Outcome {
        @Override
        public Exit exit() {
            return Exit.OK;
        }
    }

    public record Failed(Plan.Item item, Failure failure) implements Outcome {
        @Override
        public Exit exit() {
            return failure.exit();
        }

        @Override
        public @Nullable Finished finished() {
            return null;
        }
    }

    final String command;
    final long startedMillis = System.currentTimeMillis();
    final List<Outcome> outcomes = new ArrayList<>();

    /** What the run reads and writes. It is null if the options were refused. */
    @Nullable
    public Plan plan;

    @Nullable
    public GeneratedSource generated;

    public List<Exclusions.Read> excluded = List.of();

    /** What ended the whole run. */
    @Nullable
    Failure failure;

    private final long began = System.nanoTime();
    private long itemBegan = began;

    public Summary(String command) {
        this.command = command;
    }

    boolean grades() {
        return command.equals(Command.CHECK.toString());
    }

    public void addWritten(Plan.Item item, Finished finished) {
        add(new Written(item, finished, secondsSince(itemBegan)));
    }

    public void add(Outcome outcome) {
        outcomes.add(outcome);
        itemBegan = System.nanoTime();
    }

    public void fail(Failure cause) {
        failure = cause;
        if (plan != null && plan.outDir() == null) {
            // Its reports may have been complete, but are not in place.
            outcomes.clear();
            outcomes.add(new Failed(plan.items().get(0), cause));
        }
    }

    public Exit exit() {
        Exit exit = Exit.OK;
        for (Outcome outcome : outcomes) {
            exit = exit.orWorse(outcome.exit());
        }
        return failure != null ? failure.exit() : exit;
    }

    /** The puzzles that a later run of {@code generate} could still draw, if they were counted. */
    @Nullable
    Long left() {
        return generated == null ? null : generated.left();
    }

    List<Path> ignored() {
        List<Path> ignored = new ArrayList<>(plan == null ? List.of() : plan.ignored());
        for (Outcome outcome : outcomes) {
            ignored.addAll(
                    outcome instanceof Written written ? written.finished().ignored() : List.of());
        }
        return ignored;
    }

    /** All inputs that have reports, as one. */
    Finished total() {
        Tally tally = new Tally();
        Scores scores = null;
        long guardedCells = 0;
        for (Outcome outcome : outcomes) {
            Finished finished = outcome.finished();
            if (finished != null) {
                tally.add(finished.tally());
                scores = scores != null ? scores : new Scores(finished.scores().options());
                scores.add(finished.scores());
                guardedCells += finished.guardedCells();
            }
        }
        return new Finished(
                "", tally, scores != null ? scores : new Scores(ScoreOptions.NONE), guardedCells, List.of());
    }

    double seconds() {
        return secondsSince(began);
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e6) / 1e3;
    }
}
