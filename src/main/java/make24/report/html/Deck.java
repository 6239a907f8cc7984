package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import make24.solver.Difficulty;
import make24.task.Field;

/** Square cards to cut out. Each has its target in the middle, its numbers around that, and dots for its level. */
record Deck(List<Card> cards) {
    /** The most numbers that fit around the target. More stand in lines. */
    private static final int MOST_AROUND = 6;

    private static final int MOST_CHARACTERS_AROUND = 4;

    /** A number, and how far its middle is from the card's left and top edge, in percent. */
    record Spot(Formula number, String left, String top) {}

    /** The level is shown as one to three dots, or none in a deck without levels. */
    record Card(Hand hand, String dots) {
        private static final double RADIUS = 33;
        /** In characters of full size. */
        private static final double ROOM_IN_LINES = 50;

        /** The style sheet's class for the layout. */
        String shape() {
            int widest = hand.first().widestNumber();
            boolean fits = hand.tiles().size() <= MOST_AROUND
                    && Math.max(widest, hand.target().width()) <= MOST_CHARACTERS_AROUND;
            // Numbers that keep their order must read from left to right.
            return !fits || hand.first().keepsOrder() ? "lines" : widest > 2 ? "ring wide" : "ring";
        }

        /** For numbers in lines, the size of the type in percent, which shrinks until they fit. */
        int scale() {
            int characters = hand.tiles().size() * (hand.first().widestNumber() + 1);
            return (int) (100 * Math.sqrt(Math.min(1, ROOM_IN_LINES / characters)));
        }

        /** Clockwise from the top. */
        List<Spot> spots() {
            List<Formula> tiles = hand.tiles();
            List<Spot> spots = new ArrayList<>();
            for (int i = 0; i < tiles.size(); i++) {
                double angle = 2 * Math.PI * i / tiles.size();
                spots.add(new Spot(tiles.get(i), percent(StrictMath.sin(angle)), percent(-StrictMath.cos(angle))));
            }
            return spots;
        }

        private static String percent(double fromMiddle) {
            return String.format(Locale.ROOT, "%.1f", 50 + RADIUS * fromMiddle);
        }
    }

    static Deck of(List<Hand> hands) {
        boolean rated = hands.stream().anyMatch(hand -> hand.first().result().get(Field.DIFFICULTY) != null);
        return new Deck(hands.stream()
                .filter(Hand::isValid)
                .map(hand -> new Card(hand, rated ? dots(hand) : ""))
                .toList());
    }

    /** A card with no solution looks like a hard one, because missing dots would give it away. */
    private static String dots(Hand hand) {
        Difficulty.Level level = hand.first().result().get(Field.DIFFICULTY);
        if (level == null) {
            return hand.first().isSolved() ? "" : "●●●";
        }
        return switch (level) {
            case EASY -> "●";
            case MEDIUM -> "●●";
            case HARD -> "●●●";
        };
    }
}
