package make24.report.html;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import make24.puzzle.Fraction;

/**
 * The cards that a class gets. A card has only the numbers and the target: a missing difficulty would betray an
 * unsolvable puzzle, and a row's own fields may hold its solution.
 */
record Worksheet(List<Card> cards) {
    /** How much of a sheet's width a card takes. The style sheet has a class for each. */
    enum Width {
        THIRD,
        HALF,
        FULL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Card(Hand hand) {
        private static final int MOST_TILES_ON_THIRD = 4;
        private static final int MOST_DIGITS_ON_THIRD = 2;
        private static final int MOST_TILES_ON_HALF = 12;
        private static final int MOST_BLANKS_ON_SHEET = 100;

        Width width() {
            if (hand.hasRange() || hand.first().numbers().size() > MOST_TILES_ON_HALF) {
                return Width.FULL;
            }
            return isSmall() ? Width.THIRD : Width.HALF;
        }

        /** Whether an answer is short. */
        boolean isSmall() {
            List<Fraction> numbers = hand.first().numbers();
            return numbers.size() <= MOST_TILES_ON_THIRD
                    && numbers.stream()
                            .flatMap(number -> Stream.of(number.numerator(), number.denominator()))
                            .allMatch(term -> term.toString().length() <= MOST_DIGITS_ON_THIRD);
        }

        /** A card that is taller than a sheet should start on this one. A long answer takes the room of two. */
        boolean isTall() {
            return hand.rows().size() * (isSmall() ? 1 : 2) > MOST_BLANKS_ON_SHEET;
        }

        /** The targets of the grid to fill in. */
        List<Formula> blanks() {
            return hand.first()
                    .formulas(hand.rows().stream().map(PageRow::target).toList());
        }
    }

    static Worksheet of(List<Hand> hands) {
        return new Worksheet(hands.stream().filter(Hand::isValid).map(Card::new).toList());
    }

    /** The width of all cards but those that take a line to themselves. */
    Width width() {
        return cards.stream().anyMatch(card -> card.width() == Width.HALF) ? Width.HALF : Width.THIRD;
    }
}
