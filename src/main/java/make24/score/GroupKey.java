package make24.score;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import make24.solver.Difficulty;
import make24.spelling.NaturalOrder;
import make24.table.Cells;
import org.jspecify.annotations.Nullable;

/** A row's value for each name that rows are grouped by. Values of equal text are equal, as 4 and "4" are. */
public final class GroupKey implements Comparable<GroupKey> {
    private final List<@Nullable Object> values;
    private final List<String> texts = new ArrayList<>();
    private final int hash;

    /** A value is a cell, a number or a level. */
    GroupKey(List<@Nullable Object> values) {
        this.values = values;
        for (Object value : values) {
            texts.add(Cells.text(value).strip());
        }
        this.hash = texts.hashCode();
    }

    /** As a JSON report would have them. */
    public List<@Nullable Object> values() {
        return values;
    }

    /** Empty where a row has no value. */
    public List<String> texts() {
        return texts;
    }

    /** Levels from easy to hard, numbers by size, then other text in natural order, then what is empty. */
    @Override
    public int compareTo(GroupKey other) {
        int order = 0;
        for (int i = 0; order == 0 && i < texts.size(); i++) {
            order = Double.compare(place(i), other.place(i));
            order = order != 0 ? order : NaturalOrder.compare(texts.get(i), other.texts.get(i));
        }
        return order;
    }

    private double place(int index) {
        String text = texts.get(index);
        List<String> levels =
                Stream.of(Difficulty.Level.values()).map(Object::toString).toList();
        try {
            return text.isEmpty()
                    ? Double.POSITIVE_INFINITY
                    : levels.contains(text) ? levels.indexOf(text) : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException words) {
            return Double.MAX_VALUE;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GroupKey that && texts.equals(that.texts);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
