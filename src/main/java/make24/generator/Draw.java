package make24.generator;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringJoiner;
import make24.generator.CandidateSolver.Kind;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;

/**
 * The puzzles chosen so far, and the decision when to stop.
 *
 * <p>Each candidate costs one unit of patience, and each one chosen earns some back, up to the amount at the start. So
 * a search ends after a long run of misses, and also where hits are too rare to finish in reasonable time.
 */
final class Draw {
    private static final int PATIENCE_EARNED = 1_000;

    private final Recipe recipe;
    private final Candidates space;
    private final Quota solvable;
    private final Quota unsolvable;
    /** Filled only where candidates can repeat. */
    private final PuzzleSet chosen = new PuzzleSet();

    private final long[] tickets;
    private long tried;
    private int patience;

    private static final class Quota {
        final int wanted;
        int found;

        Quota(int wanted) {
            this.wanted = wanted;
        }

        int missing() {
            return wanted - found;
        }
    }

    Draw(Recipe recipe, Candidates space) {
        int count = recipe.count() != null ? recipe.count() : space.size();
        this.recipe = recipe;
        this.space = space;
        this.unsolvable = new Quota((int) (((long) count * recipe.unsolvablePercent + 50) / 100));
        this.solvable = new Quota(count - unsolvable.wanted);
        this.tickets = new long[Math.min(count, space.size())];
        this.patience = space.patience();
    }

    boolean isOver() {
        return missing() == 0 || patience == 0 || (space.isListable() && tried == space.size());
    }

    /** How many candidates to solve next: few for a small count, more once many have missed. */
    long worthTrying() {
        return Math.min(patience, Math.max(missing(), tried / 8));
    }

    void offer(long ticket, Kind kind) {
        tried++;
        patience--;
        Quota quota = kind == Kind.SOLVABLE ? solvable : unsolvable;
        if (kind != Kind.UNUSABLE && quota.missing() > 0 && (space.isListable() || chosen.add(space.puzzle(ticket)))) {
            tickets[size()] = ticket;
            quota.found++;
            patience = Math.min(patience + PATIENCE_EARNED, space.patience());
        }
    }

    /** Throws unless the count was reached, or for all puzzles, unless there is one. */
    void requireEnough() {
        if (recipe.count() == null && size() == 0) {
            throw new TooFewPuzzles("no puzzle qualifies");
        }
        if (recipe.count() != null && missing() > 0) {
            StringJoiner shortages = new StringJoiner(" and ");
            describe(solvable, recipe.difficulty != null ? recipe.difficulty.toString() : "solvable", shortages);
            describe(unsolvable, "unsolvable", shortages);
            String finding = space.isListable()
                    ? "only " + shortages + " exist"
                    : String.format(Locale.ROOT, "found only %s in %,d attempts", shortages, tried);
            throw new TooFewPuzzles(finding);
        }
    }

    private static void describe(Quota quota, String adjective, StringJoiner shortages) {
        if (quota.missing() > 0) {
            shortages.add(String.format(
                    Locale.ROOT, "%,d of the %,d %s puzzles wanted", quota.found, quota.wanted, adjective));
        }
    }

    /** Without this, the kind whose quota filled last would crowd the end. */
    void shuffle(Dice dice) {
        dice.shuffle(tickets, size());
    }

    Iterator<Puzzle> puzzles() {
        return Arrays.stream(tickets, 0, size()).mapToObj(space::puzzle).iterator();
    }

    private int size() {
        return solvable.found + unsolvable.found;
    }

    private int missing() {
        return solvable.missing() + unsolvable.missing();
    }
}
