package make24.solver;

/** The work left for one puzzle, counted in values tried so that results repeat on any machine. */
final class Effort {
    /** What evaluating one match modulo 2^64 costs, in values tried. */
    static final int WRAPPING_EVALUATION = 20;

    /** What evaluating one expression exactly costs, in values tried. */
    static final int EXACT_EVALUATION = 100;

    /** Unwinds a search that has run out. */
    static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private long left = Long.MAX_VALUE;

    void allow(long work) {
        left = work;
    }

    void spend(long work) {
        left -= work;
        if (left < 0) {
            throw new Spent();
        }
    }
}
