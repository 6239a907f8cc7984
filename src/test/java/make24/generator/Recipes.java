package make24.generator;

import java.util.Optional;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.solver.Difficulty.Level;

/** Recipes from the rows of a test's table, in which null stands for the default. */
final class Recipes {
    private Recipes() {}

    static Recipe recipe(
            Rules rules,
            Integer size,
            Range numbers,
            Range targets,
            Level level,
            int unsolvable,
            Integer count,
            long seed) {
        Recipe.Builder recipe =
                Recipe.builder().rules(rules).unsolvablePercent(unsolvable).seed(seed);
        Optional.ofNullable(size).ifPresent(recipe::size);
        Optional.ofNullable(numbers).ifPresent(recipe::numbers);
        Optional.ofNullable(targets).ifPresent(recipe::targets);
        Optional.ofNullable(level).ifPresent(recipe::difficulty);
        Optional.ofNullable(count).ifPresent(recipe::count);
        return recipe.build();
    }
}
