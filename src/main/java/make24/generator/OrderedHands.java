package make24.generator;

import java.math.BigInteger;

/** Hands for a game in which another order is another puzzle. A hand's rank is its places, read as digits. */
record OrderedHands(Pool pool, int size) implements Hands {
    @Override
    public BigInteger count() {
        return BigInteger.valueOf(pool.count()).pow(size);
    }

    @Override
    public int[] at(int rank) {
        int[] hand = new int[size];
        long rest = rank;
        for (int i = size - 1; i >= 0; i--) {
            hand[i] = (int) (rest % pool.count());
            rest /= pool.count();
        }
        return hand;
    }

    @Override
    public int[] draw(Dice dice) {
        int[] hand = new int[size];
        for (int i = 0; i < size; i++) {
            hand[i] = (int) dice.below(pool.count());
        }
        return hand;
    }
}
