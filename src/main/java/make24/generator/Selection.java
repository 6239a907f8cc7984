package make24.generator;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import make24.puzzle.Puzzle;

/** The puzzles chosen so far, each as its ticket and the share that it belongs to. */
final class Selection {
    private final List<Share> shares;
    private final int[] found;
    private final long[] tickets;
    private final short[] shareOf;
    private int size;

    Selection(List<Share> shares, int capacity) {
        this.shares = shares;
        this.found = new int[shares.size()];
        this.tickets = new long[capacity];
        this.shareOf = new short[capacity];
    }

    List<Share> shares() {
        return shares;
    }

    int size() {
        return size;
    }

    /** How many puzzles the share at this place has. */
    int found(int share) {
        return found[share];
    }

    long ticket(int place) {
        return tickets[place];
    }

    void add(long ticket, int share) {
        found[share]++;
        tickets[size] = ticket;
        shareOf[size++] = (short) share;
    }

    /** Without this, the share that filled last would crowd the end. */
    void shuffle(Dice dice) {
        dice.shuffle(size, this::swap);
    }

    private void swap(int one, int other) {
        long ticket = tickets[one];
        tickets[one] = tickets[other];
        tickets[other] = ticket;
        short share = shareOf[one];
        shareOf[one] = shareOf[other];
        shareOf[other] = share;
    }

    /** Hands out the solvable puzzles kind by kind. The others keep their places, which then give nothing away. */
    Iterator<Puzzle> puzzles(List<Kind> order) {
        return new Iterator<>() {
            private int place;
            private int kind;
            private int searched;

            @Override
            public boolean hasNext() {
                return place < size;
            }

            @Override
            public Puzzle next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                int taken = share(place).kind() == Kind.UNSOLVABLE ? place : nextSolvable();
                place++;
                return share(taken).space().puzzle(tickets[taken]);
            }

            private int nextSolvable() {
                while (true) {
                    if (searched == size) {
                        searched = 0;
                        kind++;
                    }
                    if (share(searched++).kind() == order.get(kind)) {
                        return searched - 1;
                    }
                }
            }
        };
    }

    private Share share(int place) {
        return shares.get(shareOf[place]);
    }
}
