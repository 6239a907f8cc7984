package make24.score;

/** A share as people read it. */
public final class Percent {
    private static final int ALL = 10_000;

    private Percent() {}

    /** As in {@code 7.34%} or {@code 50.0%}. Only all is 100%, and only none is 0%. */
    public static String of(double share) {
        long rounded = Math.round(share * ALL);
        return (share > 0 && share < 1 ? Math.max(1, Math.min(ALL - 1, rounded)) : rounded) / 100.0 + "%";
    }

    /** A difference of shares in percentage points, to two decimals. */
    static double points(double difference) {
        return Math.round(difference * ALL) / 100.0;
    }
}
