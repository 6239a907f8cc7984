package make24.spark;

import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.rules.Rule;

/**
 * Keeps Spark's optimiser from copying our functions into a filter and moving that below a repartition, where rows
 * would be solved on one core, and then again.
 *
 * <p>It leaves alone only what it takes for non-deterministic. A function declared so would be refused in joins and
 * aggregates, so this says it once the query has been checked.
 */
final class SolveInPlace extends Rule<LogicalPlan> {
    @Override
    public LogicalPlan apply(LogicalPlan plan) {
        LogicalPlan above = plan.mapChildren(this::apply);
        return above instanceof Project || above instanceof Filter ? above.mapExpressions(SolveInPlace::pin) : above;
    }

    private static Expression pin(Expression expression) {
        Expression above = expression.mapChildren(SolveInPlace::pin);
        return above instanceof ScalaUDF call && call.function() instanceof SqlFunction function
                ? Make24Extensions.call(function, call.children(), /* deterministic= */ false)
                : above;
    }
}
