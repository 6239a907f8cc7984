package make24.report;

import java.io.IOException;
import java.util.List;
import make24.score.ScoreTable;
import make24.score.Scores;
import make24.task.ResultForm;
import org.jspecify.annotations.Nullable;

/** The file of {@code --scores}. It passes over the records, and is written once their figures are known. */
public final class ScoresReport implements Report {
    private final TableWriter.Opener format;
    private final boolean grades;
    private List<String> names = List.of();
    private List<List<@Nullable Object>> rows = List.of();
    private long guarded;

    public ScoresReport(TableWriter.Opener format, Schema schema) {
        this.format = format;
        this.grades = schema.form().kind() == ResultForm.Kind.CHECK;
    }

    @Override
    public Encoder newEncoder() {
        return entries -> () -> {};
    }

    @Override
    public void show(Scores scores) {
        ScoreTable groups = new ScoreTable(scores, grades);
        names = scores.options().grid() ? scores.grid().names(scores.options().by()) : groups.names();
        rows = scores.options().grid() ? scores.grid().rows() : groups.rows();
    }

    @Override
    public void finish() throws IOException {
        try (TableWriter writer = format.open(names)) {
            for (List<@Nullable Object> row : rows) {
                writer.add(row);
            }
            writer.finish();
            guarded = writer.guardedCells();
        }
    }

    @Override
    public long guardedCells() {
        return guarded;
    }
}
