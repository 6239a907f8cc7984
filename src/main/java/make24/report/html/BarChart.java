package make24.report.html;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A few labelled figures. */
record BarChart(String caption, List<Bar> bars) {
    /** The length is in percent of the longest bar that there could be. */
    record Bar(String label, String figure, long length) {}

    /** The longest bar is the highest count's. A count of 0 gets no bar. */
    static BarChart ofCounts(String caption, Map<?, Long> counts) {
        long most = counts.values().stream().reduce(0L, Math::max);
        return new BarChart(
                caption,
                counts.entrySet().stream()
                        .filter(count -> count.getValue() > 0)
                        .map(count -> new Bar(
                                count.getKey().toString(),
                                figure(count.getValue()),
                                Math.max(1, 100 * count.getValue() / most)))
                        .toList());
    }

    static String figure(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    boolean hasBars() {
        return !bars.isEmpty();
    }
}
