package make24.generator;

/**
 * Tells whether a candidate is a puzzle that has been chosen before, where tickets are random and two can deal the same.
 *
 * <p>The selection already holds every chosen puzzle as a ticket. So this hash table holds only places in the selection,
 * each beside a few bits of its puzzle's hash, and deals the two puzzles again in the rare case that those bits agree.
 */
final class Repeats {
    /** A place takes the other 24 bits of a slot, which hold {@link Recipe#MAX_COUNT}. */
    private static final int HASH_BITS = 8;

    private static final int HASH_MASK = (1 << HASH_BITS) - 1;
    private static final int EMPTY = 0;

    private final Candidates space;
    private final Selection selection;
    private final int[] slots;

    Repeats(Candidates space, Selection selection, int most) {
        this.space = space;
        this.selection = selection;
        this.slots = new int[2 * most];
    }

    /** Whether the ticket's puzzle is new. If it is, the caller must add it to the selection next. */
    boolean admits(long ticket, int hash) {
        int slot = (int) ((Integer.toUnsignedLong(hash) * slots.length) >>> Integer.SIZE);
        for (; slots[slot] != EMPTY; slot = slot + 1 < slots.length ? slot + 1 : 0) {
            if (((slots[slot] ^ hash) & HASH_MASK) == 0) {
                long earlier = selection.ticket((slots[slot] >>> HASH_BITS) - 1);
                if (space.puzzle(earlier).equals(space.puzzle(ticket))) {
                    return false;
                }
            }
        }
        slots[slot] = (selection.size() + 1) << HASH_BITS | (hash & HASH_MASK);
        return true;
    }
}
