package make24.solver;

import java.util.Locale;
import make24.puzzle.Puzzle;

/**
 * How hard people find a puzzle.
 *
 * @param score grows with difficulty; it has three decimals and is the same on every machine
 * @param level where the score stands among puzzles of as many numbers
 */
public record Difficulty(double score, Level level) {
    /** From two numbers up, the scores that cut the solvable hands of 1-13 for 24 into thirds. */
    private static final double[][] THIRDS_BY_SIZE = {
        {0.147, 0.538}, {2.239, 2.884}, {2.960, 4.125}, {2.409, 3.558}, {1.714, 2.508}
    };

    /** The same for the games of the TV show, whose large targets would nearly all be hard. */
    private static final double[] THIRDS_OF_TV_GAMES = {7.967, 10.192};

    private static final int TV_TILES = 6;

    /** A band of scores. */
    public enum Level {
        /** The easiest third. */
        EASY,
        /** The middle third. */
        MEDIUM,
        /** The hardest third. */
        HARD;

        /** The name in reports and on the command line. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Difficulty of(double exactScore, Puzzle puzzle) {
        double score = Math.round(exactScore * 1000) / 1000.0;
        double[] thresholds = puzzle.rules().countsNearestMiss() && puzzle.size() == TV_TILES
                ? THIRDS_OF_TV_GAMES
                : THIRDS_BY_SIZE[puzzle.size() - Puzzle.MIN_SIZE];
        return new Difficulty(
                score, score < thresholds[0] ? Level.EASY : score < thresholds[1] ? Level.MEDIUM : Level.HARD);
    }
}
