package make24.report;

import java.util.Set;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says about an HTML report.
 *
 * @param title blank for the usual one
 * @param instructions null for the rules in force
 * @param deck whether the puzzles are square cards to cut out
 * @param decimals the numbers and targets that the options give as decimals
 */
public record PageOptions(String title, @Nullable String instructions, boolean deck, Set<Fraction> decimals) {}
