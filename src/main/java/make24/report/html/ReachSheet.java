package make24.report.html;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import make24.task.Field;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** Which targets each hand reaches: a chart of all hands, then the first ones, each with what it misses. */
record ReachSheet(String complete, String done, List<BarChart> charts, Listed<Line> listed) {
    /** How many of the targets a hand reaches. */
    enum Band {
        ALL("all", 100),
        NEARLY_ALL("90% or more", 90),
        MOST("75% to 90%", 75),
        OVER_HALF("50% to 75%", 50),
        UNDER_HALF("25% to 50%", 25),
        FEW("under 25%", 0);

        private final String words;
        private final int lowestPercent;

        Band(String words, int lowestPercent) {
            this.words = words;
            this.lowestPercent = lowestPercent;
        }

        static Band of(long reached, long targets) {
            return Stream.of(values())
                    .filter(band -> 100 * reached >= band.lowestPercent * targets)
                    .findFirst()
                    .orElseThrow();
        }

        @Override
        public String toString() {
            return words;
        }
    }

    record Line(Hand hand, long targets) {
        private static final int MOST_RUNS = 30;

        /** Null unless every target was decided. */
        BarChart.@Nullable Bar reached() {
            Integer reached = hand.first().result().get(Field.REACHED);
            return reached == null
                    ? null
                    : new BarChart.Bar(
                            BarChart.figure(targets), BarChart.figure(reached), 100L * reached / targets, true);
        }

        /** The first targets missed, as in {@code 29, 31 to 35}; empty if there are none. */
        String missed() {
            Result result = hand.first().result();
            List<Integer> missed = Objects.requireNonNullElse(result.get(Field.MISSED), List.of());
            StringJoiner runs = new StringJoiner(", ");
            int start = 0;
            for (int count = 0; start < missed.size() && count < MOST_RUNS; count++) {
                int end = start;
                while (end + 1 < missed.size() && missed.get(end + 1) == missed.get(end) + 1) {
                    end++;
                }
                runs.add(end - start < 2 ? missed.get(start).toString() : missed.get(start) + " to " + missed.get(end));
                start = end - start < 2 ? start + 1 : end + 1;
            }
            Integer reached = result.get(Field.REACHED);
            long more = reached == null ? 0 : targets - reached - start;
            return Formula.signs(runs) + (more > 0 ? " and " + BarChart.figure(more) + " more" : "");
        }
    }

    static ReachSheet of(List<Hand> hands, long rows, Map<Band, Long> bands, long targets) {
        return new ReachSheet(
                BarChart.figure(bands.getOrDefault(Band.ALL, 0L)),
                BarChart.figure(bands.values().stream().reduce(0L, Long::sum)),
                List.of(BarChart.ofCounts("Hands by targets reached", bands)),
                Listed.of(hands.stream().map(hand -> new Line(hand, targets)).toList(), rows, rows));
    }
}
