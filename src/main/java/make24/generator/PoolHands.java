package make24.generator;

import java.math.BigInteger;

/**
 * Hands of numbers from a pool, with repeats.
 *
 * <p>Adding 0, 1, 2 and so on to a sorted hand's places makes them all different, so hands correspond to the subsets
 * of a slightly wider range. Drawing a subset makes 1 1 1 1 as likely as 1 2 3 4, which four separate draws would not.
 */
final class PoolHands implements Hands {
    private final Pool pool;
    private final int size;
    private final long places;

    PoolHands(Pool pool, int size) {
        this.pool = pool;
        this.size = size;
        this.places = pool.count() + size - 1;
    }

    @Override
    public Pool pool() {
        return pool;
    }

    @Override
    public BigInteger count() {
        BigInteger count = BigInteger.ONE;
        for (int i = 0; i < size; i++) {
            count = count.multiply(BigInteger.valueOf(places - i)).divide(BigInteger.valueOf(i + 1L));
        }
        return count;
    }

    /** The combinatorial number system, counted from the last hand. */
    @Override
    public int[] at(int rank) {
        int[] hand = new int[size];
        long later = choose(places, size) - 1 - rank;
        for (int i = 0; i < size; i++) {
            int left = size - i;
            long place = lastPlaceWithin(later, left);
            later -= choose(place, left);
            hand[i] = (int) (pool.count() - 1 - (place - (left - 1)));
        }
        return hand;
    }

    /** The largest n that has at most so many subsets of k members. */
    private long lastPlaceWithin(long subsets, int k) {
        long low = k - 1L;
        long high = pool.count() + k - 2;
        while (low < high) {
            long middle = (low + high + 1) / 2;
            if (choose(middle, k) <= subsets) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Takes the shorter way, on which no product is much larger than the result. */
    private static long choose(long n, int k) {
        long ways = n < k ? 0 : 1;
        for (int i = 0; i < Math.min(k, n - k); i++) {
            ways = ways * (n - i) / (i + 1);
        }
        return ways;
    }

    @Override
    public int[] draw(Dice dice) {
        int[] subset = new int[size];
        for (int taken = 0; taken < size; taken++) {
            // Count among the free places, then step over the taken ones.
            int place = (int) dice.below(places - taken);
            for (int at = 0; at < taken; at++) {
                place += (subset[at] - place - 1) >>> (Integer.SIZE - 1);
            }
            // Neither loop branches on the dice, which no processor could predict.
            for (int at = 0; at < taken; at++) {
                int resident = subset[at];
                subset[at] = Math.min(resident, place);
                place = Math.max(resident, place);
            }
            subset[taken] = place;
        }
        for (int i = 0; i < size; i++) {
            subset[i] -= i;
        }
        return subset;
    }
}
