package make24.task;

import java.util.List;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** What a command adds to a row. Repeated puzzles share one, within a thread. */
public final class Result {
    private final String label;
    private final List<@Nullable Object> fields;
    private final @Nullable String note;
    private @Nullable Object encoder;
    private byte @Nullable [] encoded;

    public Result(String label, List<@Nullable Object> fields, @Nullable String note) {
        this.label = label;
        this.fields = fields;
        this.note = note;
    }

    /** The status or the verdict. */
    public String label() {
        return label;
    }

    /** The values between the label and the note: each null, a string, a {@link Json} number or a list of strings. */
    public List<@Nullable Object> fields() {
        return fields;
    }

    public @Nullable String note() {
        return note;
    }

    /** What this encoder made of the result when it last came by, if it was the last to {@link #keep} something. */
    public byte @Nullable [] encodedBy(Object asker) {
        return asker.equals(encoder) ? encoded : null;
    }

    public void keep(Object keeper, byte[] bytes) {
        encoder = keeper;
        encoded = bytes;
    }
}
