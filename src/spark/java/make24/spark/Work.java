package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import make24.job.Failure;
import make24.layout.ColumnRoles;
import make24.layout.LayoutException;
import make24.task.Result;
import make24.task.ResultForm;
import make24.task.Task;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** What an executor does with its share of the rows. It builds its reader and its solver from the command line. */
record Work(List<String> args, InputRow first) implements Serializable {
    RecordReader reader() throws Failure, LayoutException {
        return new RecordReader(CommandLine.parse(args).settings(), first);
    }

    Task task() throws Failure {
        return CommandLine.parse(args).settings().tasks().get();
    }

    /** The target is added unless a column of the input supplies it. */
    Fields fields() throws Failure, LayoutException {
        ResultForm form = task().form();
        return new Fields(
                form,
                form.kind() != ResultForm.Kind.REACH
                        && reader().layout().roles().targetColumn() == ColumnRoles.NONE);
    }

    Survey survey(Iterator<InputRow> rows, StructType declared) throws Failure, LayoutException {
        RecordReader reader = reader();
        Survey survey = new Survey(declared);
        rows.forEachRemaining(row -> survey.add(reader.read(row)));
        return survey;
    }

    /** The output's rows, made as they are asked for. Each one's label is counted. */
    Iterator<Row> report(Iterator<InputRow> rows, List<Survey.OwnColumn> own, LabelCounts counts)
            throws Failure, LayoutException {
        RecordReader reader = reader();
        Task task = task();
        Fields fields = fields();
        return CollectionConverters.asJava(CollectionConverters.asScala(rows)
                .flatMap(row -> CollectionConverters.asScala(reader.read(row).iterator())
                        .map(reading -> {
                            Result result = task.run(reading.puzzle());
                            counts.add(result.label());
                            List<@Nullable Object> values = new ArrayList<>();
                            own.forEach(column -> values.add(column.value(row, reading)));
                            values.addAll(fields.values(reading.puzzle(), result));
                            return RowFactory.create(values.toArray());
                        })));
    }
}
