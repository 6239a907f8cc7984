package make24.generator;

import java.util.ArrayList;
import java.util.List;

/** The puzzles of one size and kind that a recipe asks for. */
record Share(Candidates space, Kind kind, int wanted) {
    /**
     * Divides a count among kinds, and deals each kind's puzzles round the sizes. A kind goes on where the last one
     * stopped, so that the sizes stay equal in all, too.
     */
    static List<Share> of(Recipe recipe, List<Candidates> spaces) {
        List<Share> shares = new ArrayList<>();
        Integer count = recipe.count();
        if (count == null) {
            for (Kind kind : recipe.unsolvablePercent == 0 ? recipe.solvableKinds() : List.of(Kind.UNSOLVABLE)) {
                spaces.forEach(space -> shares.add(new Share(space, kind, space.size())));
            }
            return shares;
        }
        int solvable = count - (int) (((long) count * recipe.unsolvablePercent + 50) / 100);
        List<Kind> kinds = recipe.solvableKinds();
        int from = 0;
        for (int k = 0; k <= kinds.size(); k++) {
            Kind kind = k < kinds.size() ? kinds.get(k) : Kind.UNSOLVABLE;
            int to = k < kinds.size() ? from + dealt(solvable, k, kinds.size()) : count;
            for (int s = 0; s < spaces.size(); s++) {
                shares.add(new Share(spaces.get(s), kind, dealt(to, s, spaces.size()) - dealt(from, s, spaces.size())));
            }
            from = to;
        }
        return shares;
    }

    boolean drawsFrom(Candidates candidates) {
        return wanted > 0 && space.handSize() == candidates.handSize();
    }

    /** How many of the cards go to the player at this place. */
    private static int dealt(int cards, int place, int players) {
        return (cards + players - 1 - place) / players;
    }
}
