package make24.dataset;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import make24.publish.Locations;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** Spark, pandas and DuckDB move a column out of the rows and into the names of folders, as in {@code target=10}. */
public final class Partitions {
    private static final Set<String> NULLS = Set.of("__HIVE_DEFAULT_PARTITION__", "NULL");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");

    private Partitions() {}

    public static boolean isOne(Path folder) {
        return Locations.name(folder).indexOf('=') > 0 && Files.isDirectory(folder);
    }

    /** The cells of the folders above, and the one that this folder adds. */
    static Map<String, @Nullable Object> within(Path folder, Map<String, @Nullable Object> above) {
        if (!isOne(folder)) {
            return above;
        }
        String[] nameAndValue = Locations.name(folder).split("=", 2);
        Map<String, @Nullable Object> cells = new LinkedHashMap<>(above);
        cells.put(unescaped(nameAndValue[0]), NULLS.contains(nameAndValue[1]) ? null : unescaped(nameAndValue[1]));
        return cells;
    }

    /** Writers escape such characters as a URL does, but leave a plus as it is. */
    private static String unescaped(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException plainPercentSign) {
            return text;
        }
    }

    /** Makes numbers of a column's cells if all are whole numbers, in whichever file. */
    static List<DataFile> typed(List<DataFile> files) {
        Set<String> textColumns = new HashSet<>();
        for (DataFile file : files) {
            file.partitions().forEach((name, cell) -> {
                if (cell != null && !WHOLE_NUMBER.matcher(cell.toString()).matches()) {
                    textColumns.add(name);
                }
            });
        }
        List<DataFile> typed = new ArrayList<>();
        for (DataFile file : files) {
            Map<String, @Nullable Object> cells = new LinkedHashMap<>(file.partitions());
            cells.replaceAll(
                    (name, cell) -> cell == null || textColumns.contains(name) ? cell : new Json(cell.toString()));
            typed.add(cells.isEmpty() ? file : new DataFile(file.path(), file.folder(), cells));
        }
        return typed;
    }
}
