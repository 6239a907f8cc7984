package make24.generator;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The search for the puzzles of one size, and the decision when to stop.
 *
 * <p>Each candidate costs one unit of patience, and each one chosen earns some back, up to the amount at the start. So
 * a search ends after a long run of misses, and also where hits are too rare to finish in reasonable time.
 */
final class Draw {
    static final String NONE_LEFT = "no puzzle is left: every one that qualifies is excluded";

    private static final int PATIENCE_EARNED = 1_000;

    private final Candidates space;
    private final Selection selection;
    /** The places in the selection of this size's shares that are not yet full. */
    private final Map<Kind, Integer> open = new EnumMap<>(Kind.class);
    /** Finds puzzles that were drawn before. It is null where the candidates are a list, which has each only once. */
    private final @Nullable Repeats repeats;

    private long missing;
    private long tried;
    private int patience;
    private boolean foundSome;
    private boolean metExcluded;

    Draw(Candidates space, Selection selection) {
        this.space = space;
        this.selection = selection;
        this.patience = space.patience();
        for (int i = 0; i < selection.shares().size(); i++) {
            Share share = selection.shares().get(i);
            if (share.drawsFrom(space)) {
                open.put(share.kind(), i);
                missing += share.wanted();
            }
        }
        this.repeats = space.isListable() ? null : new Repeats(space, selection, (int) missing);
    }

    boolean isOver() {
        return missing == 0 || patience == 0 || (space.isListable() && tried == space.size());
    }

    /** How many candidates to solve next: few for a small count, more once many have missed. */
    long worthTrying() {
        return Math.min(patience, Math.max(missing, tried / 8));
    }

    void offer(long ticket, Kind kind, int hash) {
        metExcluded |= kind == Kind.EXCLUDED;
        tried++;
        patience--;
        Integer share = open.get(kind);
        if (share != null && (repeats == null || repeats.admits(ticket, hash))) {
            selection.add(ticket, share);
            foundSome = true;
            missing--;
            patience = Math.min(patience + PATIENCE_EARNED, space.patience());
            if (selection.found(share) == selection.shares().get(share).wanted()) {
                open.remove(kind);
            }
        }
    }

    boolean foundSome() {
        return foundSome;
    }

    boolean metExcluded() {
        return metExcluded;
    }

    /** As in {@code only 7 of the 10 hard puzzles wanted exist}, or null if nothing is missing. */
    @Nullable
    String shortage() {
        if (missing == 0) {
            return null;
        }
        if (space.isListable() && metExcluded && !foundSome) {
            return NONE_LEFT;
        }
        StringJoiner shortages = new StringJoiner(" and ");
        open.forEach((kind, share) -> shortages.add(String.format(
                Locale.ROOT,
                "%,d of the %,d %s puzzles wanted",
                selection.found(share),
                selection.shares().get(share).wanted(),
                kind)));
        return space.isListable()
                ? "only " + shortages + (metExcluded ? " are left" : " exist")
                : String.format(Locale.ROOT, "found only %s in %,d attempts", shortages, tried);
    }
}
