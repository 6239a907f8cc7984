package make24.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The groups of report fields that {@code --with} adds, in the order of a report. */
public enum Extra {
    STEPS(Field.STEPS),
    SOLUTIONS(Field.SOLUTION_COUNT, Field.SOLUTIONS),
    EXTRACTED(Field.EXTRACTED, Field.EXTRACTED_FROM),
    STEP_ERRORS(Field.WRONG_STEP, Field.DEAD_STEP),
    DIFFICULTY(Field.DIFFICULTY, Field.DIFFICULTY_SCORE);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Field<?>> fields;

    Extra(Field<?>... fields) {
        this.fields = List.of(fields);
    }

    /** The usual fields, then those of the chosen groups. */
    static List<Field<?>> after(List<Field<?>> usual, Set<Extra> chosen) {
        List<Field<?>> all = new ArrayList<>(usual);
        for (Extra extra : values()) {
            if (chosen.contains(extra)) {
                all.addAll(extra.fields);
            }
        }
        return all;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
