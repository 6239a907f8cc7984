package make24.solver.shared;

/** The work left for one puzzle, counted in values tried so that results repeat on any machine. */
public final class Effort {
    /** What comparing the fingerprints of one match costs, in values tried. */
    public static final int FINGERPRINT_EVALUATION = 50;

    /** What evaluating one expression exactly costs, in values tried. */
    public static final int EXACT_EVALUATION = 100;

    /** Unwinds a search that has run out. */
    public static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private long spent;
    private long limit = Long.MAX_VALUE;

    /** Allows this much more work from now. */
    public void allow(long work) {
        limit = spent + Math.min(work, Long.MAX_VALUE - spent);
    }

    /** All work so far, for every puzzle. */
    public long spent() {
        return spent;
    }

    public void spend(long work) {
        spent += work;
        if (spent > limit) {
            throw new Spent();
        }
    }
}
