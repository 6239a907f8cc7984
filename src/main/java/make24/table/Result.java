package make24.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command adds to a row. Immutable.
 *
 * @param label the status or the verdict
 * @param fields the values between the label and the note, each null, a {@link String}, a {@link Json} number or a
 *     list of strings
 */
public record Result(
        String label,
        List<@Nullable Object> fields,
        @Nullable String note) {}
