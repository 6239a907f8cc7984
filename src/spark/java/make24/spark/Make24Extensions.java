package make24.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.expressions.Literal$;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import scala.Function1;
import scala.Option;
import scala.Tuple3;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** Registers make24_solve and make24_check in each session. Name this class in {@code spark.sql.extensions}. */
public final class Make24Extensions implements SparkSessionExtensionsProvider {
    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        for (SqlFunction.Kind kind : SqlFunction.Kind.values()) {
            register(extensions, kind);
        }
        extensions.injectPlanNormalizationRule(session -> new SolveInPlace());
        return BoxedUnit.UNIT;
    }

    private static void register(SparkSessionExtensions extensions, SqlFunction.Kind kind) {
        String name = kind.sqlName;
        Function1<Seq<Expression>, Expression> builder = arguments -> {
            if (!kind.takes(arguments.size())) {
                throw new IllegalArgumentException("wrong number of arguments; write " + kind.usage());
            }
            return call(new SqlFunction(kind), seq(List.of(struct(arguments))), /* deterministic= */ true);
        };
        ExpressionInfo info = new ExpressionInfo(
                Make24Extensions.class.getName(), null, name, kind.usage(), "", "", "", "", "", "", "java_udf");
        extensions.injectFunction(new Tuple3<>(new FunctionIdentifier(name), info, builder));
    }

    /** The fields are named by position. Spark would name them as spelled, and then tell f(nums) from f(NUMS). */
    private static Expression struct(Seq<Expression> arguments) {
        List<Expression> namesAndValues = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            namesAndValues.add(Literal$.MODULE$.apply("argument" + (i + 1)));
            namesAndValues.add(arguments.apply(i));
        }
        return new CreateNamedStruct(seq(namesAndValues));
    }

    /** A registered UDF has one arity. This takes its arguments as one struct, and without encoders, of any type. */
    static Expression call(SqlFunction function, Seq<Expression> struct, boolean deterministic) {
        return new ScalaUDF(
                function,
                function.kind().fields.type(),
                struct,
                seq(List.of()),
                Option.empty(),
                Option.apply(function.kind().sqlName),
                /* nullable= */ false,
                deterministic);
    }

    private static <T> Seq<T> seq(List<T> members) {
        return CollectionConverters.asScala(members).toList();
    }
}
