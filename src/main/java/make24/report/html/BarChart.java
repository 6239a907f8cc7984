package make24.report.html;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import make24.score.Percent;
import org.jspecify.annotations.Nullable;

/** A few labelled figures. */
record BarChart(String caption, List<Bar> bars, String remark) {
    /** The length is in percent of the longest bar that there could be. */
    record Bar(String label, String figure, long length, boolean isShare) {
        /** The share runs from 0 to 1, and is null if there is none. */
        static Bar ofShare(String label, @Nullable Double share) {
            return new Bar(label, percent(share), share == null ? 0 : Math.round(100 * share), true);
        }
    }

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
                                Math.max(1, 100 * count.getValue() / most),
                                false))
                        .toList(),
                "");
    }

    static String figure(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String percent(@Nullable Double share) {
        return share == null ? "–" : Percent.of(share);
    }

    boolean hasBars() {
        return !bars.isEmpty();
    }
}
