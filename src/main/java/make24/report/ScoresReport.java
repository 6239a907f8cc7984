package make24.report;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import make24.score.ScoreTable;
import make24.score.Scores;
import make24.task.ResultForm;
import org.jspecify.annotations.Nullable;

/** The file of {@code --scores}. It passes over the records, and is written once their figures are known. */
public final class ScoresReport implements Report {
    private final TableWriter.Opener format;
    private final boolean grades;
    private @Nullable ScoreTable table;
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
        table = new ScoreTable(scores, grades);
    }

    @Override
    public void finish() throws IOException {
        try (TableWriter writer = format.open(Objects.requireNonNull(table).names())) {
            for (List<@Nullable Object> row : table.rows()) {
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
