package make24.task;

import make24.layout.ColumnRoles;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * One record of a report.
 *
 * @param row the own fields, in the columns of {@code shape}
 * @param numbers in the row's order; null if they could not be read
 * @param target null if it could not be read
 */
@SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
public record Entry(
        ColumnRoles shape,
        Row row,
        int @Nullable [] numbers,
        @Nullable Integer target,
        Result result) {}
