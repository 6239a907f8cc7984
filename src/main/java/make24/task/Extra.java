package make24.task;

import java.util.Locale;

/** The report fields that {@code --with} adds. */
public enum Extra {
    STEPS,
    SOLUTIONS,
    DIFFICULTY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
