package make24.generator;

import java.util.PrimitiveIterator;

/** The SplitMix64 generator, spelled out because the JDK does not promise to keep the sequences of its 64-bit ones. */
final class Dice implements PrimitiveIterator.OfLong {
    private long state;

    Dice(long seed) {
        this.state = seed;
    }

    @Override
    public boolean hasNext() {
        return true;
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Uniform from 0 up to the bound. Rejecting what is too large avoids the bias of a remainder. */
    long below(long bound) {
        long mask = -1L >>> Long.numberOfLeadingZeros((bound - 1) | 1);
        long value;
        do {
            value = nextLong() & mask;
        } while (value >= bound);
        return value;
    }

    /** Exchanges two places of whatever is being shuffled. */
    interface Swap {
        void swap(int one, int other);
    }

    void shuffle(int length, Swap places) {
        for (int last = length - 1; last > 0; last--) {
            places.swap(last, (int) below(last + 1L));
        }
    }
}
