package make24.generator;

import make24.puzzle.Puzzle;

/**
 * Rules out unsolvable puzzles of four numbers several times faster than the solver, which builds tables first. With
 * large numbers most candidates are unsolvable, so this sets the pace of a draw.
 *
 * <p>Counting the target, a solution ties five values together. Undoing its last step if need be, it always reads: one
 * step on a pair and one step on another pair are one step away from the fifth value. Each such equation is tested
 * with signs ignored and denominators multiplied out. Overflow and zero can make a false equation hold, but never a
 * true one fail, so no solvable puzzle is ruled out.
 */
final class Screen {
    private Screen() {}

    /** True only if the puzzle has no solution. */
    static boolean rulesOut(Puzzle puzzle) {
        if (puzzle.size() != 4 || !puzzle.rules().usesEveryNumber()) {
            return false;
        }
        long[] values = new long[5];
        for (int i = 0; i < 4; i++) {
            values[i] = Math.abs(puzzle.number(i));
        }
        values[4] = Math.abs(puzzle.target());
        for (int fifth = 0; fifth < 5; fifth++) {
            // Three ways to pair the others: the first of them with each of the rest.
            for (int partner = 0; partner < 3; partner++) {
                long a = values[(fifth + 1) % 5];
                long b = values[(fifth + 2 + partner) % 5];
                long c = values[(fifth + 2 + (partner + 1) % 3) % 5];
                long d = values[(fifth + 2 + (partner + 2) % 3) % 5];
                if (pairsReach(a, b, c, d, values[fifth])) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean pairsReach(long a, long b, long c, long d, long goal) {
        return reachesWithPair(a + b, 1, c, d, goal)
                || reachesWithPair(Math.abs(a - b), 1, c, d, goal)
                || reachesWithPair(a * b, 1, c, d, goal)
                || reachesWithPair(a, b, c, d, goal)
                || reachesWithPair(b, a, c, d, goal);
    }

    private static boolean reachesWithPair(long top, long bottom, long c, long d, long goal) {
        return oneStepApart(top, bottom, c + d, 1, goal)
                || oneStepApart(top, bottom, Math.abs(c - d), 1, goal)
                || oneStepApart(top, bottom, c * d, 1, goal)
                || oneStepApart(top, bottom, c, d, goal)
                || oneStepApart(top, bottom, d, c, goal);
    }

    /** Whether a sum, difference, product or quotient of two fractions may be the goal. */
    private static boolean oneStepApart(long leftTop, long leftBottom, long rightTop, long rightBottom, long goal) {
        long left = leftTop * rightBottom;
        long right = rightTop * leftBottom;
        long scaledGoal = goal * leftBottom * rightBottom;
        return left + right == scaledGoal
                || left - right == scaledGoal
                || right - left == scaledGoal
                || leftTop * rightTop == scaledGoal
                || left == right * goal
                || right == left * goal;
    }
}
