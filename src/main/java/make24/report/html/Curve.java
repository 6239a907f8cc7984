package make24.report.html;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import make24.score.Comparison;
import make24.score.Estimate;
import make24.score.GroupKey;
import make24.score.Scores;
import org.jspecify.annotations.Nullable;

/**
 * A training curve: the groups' scores over their steps, with a line for each value of the other names of {@code --by}.
 * Places are in percent of the plot, from its top left corner.
 */
record Curve(String measure, String step, List<Tick> steps, List<Tick> shares, List<Line> lines) {
    private static final Pattern STEP_NAME = Pattern.compile("(?i)(.*[^a-z])?(step|epoch|iteration|checkpoint)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}(\\.\\d{1,20})?");

    /** The dashes tell lines apart on a page printed without colour. */
    private static final List<Pen> PENS = List.of(
            new Pen("#1d4f91", "none"),
            new Pen("#a3261c", "7 4"),
            new Pen("#17663a", "2 3"),
            new Pen("#835400", "10 3 2 3"),
            new Pen("#6b3a96", "14 4"),
            new Pen("#1b2430", "2 3 2 8"));

    /** More dots would hide the line. */
    private static final int MOST_DOTS = 60;

    record Tick(String at, String label) {}

    record Pen(String colour, String dashes) {}

    /** The ends of the error bar are null where there is no interval. */
    record Point(
            String x,
            String y,
            @Nullable String top,
            @Nullable String bottom) {}

    record Line(String label, Pen pen, List<Point> points) {
        String path() {
            return points.stream().map(point -> point.x() + "," + point.y()).collect(Collectors.joining(" "));
        }

        boolean hasDots() {
            return points.size() <= MOST_DOTS;
        }
    }

    private record Reading(double step, Estimate score) {
        double highest() {
            return Objects.requireNonNullElse(score.high(), Objects.requireNonNull(score.mean()));
        }
    }

    /** Null unless answers are grouped by steps that are numbers, into no more lines than there are pens. */
    static @Nullable Curve of(Scores scores) {
        List<String> by = scores.options().by();
        String step =
                by.stream().filter(STEP_NAME.asMatchPredicate()).findFirst().orElse(null);
        Map<String, List<Reading>> lines = step == null ? Map.of() : readings(scores, by.indexOf(step));
        List<Reading> all = lines.values().stream().flatMap(List::stream).toList();
        double first = all.stream().mapToDouble(Reading::step).min().orElse(0);
        double last = all.stream().mapToDouble(Reading::step).max().orElse(0);
        if (step == null || first == last || lines.size() > PENS.size()) {
            return null;
        }
        double highest = all.stream().mapToDouble(Reading::highest).max().orElseThrow();
        double top = highest > 0.5 ? 1 : highest > 0.2 ? 0.5 : highest > 0.1 ? 0.2 : 0.1;
        DoubleUnaryOperator x = at -> (at - first) / (last - first);
        DoubleUnaryOperator y = share -> 1 - share / top;
        List<Line> drawn = new ArrayList<>();
        lines.forEach((label, readings) -> drawn.add(new Line(
                label,
                PENS.get(drawn.size()),
                readings.stream().map(reading -> point(reading, x, y)).toList())));
        return new Curve(
                scores.comparison() == null ? "Accuracy" : "Score",
                step,
                ticks(first, last, x, ""),
                ticks(0, 100 * top, percent -> y.applyAsDouble(percent / 100), "%"),
                drawn);
    }

    /** The readings of each line, by its label. There are none if a step is neither empty nor a number. */
    private static Map<String, List<Reading>> readings(Scores scores, int stepName) {
        Map<String, List<Reading>> lines = new LinkedHashMap<>();
        Comparison comparison = scores.comparison();
        for (var group : scores.groups().entrySet()) {
            GroupKey key = group.getKey();
            List<String> others = new ArrayList<>(key.texts());
            String step = others.remove(stepName);
            Estimate score = comparison != null
                    ? comparison.score(key)
                    : new Estimate(0, group.getValue().counts().accuracy(), null);
            if (step.isEmpty() || score.mean() == null) {
                continue;
            }
            if (!NUMBER.matcher(step).matches()) {
                return Map.of();
            }
            lines.computeIfAbsent(GroupChart.label(others), label -> new ArrayList<>())
                    .add(new Reading(Double.parseDouble(step), score));
        }
        return lines;
    }

    private static Point point(Reading reading, DoubleUnaryOperator x, DoubleUnaryOperator y) {
        Double high = reading.score().high();
        Double low = reading.score().low();
        return new Point(
                place(x.applyAsDouble(reading.step())),
                place(y.applyAsDouble(Objects.requireNonNull(reading.score().mean()))),
                high == null ? null : place(y.applyAsDouble(high)),
                low == null ? null : place(y.applyAsDouble(low)));
    }

    /** Up to six round values, a multiple of 1, 2 or 5 apart. */
    private static List<Tick> ticks(double from, double to, DoubleUnaryOperator place, String unit) {
        double least = (to - from) / 5;
        int digits = (int) Math.floor(Math.log10(least));
        double leading = least / Math.pow(10, digits);
        // Steps are mostly whole numbers, so a short range is not cut into fractions.
        BigDecimal gap = least < 1 && to - from >= 1
                ? BigDecimal.ONE
                : BigDecimal.valueOf(leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10, -digits);
        List<Tick> ticks = new ArrayList<>();
        for (BigDecimal value = BigDecimal.valueOf(from)
                        .divide(gap, 0, RoundingMode.CEILING)
                        .multiply(gap);
                value.compareTo(BigDecimal.valueOf(to)) <= 0;
                value = value.add(gap)) {
            ticks.add(new Tick(
                    place(place.applyAsDouble(value.doubleValue())),
                    value.stripTrailingZeros().toPlainString() + unit));
        }
        return ticks;
    }

    /** A fraction of a chart's width or height, in percent. What lies outside the chart is put on its edge. */
    static String place(double fraction) {
        return String.format(Locale.ROOT, "%.2f", 100 * Math.max(0, Math.min(1, fraction)));
    }
}
