package make24.solver.shared;

/** The work left for one puzzle, counted in values tried so that results repeat on any machine. */
public final class Effort {
    /** What comparing the fingerprints of one match costs, in values tried. */
    public static final int FINGERPRINT_EVALUATION = 20;

    /** What evaluating one expression exactly costs, in values tried. */
    public static final int EXACT_EVALUATION = 100;

    /** Unwinds a search that has run out. */
    public static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private long left = Long.MAX_VALUE;

    public void allow(long work) {
        left = work;
    }

    public void spend(long work) {
        left -= work;
        if (left < 0) {
            throw new Spent();
        }
    }
}
