package make24.task;

import java.util.ArrayList;
import java.util.List;
import make24.grading.Origin;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.solver.Difficulty;

/** A field that a task can add to a record, between the label and the note. */
public final class Field<T> {
    private static final List<Field<?>> ALL = new ArrayList<>();

    public static final Field<Expression> SOLUTION = new Field<>("solution", FieldType.MATH);
    public static final Field<Expression> CLOSEST = new Field<>("closest", FieldType.MATH);
    public static final Field<Integer> DISTANCE = new Field<>("distance", FieldType.INTEGER);
    public static final Field<List<String>> STEPS = new Field<>("steps", FieldType.MATH_LIST);
    public static final Field<Integer> SOLUTION_COUNT = new Field<>("solution_count", FieldType.INTEGER);
    public static final Field<List<String>> SOLUTIONS = new Field<>("solutions", FieldType.MATH_LIST);
    public static final Field<Difficulty.Level> DIFFICULTY = new Field<>("difficulty", Difficulty.Level.values());
    public static final Field<Double> DIFFICULTY_SCORE = new Field<>("difficulty_score", FieldType.DECIMAL);
    public static final Field<Fraction> VALUE = new Field<>("value", FieldType.MATH);
    public static final Field<String> EXTRACTED = new Field<>("extracted", FieldType.TEXT);
    public static final Field<Origin> EXTRACTED_FROM = new Field<>("extracted_from", Origin.values());
    public static final Field<Integer> WRONG_STEP = new Field<>("wrong_step", FieldType.INTEGER);
    public static final Field<Integer> DEAD_STEP = new Field<>("dead_step", FieldType.INTEGER);
    public static final Field<Integer> REACHED = new Field<>("reached", FieldType.INTEGER);
    public static final Field<Integer> FIRST_MISSED = new Field<>("first_missed", FieldType.INTEGER);
    public static final Field<List<Integer>> MISSED = new Field<>("missed", FieldType.INTEGER_LIST);

    static final int COUNT = ALL.size();

    /** Where a {@link Result} keeps the value. */
    final int slot;

    /** All values, if they are an enum's. */
    final List<T> choices;

    private final String name;
    private final FieldType type;

    private Field(String name, FieldType type) {
        this(name, type, List.of());
    }

    private Field(String name, T[] choices) {
        this(name, FieldType.TEXT, List.of(choices));
    }

    private Field(String name, FieldType type, List<T> choices) {
        this.name = name;
        this.type = type;
        this.choices = choices;
        this.slot = ALL.size();
        ALL.add(this);
    }

    static Field<?> inSlot(int slot) {
        return ALL.get(slot);
    }

    public String name() {
        return name;
    }

    public FieldType type() {
        return type;
    }
}
