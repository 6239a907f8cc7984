package make24.job;

import java.util.ArrayList;
import java.util.List;
import make24.layout.path.LayoutException;
import make24.pipeline.Worker;
import make24.report.Report;
import make24.score.Marker;
import make24.table.Row;
import make24.task.PuzzleFacts;

/** Makes a worker for each thread of one job. */
final class WorkerFactory {
    private final Settings settings;
    private final List<Marker.Name> groupedBy = new ArrayList<>();

    WorkerFactory(Settings settings, List<Row> firstRecords) throws LayoutException {
        this.settings = settings;
        if (!settings.scores().by().isEmpty() && !firstRecords.isEmpty()) {
            for (String name : settings.scores().by()) {
                groupedBy.add(Marker.name(name, firstRecords, settings.layout().game()));
            }
        }
    }

    Worker make(List<Report> reports) {
        PuzzleFacts facts =
                new PuzzleFacts(settings.solvers(), settings.layout().rules());
        Marker marker = settings.scores().isEmpty()
                ? null
                : new Marker(groupedBy, facts, settings.scores().grid());
        return new Worker(settings.tasks().get(), facts, settings.selection(), marker, reports);
    }
}
