package make24.dataset;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.layout.ColumnRoles;
import make24.table.ColumnTypes;
import make24.table.Columns;
import org.jspecify.annotations.Nullable;

/** The own fields of a table of many files: each name once, in the order in which the files bring them. */
final class ColumnUnion {
    private final ColumnRoles first;
    private final Map<String, String> namesByKey = new LinkedHashMap<>();
    private final Map<String, Integer> placesByKey = new HashMap<>();
    /** The types of the columns. It is null unless every file declares its types, as Parquet does. */
    private @Nullable ColumnTypes types;

    private boolean alike = true;
    private boolean sameNumbers = true;
    private boolean sameTarget = true;
    private List<String> samplesPath = List.of();

    ColumnUnion(ColumnRoles first) {
        this.first = first;
        types = first.columns().types();
    }

    /** Says whether the file has a column that none before it had. */
    boolean add(ColumnRoles file) {
        Columns columns = file.columns();
        alike &= columns.keys().equals(first.columns().keys())
                && Objects.equals(columns.types(), first.columns().types());
        sameNumbers &= keys(file, file.numberColumns()).equals(keys(first, first.numberColumns()));
        sameTarget &= keys(file, List.of(file.targetColumn())).equals(keys(first, List.of(first.targetColumn())));
        samplesPath = samplesPath.isEmpty() ? file.samplesPath() : samplesPath;
        int known = namesByKey.size();
        int[] places = new int[Stamp.place(file)];
        for (int column = 0; column < places.length; column++) {
            // A name that the first file leaves blank or repeats is written as it stands there.
            List<String> names = known == 0 && !columns.isHeaderless() ? columns.names() : columns.keys();
            namesByKey.putIfAbsent(columns.keys().get(column), names.get(column));
            places[column] = placesByKey.computeIfAbsent(columns.keys().get(column), key -> placesByKey.size());
        }
        ColumnTypes declared = columns.types();
        types = types == null || declared == null ? null : types.joinedWith(declared, places, namesByKey.size());
        return namesByKey.size() > known;
    }

    private static List<String> keys(ColumnRoles roles, List<Integer> columns) {
        return columns.stream()
                .filter(column -> column != ColumnRoles.NONE)
                .map(roles.columns().keys()::get)
                .toList();
    }

    /** A column keeps its role only if it has it in every file. The first file's columns keep their places. */
    ColumnRoles roles() {
        if (alike) {
            return first;
        }
        List<String> names = List.copyOf(namesByKey.values());
        Columns columns = types == null ? Columns.named(names) : Columns.typed(names, types);
        return new ColumnRoles(
                samplesPath.isEmpty() ? columns : columns.plus("sample"),
                sameNumbers ? first.numberColumns() : List.of(),
                sameTarget ? first.targetColumn() : ColumnRoles.NONE,
                first.answerColumn(),
                samplesPath);
    }
}
