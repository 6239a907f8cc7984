package make24.report.html;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A few labelled counts. The bars are SVG, because browsers leave backgrounds out when they print. */
final class BarChart {
    private static final String BAR = """
            <span>%s</span> <b>%s</b> <svg aria-hidden="true"><rect width="%s%%" height="100%%" rx="2"/></svg>
            """;

    private final String caption;
    private final Map<String, Long> counts = new LinkedHashMap<>();

    BarChart(String caption) {
        this.caption = caption;
    }

    /** A count of 0 gets no bar. */
    void add(String label, long count) {
        if (count > 0) {
            counts.put(label, count);
        }
    }

    /** Nothing, if there are no bars. */
    String html() {
        if (counts.isEmpty()) {
            return "";
        }
        long most = Collections.max(counts.values());
        StringBuilder html = new StringBuilder("<figcaption>" + caption + "</figcaption>\n");
        counts.forEach((label, count) -> html.append(BAR.formatted(label, count, Math.max(1, 100 * count / most))));
        return Html.block("figure", "chart", html.toString());
    }
}
