package make24.cli;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import make24.generator.Generator;
import make24.generator.Range;
import make24.generator.Recipe;
import make24.generator.TooFewPuzzles;
import make24.input.shared.Input;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.ListedRows;
import make24.job.Settings;
import make24.job.Source;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.solver.Difficulty;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/** The puzzles that the options of {@code generate} ask for. */
final class GeneratedSource implements Source {
    private final Recipe recipe;
    private final Supplier<Solver> solvers;

    GeneratedSource(Arguments arguments) throws Failure {
        String count = arguments.text(Flag.COUNT);
        if (count == null) {
            throw Failure.usage("generate needs --count N, or --count all");
        }
        SettingsParser parser = new SettingsParser(arguments);
        String level = arguments.text(Flag.DIFFICULTY);
        solvers = parser.solvers();
        try {
            recipe = new Recipe(
                    parser.rules(),
                    arguments.has(Flag.SIZE)
                            ? (int) arguments.number(Flag.SIZE, Puzzle.MIN_SIZE, Solver.MAX_SIZE, 0)
                            : null,
                    range(arguments, Flag.RANGE),
                    range(arguments, Flag.TARGET),
                    level == null ? null : Arguments.choice(Flag.DIFFICULTY, level, Difficulty.Level.values()),
                    (int) arguments.number(Flag.UNSOLVABLE, 0, 100, 0),
                    count.equalsIgnoreCase("all") ? null : (int) arguments.number(Flag.COUNT, 1, Recipe.MAX_COUNT, 0),
                    arguments.number(
                            Flag.SEED,
                            Long.MIN_VALUE,
                            Long.MAX_VALUE,
                            ThreadLocalRandom.current().nextInt(1_000_000_000)));
        } catch (IllegalArgumentException e) {
            throw Failure.usage(String.valueOf(e.getMessage()));
        }
    }

    private static @Nullable Range range(Arguments arguments, Flag flag) throws Failure {
        String text = arguments.text(flag);
        return text == null ? null : range(flag, text);
    }

    static Range range(Flag flag, String text) throws Failure {
        try {
            return Range.parse(flag.toString(), text);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(String.valueOf(e.getMessage()));
        }
    }

    long seed() {
        return recipe.seed();
    }

    @Override
    public String name() {
        return "generate";
    }

    @Override
    public LayoutOptions layout(Settings settings) {
        return new LayoutOptions(recipe.rules(), List.of(), new LayoutOptions.Target.Usual(), null);
    }

    @Override
    public Input open(Settings settings, PuzzleSet excluded) throws Failure {
        try {
            return new ListedRows<>(
                    "seed " + recipe.seed(),
                    List.of("numbers", "target"),
                    new Generator(recipe, excluded, solvers, settings.threads()).puzzles(),
                    recipe.count() == null ? 0 : recipe.count(),
                    puzzle -> new Object[] {Layout.spaced(puzzle.numbers()), Integer.toString(puzzle.target())});
        } catch (TooFewPuzzles e) {
            throw new Failure(Exit.FAILED, String.valueOf(e.getMessage()));
        }
    }
}
