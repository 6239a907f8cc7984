package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import make24.job.Failure;
import make24.job.Settings;
import make24.layout.ColumnRoles;
import make24.layout.path.LayoutException;
import make24.task.FieldType;
import make24.task.Result;
import make24.task.ResultForm;
import make24.task.Task;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** What an executor does with its share of the rows. It builds its reader and its solver from the command line. */
record Work(List<String> args, List<InputRow> firstRows) implements Serializable {

    SparkRowReader reader() throws Failure, LayoutException {
        return new SparkRowReader(settings().layout(), firstRows);
    }

    /** The target is added unless a column of the input supplies it. */
    ResultStruct fields() throws Failure, LayoutException {
        ResultForm form = settings().tasks().get().form();
        if (form.kind() == ResultForm.Kind.REACH || reader().layout().roles().targetColumn() != ColumnRoles.NONE) {
            return new ResultStruct(form, null);
        }
        return new ResultStruct(form, settings().layout().game().fractions() ? FieldType.MATH : FieldType.INTEGER);
    }

    Survey survey(Iterator<InputRow> rows, StructType declared) throws Failure, LayoutException {
        SparkRowReader reader = reader();
        Survey survey = new Survey(declared);
        rows.forEachRemaining(row -> survey.add(reader.read(row, 0)));
        return survey;
    }

    /** The output's rows, made as they are asked for. Each one's label is counted. */
    Iterator<Row> report(Iterator<InputRow> rows, List<Survey.OwnColumn> own, LabelAccumulator counts)
            throws Failure, LayoutException {
        SparkRowReader reader = reader();
        Task task = settings().tasks().get();
        ResultStruct fields = fields();
        int copies = settings().layout().copies();
        return flatMap(
                rows,
                row -> flatMap(
                        IntStream.range(0, copies).iterator(),
                        copy -> reader.read(row, copy).stream()
                                .map(reading -> {
                                    Result result = task.run(reading.puzzle());
                                    counts.add(result.label());
                                    List<@Nullable Object> values = new ArrayList<>();
                                    own.forEach(column -> values.add(column.value(row, reading)));
                                    values.addAll(fields.values(reading.puzzle(), result));
                                    return RowFactory.create(values.toArray());
                                })
                                .iterator()));
    }

    /** A stream's iterator would hold all of a row's million targets at once. */
    private static <A, B> Iterator<B> flatMap(Iterator<A> items, Function<A, Iterator<B>> expand) {
        return CollectionConverters.asJava(
                CollectionConverters.asScala(items).flatMap(item -> CollectionConverters.asScala(expand.apply(item))));
    }

    private Settings settings() throws Failure {
        return CommandLine.parse(args).settings();
    }
}
