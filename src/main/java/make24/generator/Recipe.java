package make24.generator;

import java.util.Locale;
import make24.generator.RecipeException.Setting;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * What to generate.
 *
 * <pre>{@code
 * Recipe recipe = Recipe.builder().numbers(new Range(1, 9)).count(10).seed(7).build();
 * }</pre>
 */
public final class Recipe {
    /** The largest count. The whole draw is held in memory before its first puzzle is handed out. */
    public static final int MAX_COUNT = 10_000_000;

    final Rules rules;
    final int size;
    final @Nullable Range numbers;
    final @Nullable Range targets;
    final Difficulty.@Nullable Level difficulty;
    final int unsolvablePercent;
    private final @Nullable Integer count;
    private final long seed;

    /**
     * Makes a recipe from the commonest settings of the {@link Builder}. Null stands for the default.
     *
     * @throws RecipeException if they cannot work
     */
    public Recipe(
            Rules rules,
            @Nullable Integer size,
            @Nullable Range numbers,
            @Nullable Range targets,
            Difficulty.@Nullable Level difficulty,
            int unsolvablePercent,
            @Nullable Integer count,
            long seed) {
        this.rules = rules;
        this.size = size != null ? size : rules.countsNearestMiss() ? TileHands.SHOW_SIZE : 4;
        this.numbers = numbers;
        this.targets = targets;
        this.difficulty = difficulty;
        this.unsolvablePercent = unsolvablePercent;
        this.count = count;
        this.seed = seed;
        check();
    }

    /** Starts from all solvable puzzles of the 24 game. */
    public static Builder builder() {
        return new Builder();
    }

    /** The rules of every puzzle. */
    public Rules rules() {
        return rules;
    }

    /** How many puzzles to draw, or null for all that qualify. */
    public @Nullable Integer count() {
        return count;
    }

    /** Decides the draw and its order. */
    public long seed() {
        return seed;
    }

    private void check() {
        requireWithin(Setting.SIZE, "the size", size, Puzzle.MIN_SIZE, Solver.MAX_SIZE);
        requireWithin(Setting.UNSOLVABLE_PERCENT, "the percentage", unsolvablePercent, 0, 100);
        requirePlayable(Setting.NUMBERS, numbers);
        requirePlayable(Setting.TARGETS, targets);
        if (difficulty != null && size > Solver.MAX_KEY_SIZE) {
            throw new RecipeException(
                    Setting.DIFFICULTY,
                    "puzzles of up to " + Solver.MAX_KEY_SIZE + " numbers have a level, not of " + size);
        }
        if (difficulty != null && unsolvablePercent == 100) {
            throw new RecipeException(
                    Setting.DIFFICULTY, "only solvable puzzles have a level, and all are to be unsolvable");
        }
        if (count != null) {
            requireWithin(Setting.COUNT, "the count", count, 1, MAX_COUNT);
        } else if (unsolvablePercent != 0 && unsolvablePercent != 100) {
            throw new RecipeException(
                    Setting.COUNT, "a list of all puzzles keeps no share: 0 or 100 percent can be unsolvable");
        } else {
            space().requireListable();
        }
    }

    private static void requireWithin(Setting setting, String name, int value, int low, int high) {
        if (value < low || value > high) {
            throw new RecipeException(
                    setting, String.format(Locale.ROOT, "%s must be %,d to %,d, not %,d", name, low, high, value));
        }
    }

    private void requirePlayable(Setting setting, @Nullable Range range) {
        try {
            if (range != null) {
                Range.requirePlayable(rules, range.low(), range.high());
            }
        } catch (IllegalArgumentException unplayable) {
            throw new RecipeException(setting, String.valueOf(unplayable.getMessage()));
        }
    }

    Candidates space() {
        return Candidates.of(rules, size, numbers, targets);
    }

    /** Collects a recipe's settings. */
    public static final class Builder {
        private Rules rules = Rules.STANDARD;
        private @Nullable Integer size;
        private @Nullable Range numbers;
        private @Nullable Range targets;
        private Difficulty.@Nullable Level difficulty;
        private int unsolvablePercent;
        private @Nullable Integer count;
        private long seed;

        private Builder() {}

        /** The rules of every puzzle. Default: standard. */
        public Builder rules(Rules rules) {
            this.rules = rules;
            return this;
        }

        /** How many numbers a puzzle has. Default: 4, or 6 under tv-countdown. */
        public Builder size(int size) {
            this.size = size;
            return this;
        }

        /** Where the numbers come from. Default: 1-13, or the show's tiles under tv-countdown. */
        public Builder numbers(Range numbers) {
            this.numbers = numbers;
            return this;
        }

        /** Where the target comes from. Default: 24, or 101-999 under tv-countdown. */
        public Builder targets(Range targets) {
            this.targets = targets;
            return this;
        }

        /** The level of every solvable puzzle. Default: any. */
        public Builder difficulty(Difficulty.Level difficulty) {
            this.difficulty = difficulty;
            return this;
        }

        /** The share of puzzles without a solution, rounded to the nearest puzzle. Default: 0. */
        public Builder unsolvablePercent(int unsolvablePercent) {
            this.unsolvablePercent = unsolvablePercent;
            return this;
        }

        /** How many puzzles to draw. Default: all that qualify. */
        public Builder count(int count) {
            this.count = count;
            return this;
        }

        /** Decides the draw and its order. Default: 0. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Makes the recipe.
         *
         * @throws RecipeException if the settings cannot work
         */
        public Recipe build() {
            return new Recipe(rules, size, numbers, targets, difficulty, unsolvablePercent, count, seed);
        }
    }
}
