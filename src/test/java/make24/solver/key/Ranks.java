package make24.solver.key;

import java.util.Arrays;

/** How well scores put things in order. */
final class Ranks {
    private Ranks() {}

    static double spearman(double[] a, double[] b) {
        double[] x = centred(a);
        double[] y = centred(b);
        return LeastSquares.dot(x, y) / Math.sqrt(LeastSquares.dot(x, x) * LeastSquares.dot(y, y));
    }

    /** The chance that a case marked 1 scores above a case marked 0. */
    static double auc(double[] scores, double[] marks) {
        double ones = Arrays.stream(marks).sum();
        return 0.5 + LeastSquares.dot(centred(scores), marks) / (ones * (marks.length - ones));
    }

    /** Ranks centred on zero. Equal values share their mean rank. */
    static double[] centred(double[] values) {
        double[] ranks = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            for (double other : values) {
                ranks[i] += Math.signum(values[i] - other) / 2;
            }
        }
        return ranks;
    }
}
