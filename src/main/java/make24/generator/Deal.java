package make24.generator;

import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/**
 * A puzzle as it is shown to a player.
 *
 * @param puzzle the puzzle
 * @param numbers its numbers: ascending, unless the recipe shuffles them or the game keeps their order
 */
public record Deal(Puzzle puzzle, List<Fraction> numbers) {}
