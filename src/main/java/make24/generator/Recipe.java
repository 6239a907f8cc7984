package make24.generator;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import make24.generator.RecipeException.Setting;
import make24.puzzle.Cards;
import make24.puzzle.Classroom;
import make24.puzzle.Game;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Solver;
import make24.spelling.Limits;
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

    private static final Range CARDS = new Range(1, 13);
    private static final int CARDS_DEALT = 4;
    private static final Range SHOW_TARGETS = new Range(101, 999);

    final Game game;
    final Range sizes;
    /** Where the numbers are drawn from. Null stands for the TV show's tiles. */
    final @Nullable Pool numbers;

    final Pool targets;
    final List<Difficulty.Level> levels;
    final @Nullable Integer maxSolutions;
    final int unsolvablePercent;
    final boolean shuffle;
    private final @Nullable Integer count;
    private final long seed;

    private Recipe(Builder given) {
        boolean show = given.rules.countsNearestMiss();
        int usualSize = show ? TileHands.SHOW_SIZE : CARDS_DEALT;
        OptionalInt usualTarget = given.rules.usualTarget();
        Range usualTargets =
                usualTarget.isEmpty() ? SHOW_TARGETS : new Range(usualTarget.getAsInt(), usualTarget.getAsInt());
        this.game = game(given);
        this.sizes = given.sizes != null ? given.sizes : new Range(usualSize, usualSize);
        this.numbers = given.numbers != null || show ? given.numbers : Pool.of(CARDS);
        this.targets = given.targets != null ? given.targets : Pool.of(usualTargets);
        this.levels = given.levels;
        this.maxSolutions = given.maxSolutions;
        this.unsolvablePercent = given.unsolvablePercent;
        this.shuffle = given.shuffle;
        this.count = given.count;
        this.seed = given.seed;
        checkPuzzles();
        checkClassroom();
        checkKinds();
        checkCount();
    }

    private static Game game(Builder given) {
        try {
            return new Game(given.rules, given.operators, Cards.RANKS, false, given.classroom);
        } catch (IllegalArgumentException mismatch) {
            throw new RecipeException(Setting.CLASSROOM, String.valueOf(mismatch.getMessage()));
        }
    }

    /** Starts from all solvable puzzles of the 24 game. */
    public static Builder builder() {
        return new Builder();
    }

    /** The rules of every puzzle. */
    public Rules rules() {
        return game.rules();
    }

    /** How many puzzles to draw, or null for all that qualify. */
    public @Nullable Integer count() {
        return count;
    }

    /** Decides the draw and its order. */
    public long seed() {
        return seed;
    }

    List<Kind> solvableKinds() {
        return levels.isEmpty()
                ? List.of(Kind.SOLVABLE)
                : levels.stream().map(Kind::of).toList();
    }

    /** About how many times longer it takes to judge a candidate than only to solve it. */
    int workPerCandidate() {
        return levels.isEmpty() && maxSolutions == null && !game.classroom().isEndless() ? 1 : 100;
    }

    /** The candidates of each size. */
    List<Candidates> spaces() {
        return IntStream.rangeClosed(sizes.low(), sizes.high())
                .mapToObj(size -> new Candidates(this, size))
                .toList();
    }

    private void checkPuzzles() {
        int largest = Math.min(Solver.maxSize(rules()), game.classroom().maxSize());
        requireWithin(Setting.SIZE, "the size", sizes.low(), Puzzle.MIN_SIZE, largest);
        requireWithin(Setting.SIZE, "the size", sizes.high(), Puzzle.MIN_SIZE, largest);
        if (numbers != null) {
            requirePlayable(Setting.NUMBERS, numbers);
        }
        requirePlayable(Setting.TARGETS, targets);
    }

    private void checkClassroom() {
        Classroom classroom = game.classroom();
        if (!classroom.isPlayed()) {
            return;
        }
        refuse(
                numbers != null && (!numbers.isWhole() || numbers.get(0).signum() < 0),
                Setting.NUMBERS,
                "this game takes whole numbers from 0");
        refuse(!targets.isWhole(), Setting.TARGETS, "this game takes whole numbers");
        refuse(!levels.isEmpty(), Setting.DIFFICULTY, Limits.NO_KEY_IN_CLASSROOM);
        refuse(maxSolutions != null, Setting.MAX_SOLUTIONS, Limits.NO_KEY_IN_CLASSROOM);
        refuse(unsolvablePercent != 0 && classroom.isEndless(), Setting.UNSOLVABLE_PERCENT, Limits.NO_PROOF_IF_ENDLESS);
        refuse(
                shuffle && classroom.inOrder(),
                Setting.SHUFFLE,
                "the order is part of the puzzle in this game, and is already drawn with it");
    }

    private static void refuse(boolean wrong, Setting setting, String why) {
        if (wrong) {
            throw new RecipeException(setting, why);
        }
    }

    private void checkKinds() {
        requireWithin(Setting.UNSOLVABLE_PERCENT, "the percentage", unsolvablePercent, 0, 100);
        if (maxSolutions != null) {
            requireWithin(Setting.MAX_SOLUTIONS, "the most solutions", maxSolutions, 1, Integer.MAX_VALUE);
            requireKeySize(Setting.MAX_SOLUTIONS, "solutions are counted for");
        }
        if (levels.isEmpty()) {
            return;
        }
        requireKeySize(Setting.DIFFICULTY, "levels are given for");
        refuse(
                unsolvablePercent == 100,
                Setting.DIFFICULTY,
                "only solvable puzzles have a level, and all are to be unsolvable");
        refuse(Set.copyOf(levels).size() < levels.size(), Setting.DIFFICULTY, "a level is named twice");
    }

    private void checkCount() {
        if (count != null) {
            requireWithin(Setting.COUNT, "the count", count, 1, MAX_COUNT);
        } else if (unsolvablePercent != 0 && unsolvablePercent != 100) {
            throw new RecipeException(
                    Setting.COUNT, "a list of all puzzles keeps no share: 0 or 100 percent can be unsolvable");
        } else {
            spaces().forEach(Candidates::requireListable);
        }
    }

    private void requireKeySize(Setting setting, String work) {
        if (sizes.high() > Solver.MAX_KEY_SIZE) {
            throw new RecipeException(setting, Limits.tooMany(work, Solver.MAX_KEY_SIZE, sizes.high()));
        }
    }

    private static void requireWithin(Setting setting, String name, int value, int low, int high) {
        if (value < low || value > high) {
            throw new RecipeException(
                    setting, String.format(Locale.ROOT, "%s must be %,d to %,d, not %,d", name, low, high, value));
        }
    }

    private void requirePlayable(Setting setting, Pool pool) {
        try {
            pool.requirePlayable(rules());
        } catch (IllegalArgumentException unplayable) {
            throw new RecipeException(setting, String.valueOf(unplayable.getMessage()));
        }
    }

    /** Collects a recipe's settings. */
    public static final class Builder {
        private Rules rules = Rules.STANDARD;
        private Operators operators = Operators.ALL;
        private Classroom classroom = Classroom.NONE;
        private @Nullable Range sizes;
        private @Nullable Pool numbers;
        private @Nullable Pool targets;
        private List<Difficulty.Level> levels = List.of();
        private @Nullable Integer maxSolutions;
        private int unsolvablePercent;
        private boolean shuffle;
        private @Nullable Integer count;
        private long seed;

        private Builder() {}

        /** The rules of every puzzle. Default: standard. */
        public Builder rules(Rules rules) {
            this.rules = rules;
            return this;
        }

        /** The operators that every puzzle allows. Default: all. */
        public Builder operators(Operators operators) {
            this.operators = operators;
            return this;
        }

        /** The classroom game of every puzzle. Default: none. */
        public Builder classroom(Classroom classroom) {
            this.classroom = classroom;
            return this;
        }

        /** How many numbers a puzzle has. Default: 4, or 6 under tv-countdown. */
        public Builder size(int size) {
            return size(new Range(size, size));
        }

        /** Equal shares of each of these sizes. */
        public Builder size(Range sizes) {
            this.sizes = sizes;
            return this;
        }

        /** Where the numbers come from. Default: 1-13, or the show's tiles under tv-countdown. */
        public Builder numbers(Pool numbers) {
            this.numbers = numbers;
            return this;
        }

        /** The same, for one range. */
        public Builder numbers(Range numbers) {
            return numbers(Pool.of(numbers));
        }

        /** Where the target comes from. Default: 24, or 101-999 under tv-countdown. */
        public Builder targets(Pool targets) {
            this.targets = targets;
            return this;
        }

        /** The same, for one range. */
        public Builder targets(Range targets) {
            return targets(Pool.of(targets));
        }

        /** Equal shares of these levels among the solvable puzzles, in this order. Default: any. */
        public Builder difficulty(Difficulty.Level... levels) {
            this.levels = List.of(levels);
            return this;
        }

        /** The most distinct solutions that a puzzle may have. Default: no limit. */
        public Builder maxSolutions(int maxSolutions) {
            this.maxSolutions = maxSolutions;
            return this;
        }

        /** The share of puzzles without a solution, rounded to the nearest puzzle. Default: 0. */
        public Builder unsolvablePercent(int unsolvablePercent) {
            this.unsolvablePercent = unsolvablePercent;
            return this;
        }

        /** Whether a {@code Deal} has its numbers in random order. Default: ascending. */
        public Builder shuffle(boolean shuffle) {
            this.shuffle = shuffle;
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
            return new Recipe(this);
        }
    }
}
