package make24.task;

import org.jspecify.annotations.Nullable;

/** What a task makes of a row. It does not change once the task has handed it out. */
public final class Result {
    /** The {@link #recurrence} of a result that only one row has. */
    public static final int ONCE = -1;

    private final Label label;
    private final @Nullable Object[] values = new Object[Field.COUNT];
    private @Nullable String note;
    private int recurrence = ONCE;

    Result(Label label) {
        this.label = label;
    }

    /** The result of a row that holds no puzzle. */
    public static Result invalid(String fault) {
        return new Result(Label.INVALID).noting(fault);
    }

    static Result gaveUp() {
        return new Result(Label.GAVE_UP).noting("the search used up its effort; raise --effort");
    }

    public Label label() {
        return label;
    }

    /** Null if the field is empty, or was not asked for. */
    @SuppressWarnings("unchecked") // Only "with" fills a slot.
    public <T> @Nullable T get(Field<T> field) {
        return (T) values[field.slot];
    }

    public @Nullable String note() {
        return note;
    }

    /** For a result that many rows share, a small number that few others in the thread have. Else {@link #ONCE}. */
    public int recurrence() {
        return recurrence;
    }

    <T> Result with(Field<T> field, @Nullable T value) {
        values[field.slot] = value;
        return this;
    }

    Result noting(@Nullable String text) {
        note = text;
        return this;
    }

    Result recurringAs(int number) {
        recurrence = recurrence == ONCE ? number : recurrence;
        return this;
    }
}
