package make24.spark;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleRow;
import make24.puzzle.Rules;
import make24.solver.Solver;
import make24.table.Columns;
import make24.table.Row;
import make24.task.CheckTask;
import make24.task.SolveTask;
import make24.task.Task;
import org.jspecify.annotations.Nullable;
import scala.Function1;

/** One use of make24_solve or make24_check in a query: from a struct of its arguments to a struct of fields. */
final class SqlFunction implements Function1<org.apache.spark.sql.Row, org.apache.spark.sql.Row>, Serializable {
    static final List<String> SOLVE = List.of("numbers", "target");
    static final List<String> CHECK = List.of("numbers", "target", "answer");

    private record Work(Layout layout, Task task) {}

    private final List<String> parameters;
    private transient @Nullable Fields fields;
    private transient @Nullable Map<Rules, Work> byRules;

    /** The parameters are those before the optional rules. */
    SqlFunction(List<String> parameters) {
        this.parameters = parameters;
    }

    synchronized Fields fields() {
        // The rules may differ from row to row, and these have the most fields.
        fields = fields != null
                ? fields
                : new Fields(work(Rules.TV_COUNTDOWN).task().form(), false);
        return fields;
    }

    /** Each Spark task has its own copy, but the driver's threads may share one. */
    @Override
    public synchronized org.apache.spark.sql.Row apply(org.apache.spark.sql.Row arguments) {
        if (byRules == null) {
            byRules = new EnumMap<>(Rules.class);
        }
        int count = parameters.size();
        Rules rules = arguments.size() > count ? Rules.named(String.valueOf(arguments.get(count))) : Rules.STANDARD;
        Work work = byRules.computeIfAbsent(rules, this::work);
        Row row = new Row(Row.NO_LINE, work.layout().columns(), SparkCells.of(arguments, count), null);
        PuzzleRow puzzle = work.layout().read(row);
        return org.apache.spark.sql.RowFactory.create(
                fields().values(puzzle, work.task().run(puzzle)).toArray());
    }

    private Work work(Rules rules) {
        boolean checks = parameters.equals(CHECK);
        LayoutOptions options =
                new LayoutOptions(rules, List.of(), new LayoutOptions.Target.Usual(), checks ? "answer" : null);
        try {
            return new Work(
                    new Layout(Columns.named(parameters), options),
                    checks ? new CheckTask(new Solver()) : new SolveTask(new Solver(), rules, Set.of()));
        } catch (LayoutException e) {
            throw new IllegalStateException("the parameters have the usual column names", e);
        }
    }
}
