package make24.solver.classroom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.solver.classroom.Subhand.Split;

/** The parts of one game's hands. Neighbouring rows often share numbers, so parts are kept while they are few. */
final class Subhands {
    /** Both bound the memory that is kept for hands to come. */
    private static final int MOST_KEPT_VALUES = 100_000;

    private static final int MOST_KEPT_PARTS = 2_000;

    final AllowedMoves moves;
    private final int largestListed;
    private final Map<List<Integer>, Subhand> known = new HashMap<>();

    Subhands(AllowedMoves moves) {
        this.moves = moves;
        // The smaller side of every split must be listed. Only games with few values a part have more than 6 numbers.
        this.largestListed = moves.classroom.maxSize() > 6 ? 5 : 3;
    }

    /** The part that has all of these numbers. */
    Subhand hand(int[] numbers) {
        Subhand hand = of(Arrays.stream(numbers).boxed().toList());
        int values = 0;
        for (Subhand part : known.values()) {
            values += part.tableSize();
        }
        if (values > MOST_KEPT_VALUES || known.size() > MOST_KEPT_PARTS) {
            known.values().retainAll(within(hand));
        }
        return hand;
    }

    /** A part, and every part of it. */
    static Set<Subhand> within(Subhand whole) {
        Set<Subhand> parts = new LinkedHashSet<>();
        addWithin(whole, parts);
        return parts;
    }

    private static void addWithin(Subhand whole, Set<Subhand> parts) {
        if (parts.add(whole)) {
            for (Split split : whole.splits) {
                addWithin(split.left(), parts);
                addWithin(split.right(), parts);
            }
        }
    }

    private Subhand of(List<Integer> numbers) {
        Subhand part = known.get(numbers);
        if (part == null) {
            part = new Subhand(numbers, splits(numbers), numbers.size() <= largestListed, moves);
            known.put(numbers, part);
        }
        return part;
    }

    /** Those with the fewest numbers on the right come first, because they need the fewest brackets. */
    private List<Split> splits(List<Integer> numbers) {
        boolean inOrder = moves.classroom.inOrder();
        List<Split> splits = new ArrayList<>();
        List<Subhand> rights = new ArrayList<>();
        int all = (1 << numbers.size()) - 1;
        for (int leftSize = numbers.size() - 1; leftSize > 0; leftSize--) {
            int first = (1 << leftSize) - 1;
            for (int chosen = first; chosen <= (inOrder ? first : all); chosen++) {
                if (Integer.bitCount(chosen) != leftSize) {
                    continue;
                }
                Subhand left = of(select(numbers, chosen));
                Subhand right = of(select(numbers, all ^ chosen));
                if (rights.contains(right)) {
                    continue;
                }
                boolean mirrorsEarlier = !inOrder && rights.contains(left);
                rights.add(right);
                for (Operation operation : moves.operations) {
                    if (!mirrorsEarlier || !operation.commutes()) {
                        splits.add(new Split(left, operation, right));
                    }
                }
            }
        }
        return splits;
    }

    private static List<Integer> select(List<Integer> numbers, int chosen) {
        List<Integer> selected = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i++) {
            if ((chosen >> i & 1) != 0) {
                selected.add(numbers.get(i));
            }
        }
        return selected;
    }
}
