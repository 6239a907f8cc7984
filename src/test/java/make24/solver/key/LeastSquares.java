package make24.solver.key;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Minimises a sum of squares by the Levenberg-Marquardt method, with slopes from finite differences. */
final class LeastSquares {
    private static final int MOST_ROUNDS = 50;
    /** A step that changes the errors by less than this share ends the search. */
    private static final double SETTLED = 1e-8;

    private static final double NUDGE = 1e-5;

    private LeastSquares() {}

    /** The parameters, searched from a start, that make the errors smallest. */
    static double[] minimise(double[] start, UnaryOperator<double[]> errorsOf) {
        int size = start.length;
        double[] best = start;
        double[] errors = errorsOf.apply(best);
        double damping = 1;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[][] slopes = slopes(best, errors, errorsOf);
            double[][] equations = new double[size][size + 1];
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    equations[i][j] = dot(slopes[i], slopes[j]) + (i == j ? damping : 0);
                }
                equations[i][size] = dot(slopes[i], errors);
            }
            double[] tried = plus(best, -1, solve(equations));
            double[] triedErrors = errorsOf.apply(tried);
            double gain = 1 - dot(triedErrors, triedErrors) / dot(errors, errors);
            if (Math.abs(gain) < SETTLED) {
                break;
            }
            if (gain > 0) {
                best = tried;
                errors = triedErrors;
                damping /= 3;
            } else {
                damping *= 5;
            }
        }
        return best;
    }

    private static double[][] slopes(double[] at, double[] errors, UnaryOperator<double[]> errorsOf) {
        double[][] slopes = new double[at.length][];
        for (int i = 0; i < at.length; i++) {
            double[] nudged = at.clone();
            nudged[i] += NUDGE;
            slopes[i] = Arrays.stream(plus(errorsOf.apply(nudged), -1, errors))
                    .map(change -> change / NUDGE)
                    .toArray();
        }
        return slopes;
    }

    /** Gauss-Jordan elimination. The damped matrix is positive definite, so it needs no pivoting. */
    private static double[] solve(double[][] equations) {
        int size = equations.length;
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = 0; row < size; row++) {
                if (row != pivot) {
                    equations[row] =
                            plus(equations[row], -equations[row][pivot] / equations[pivot][pivot], equations[pivot]);
                }
            }
        }
        double[] solution = new double[size];
        Arrays.setAll(solution, i -> equations[i][size] / equations[i][i]);
        return solution;
    }

    private static double[] plus(double[] a, double times, double[] b) {
        double[] sum = new double[a.length];
        Arrays.setAll(sum, i -> a[i] + times * b[i]);
        return sum;
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
