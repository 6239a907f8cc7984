package make24.solver.shared;

/** How many numbers each kind of search takes. */
public final class Sizes {
    /** The most for which every distinct solution is listed. */
    public static final int MAX_KEY = 6;

    /** The most for which a search goes on to its end, unless an effort is given. */
    public static final int ALWAYS_FINISHED = 8;

    /** The most for which a search goes through the subsets of a hand. */
    public static final int MAX_EXHAUSTIVE = 10;

    private Sizes() {}
}
