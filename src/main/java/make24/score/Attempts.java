package make24.score;

import make24.task.Label;

/** How often one problem was tried, and how often rightly. */
record Attempts(long samples, long correct) {
    static final Attempts NONE = new Attempts(0, 0);

    Attempts plus(Label label) {
        return new Attempts(samples + 1, correct + (label == Label.CORRECT ? 1 : 0));
    }

    /** The correct share. There must be a sample. */
    double score() {
        return (double) correct / samples;
    }

    /** The chance that k of the samples, drawn without putting back, hold a correct one: 1 - C(n - c, k) / C(n, k). */
    double passAt(int k) {
        if (samples - correct < k) {
            return 1;
        }
        // Summing where the first correct one comes keeps small chances accurate.
        double pass = 0;
        double noneYet = 1;
        for (int drawn = 0; drawn < k; drawn++) {
            double hit = (double) correct / (samples - drawn);
            pass += noneYet * hit;
            noneYet *= 1 - hit;
        }
        return Math.min(pass, Math.nextDown(1.0));
    }
}
