package make24.cli.options;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import make24.dataset.Dataset;
import make24.dataset.ListedRows;
import make24.dataset.OpenFile;
import make24.dataset.Reading;
import make24.generator.Deal;
import make24.generator.Generator;
import make24.generator.Pool;
import make24.generator.Recipe;
import make24.generator.RecipeException;
import make24.generator.TooFewPuzzles;
import make24.input.shared.Input;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Source;
import make24.layout.LayoutOptions;
import make24.puzzle.Cards;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.PuzzleSet;
import make24.puzzle.Range;
import make24.solver.Difficulty;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/** The puzzles that the options of {@code generate} ask for. */
public final class GeneratedSource implements Source {
    /** A run that excludes nothing is seldom one of a series, so it counts what is left only if that is quick. */
    private static final double QUICK_COUNT = 0.01;

    private final Recipe recipe;
    private final Supplier<Solver> solvers;
    private final boolean excludes;
    private @Nullable Long left;

    public GeneratedSource(Arguments arguments) throws Failure {
        solvers = new SettingsParser(arguments).solvers();
        excludes = arguments.has(Flag.EXCLUDE);
        try {
            recipe = recipe(arguments);
        } catch (RecipeException e) {
            throw Failure.usage(flag(e.setting()) + ": " + e.getMessage());
        }
    }

    private static Recipe recipe(Arguments arguments) throws Failure {
        String count = arguments.text(Flag.COUNT);
        if (count == null) {
            throw Failure.usage("generate needs --count N, or --count all");
        }
        Game game = new LayoutParser(arguments).game();
        long anySeed = ThreadLocalRandom.current().nextInt(1_000_000_000);
        Recipe.Builder recipe = Recipe.builder()
                .rules(game.rules())
                .operators(game.operators())
                .classroom(game.classroom())
                .shuffle(arguments.has(Flag.SHUFFLE))
                .unsolvablePercent((int) arguments.number(Flag.UNSOLVABLE, 0, 100, 0))
                .seed(arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE, anySeed));
        if (!count.equalsIgnoreCase("all")) {
            recipe.count((int) arguments.number(Flag.COUNT, 1, Recipe.MAX_COUNT, 0));
        }
        if (arguments.has(Flag.MAX_SOLUTIONS)) {
            recipe.maxSolutions((int) arguments.number(Flag.MAX_SOLUTIONS, 1, Integer.MAX_VALUE, 0));
        }
        for (String sizes : arguments.all(Flag.SIZE)) {
            recipe.size(Arguments.parsed(Flag.SIZE, () -> Range.parse(sizes)));
        }
        if (game.cards() == Cards.FACES_TEN && !game.rules().countsNearestMiss()) {
            recipe.numbers(new Range(1, game.cards().value('K')));
        }
        for (String numbers : arguments.all(Flag.RANGE)) {
            recipe.numbers(playable(Flag.RANGE, numbers, game));
        }
        for (String targets : arguments.targets()) {
            recipe.targets(playable(Flag.TARGET, targets, game));
        }
        List<Difficulty.Level> levels = new ArrayList<>();
        for (String level : arguments.items(Flag.DIFFICULTY)) {
            levels.add(Arguments.choice(Flag.DIFFICULTY, level, Difficulty.Level.values()));
        }
        return recipe.difficulty(levels.toArray(new Difficulty.Level[0])).build();
    }

    private static Flag flag(RecipeException.Setting setting) {
        return switch (setting) {
            case CLASSROOM -> Flag.ALLOW;
            case SHUFFLE -> Flag.SHUFFLE;
            case SIZE -> Flag.SIZE;
            case NUMBERS -> Flag.RANGE;
            case TARGETS -> Flag.TARGET;
            case DIFFICULTY -> Flag.DIFFICULTY;
            case UNSOLVABLE_PERCENT -> Flag.UNSOLVABLE;
            case COUNT -> Flag.COUNT;
            case MAX_SOLUTIONS -> Flag.MAX_SOLUTIONS;
        };
    }

    private static Pool playable(Flag flag, String text, Game game) throws Failure {
        Pool pool = Arguments.parsed(flag, () -> Pool.parse(text));
        if (!pool.isWhole() && !game.fractions() && game.rules().takesFractions()) {
            throw Failure.usage(flag + " has a fraction, which needs " + Flag.FRACTIONS);
        }
        return pool;
    }

    public long seed() {
        return recipe.seed();
    }

    /** How many more puzzles the same options could draw after this run, if they have been counted. */
    public @Nullable Long left() {
        return left;
    }

    @Override
    public String name() {
        return "generate";
    }

    @Override
    public Dataset open(Reading reading, int threads, PuzzleSet excluded) throws IOException {
        Generator generator = new Generator(recipe, excluded, solvers, threads);
        Integer count = recipe.count();
        try {
            Iterator<Deal> deals = generator.deals();
            left = count == null ? Long.valueOf(0) : leftAfter(count, generator);
            Input rows = new ListedRows<>(
                    "seed " + recipe.seed(),
                    List.of("numbers", "target"),
                    deals,
                    count == null ? 0 : count,
                    GeneratedSource::cells);
            // The other layout options are about the excluded files.
            return Dataset.of(
                    OpenFile.of(name(), rows, LayoutOptions.of(reading.layout().game())));
        } catch (TooFewPuzzles e) {
            left = leftAfter(0, generator);
            String lower = e.foundSome() ? "lower --count, or " : "";
            throw new Failure(Exit.FAILED, e.getMessage() + "; " + lower + "widen --range or --target");
        }
    }

    private @Nullable Long leftAfter(int drawn, Generator generator) {
        OptionalLong qualifying = generator.countQualifying(excludes ? 1 : QUICK_COUNT);
        return qualifying.isPresent() ? qualifying.getAsLong() - drawn : null;
    }

    private static Object[] cells(Deal deal) {
        StringBuilder numbers = new StringBuilder();
        for (Fraction number : deal.numbers()) {
            if (!numbers.isEmpty()) {
                numbers.append(' ');
            }
            if (number.isWhole()) {
                numbers.append(number.intValueExact());
            } else {
                numbers.append(number);
            }
        }
        return new Object[] {numbers.toString(), deal.puzzle().exactTarget().toString()};
    }
}
