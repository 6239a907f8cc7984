package make24.spark;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.udf;

import java.util.Arrays;
import java.util.List;
import make24.job.Failure;
import make24.job.Settings;
import make24.layout.ColumnRoles;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.table.Row;
import make24.task.Task;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.jspecify.annotations.Nullable;

/**
 * What the SQL functions do, for a whole row and with the job's options. Each Spark task gets its own copy, and builds
 * its solver from the command line.
 */
final class ReportFunction implements UDF1<org.apache.spark.sql.Row, org.apache.spark.sql.Row> {
    private record Work(Layout layout, Task task, Fields fields) {}

    private final List<String> commandLine;
    private final Header header;

    private transient @Nullable Work work;

    ReportFunction(List<String> commandLine, Header header) throws Failure, LayoutException {
        this.commandLine = commandLine;
        this.header = header;
        work();
    }

    Fields fields() throws Failure, LayoutException {
        return work().fields();
    }

    Layout layout() throws Failure, LayoutException {
        return work().layout();
    }

    /** The struct of report fields. Columns that play no part are left out, as they may be large. */
    Column over(String[] names) throws Failure, LayoutException {
        Layout layout = layout();
        Column[] cells = new Column[layout.columns().size()];
        Arrays.setAll(cells, column -> matters(layout, column) ? Table.column(names[column]) : lit(null));
        return udf(this, fields().type()).apply(struct(cells));
    }

    private boolean matters(Layout layout, int column) {
        return layout.numberKeys().contains(layout.columns().keys().get(column))
                || column == layout.roles().targetColumn()
                || column == layout.roles().answerColumn()
                || header.isSurplus(column);
    }

    @Override
    public org.apache.spark.sql.Row call(org.apache.spark.sql.Row values) throws Failure, LayoutException {
        Layout layout = layout();
        Row row = new Row(Row.NO_LINE, layout.columns(), Cells.of(values, values.size()), fault(values));
        return fields().compute(work().task(), layout.read(row));
    }

    private @Nullable String fault(org.apache.spark.sql.Row values) {
        for (int column = header.surplusFrom(); column < header.surplusTo(); column++) {
            if (values.get(column) instanceof String cell && !cell.isBlank()) {
                return "column " + (column + 1) + ": the row has more cells than the header";
            }
        }
        return null;
    }

    private Work work() throws Failure, LayoutException {
        if (work == null) {
            Settings settings = CommandLine.parse(commandLine).settings();
            Layout layout = new Layout(header.columns(), settings.layout());
            Task task = settings.tasks().get();
            work = new Work(layout, task, Fields.of(task, layout.roles().targetColumn() == ColumnRoles.NONE));
        }
        return work;
    }
}
