package make24.solver;

import java.util.Locale;
import make24.puzzle.Puzzle;
import make24.solver.key.CostModel;

/**
 * How hard people find a puzzle.
 *
 * @param score grows with difficulty; it has three decimals and is the same on every machine
 * @param level where the score stands among puzzles of as many numbers, and of numbers like its own
 */
public record Difficulty(double score, Level level) {
    /**
     * From two numbers up, the scores that cut the solvable hands of 1-13 for 24 into thirds. For three numbers, easy
     * reaches further, to take in every plain sum of two-digit numbers, and the other two levels share the rest. For
     * four, medium starts a little early, so that each level has a third of a year's hands with only one solution.
     */
    private static final Bounds[] BY_SIZE = {
        new Bounds(0.026, 0.440),
        new Bounds(3.0, 3.3),
        new Bounds(2.6, 3.82),
        new Bounds(1.76, 2.96),
        new Bounds(0.834, 1.611)
    };

    /** What the bounds rise by when a number above 13 doubles. Else nearly all larger puzzles would be hard. */
    private static final Bounds PER_DOUBLING = new Bounds(0.4, 0.8);

    /** The same for each fraction among the numbers. */
    private static final Bounds PER_FRACTION = new Bounds(1.2, 1.4);

    /** The thirds of the games of the TV show, with their large targets. */
    private static final Bounds OF_TV_GAMES = new Bounds(7.922, 10.528);

    private static final int TV_TILES = 6;

    /** The scores at which two levels begin. */
    private record Bounds(double medium, double hard) {
        static Bounds of(Puzzle puzzle) {
            if (puzzle.rules().countsNearestMiss() && puzzle.size() == TV_TILES) {
                return OF_TV_GAMES;
            }
            int fractions = 0;
            for (int i = 0; i < puzzle.size(); i++) {
                fractions += puzzle.exactNumber(i).isWhole() ? 0 : 1;
            }
            return BY_SIZE[puzzle.size() - Puzzle.MIN_SIZE]
                    .plus(CostModel.lengthBeyondCards(puzzle), PER_DOUBLING)
                    .plus(fractions, PER_FRACTION);
        }

        Bounds plus(double times, Bounds rise) {
            return new Bounds(medium + times * rise.medium, hard + times * rise.hard);
        }
    }

    /** A band of scores. */
    public enum Level {
        /** Of the classic hands, the easiest third. */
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

    static Difficulty of(double exactScore, Puzzle puzzle) {
        double score = Math.round(exactScore * 1000) / 1000.0;
        Bounds bounds = Bounds.of(puzzle);
        return new Difficulty(
                score, score < bounds.medium ? Level.EASY : score < bounds.hard ? Level.MEDIUM : Level.HARD);
    }
}
