package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleRow;
import make24.layout.path.LayoutException;
import make24.puzzle.Cards;
import make24.puzzle.Classroom;
import make24.puzzle.Game;
import make24.puzzle.Operators;
import make24.puzzle.Rules;
import make24.solver.Solver;
import make24.table.Columns;
import make24.table.Row;
import make24.task.CheckTask;
import make24.task.Field;
import make24.task.Result;
import make24.task.ResultForm;
import make24.task.SolveTask;
import make24.task.Task;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;
import scala.Function1;

/** One use of make24_solve or make24_check in a query: from a struct of its arguments to a struct of fields. */
final class SqlFunction implements Function1<org.apache.spark.sql.Row, org.apache.spark.sql.Row>, Serializable {
    /** The functions. Each takes the rules, the operators, the extras and the order after its own parameters. */
    enum Kind {
        SOLVE(
                "make24_solve",
                List.of("numbers", "target"),
                new ResultForm(ResultForm.Kind.SOLVE, List.of(Field.SOLUTION, Field.CLOSEST, Field.DISTANCE))),
        CHECK(
                "make24_check",
                List.of("numbers", "target", "answer"),
                new ResultForm(ResultForm.Kind.CHECK, List.of(Field.VALUE))),
        CHECK_STRICT(
                "make24_check_strict",
                List.of("numbers", "target", "answer"),
                new ResultForm(ResultForm.Kind.CHECK, List.of(Field.VALUE)));

        final String sqlName;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        final List<String> parameters;

        /** The same under all rules, which may differ from row to row. */
        @SuppressWarnings("ImmutableEnumChecker")
        final ResultStruct fields;

        Kind(String sqlName, List<String> parameters, ResultForm form) {
            this.sqlName = sqlName;
            this.parameters = parameters;
            this.fields = new ResultStruct(form, null);
        }

        String usage() {
            return sqlName + "(" + String.join(", ", parameters) + "[, rules[, operators[, allow[, in_order]]]])";
        }

        boolean takes(int arguments) {
            return arguments >= parameters.size() && arguments <= parameters.size() + 4;
        }
    }

    private record Player(Layout layout, Task task) {}

    private final Kind kind;
    private transient @Nullable Map<Game, Player> players;

    SqlFunction(Kind kind) {
        this.kind = kind;
    }

    Kind kind() {
        return kind;
    }

    /** Spark compares functions to see that a call in SELECT is the one in GROUP BY, or that a query is cached. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SqlFunction that && kind == that.kind;
    }

    @Override
    public int hashCode() {
        return kind.sqlName.hashCode();
    }

    /** Each Spark task has its own copy, but the driver's threads may share one. */
    @Override
    public synchronized org.apache.spark.sql.Row apply(org.apache.spark.sql.Row arguments) {
        if (players == null) {
            players = new HashMap<>();
        }
        int count = kind.parameters.size();
        Player player = players.computeIfAbsent(game(arguments, count), this::player);
        List<PuzzleRow> samples = new ArrayList<>();
        player.layout()
                .read(new Row(Row.NO_LINE, player.layout().columns(), SparkCells.of(arguments, count), null), samples);
        Result result = samples.size() == 1
                ? player.task().run(samples.get(0))
                : Result.invalid("the answer is a list of " + samples.size() + " samples; explode it first");
        return RowFactory.create(kind.fields.values(samples.get(0), result).toArray());
    }

    /** From the optional arguments, which start at this place. */
    private static Game game(org.apache.spark.sql.Row arguments, int first) {
        Rules rules = arguments.size() > first ? Rules.named(String.valueOf(arguments.get(first))) : Rules.STANDARD;
        Operators operators = arguments.size() > first + 1
                ? Operators.parse(String.valueOf(arguments.get(first + 1)))
                : Operators.ALL;
        String allowed = arguments.size() > first + 2 ? String.valueOf(arguments.get(first + 2)) : "";
        Classroom classroom = allowed.isEmpty() ? Classroom.NONE : Classroom.parse(allowed);
        Object order = arguments.size() > first + 3 ? arguments.get(first + 3) : false;
        if (!(order instanceof Boolean inOrder)) {
            throw new IllegalArgumentException("in_order is true or false, not " + order);
        }
        return new Game(rules, operators, Cards.RANKS, false, inOrder ? classroom.keepingOrder() : classroom);
    }

    private Player player(Game game) {
        Columns columns = Columns.named(kind.parameters);
        LayoutOptions options = LayoutOptions.of(game);
        try {
            return switch (kind) {
                case SOLVE ->
                    new Player(new Layout(columns, options), new SolveTask(new Solver(), game.rules(), Set.of()));
                case CHECK, CHECK_STRICT ->
                    new Player(
                            new Layout(columns, options.withAnswer("answer")),
                            new CheckTask(new Solver(), game, Set.of(), kind == Kind.CHECK_STRICT));
            };
        } catch (LayoutException e) {
            throw new IllegalStateException("the parameters have the usual column names", e);
        }
    }
}
