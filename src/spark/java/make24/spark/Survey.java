package make24.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import make24.input.text.TextInput;
import make24.job.Failure;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.layout.LayoutOptions;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * What the local job's reader finds in text files. Spark's readers guess no delimiter or header, and pass over broken
 * quotes, bad bytes and surplus cells in silence, so they are set up from this and checked against it.
 */
final class Survey {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final LayoutOptions options;
    private final Set<String> jsonKeys = new LinkedHashSet<>();
    private @Nullable Columns first;
    private @Nullable Character delimiter;
    private Columns widest = Columns.headerless(0);
    private int soundWidth;
    private long rows;
    private long checksum;

    Survey(LayoutOptions options) {
        this.options = options;
    }

    void add(String file, TextInput input) throws IOException, Failure, LayoutException {
        Row row = input.next();
        if (row == null && input.columns().size() == 0) {
            return;
        }
        requireLikeFirst(file, input);
        if (row != null && input.columns().isHeaderless()) {
            new Layout(input.columns(), options).vet(row);
        }
        for (; row != null; row = input.next()) {
            rows++;
            if (delimiter != null) {
                addDelimited(row);
            } else if (row.columns().isHeaderless()) {
                throw Failure.usage(file + ": line " + row.line() + ": Spark reads only JSON records that are objects");
            } else {
                jsonKeys.addAll(row.columns().names());
            }
        }
    }

    private void requireLikeFirst(String file, TextInput input) throws Failure {
        Columns columns = input.columns();
        if (first == null) {
            first = columns;
            widest = columns;
            soundWidth = columns.size();
            delimiter = input.delimiter();
        }
        boolean sameHeader =
                columns.isHeaderless() ? first.isHeaderless() : columns.names().equals(first.names());
        if (!Objects.equals(delimiter, input.delimiter()) || (delimiter != null && !sameHeader)) {
            throw Failure.usage(file + " has another format or header than the files before it; run it by itself");
        }
    }

    private void addDelimited(Row row) {
        if (row.columns().size() > widest.size()) {
            widest = row.columns();
        }
        if (row.fault() == null) {
            soundWidth = Math.max(soundWidth, row.cells().length);
        }
        checksum += hash(row.cells());
    }

    /** A row's share of the checksum. Blank cells do not count, nor carriage returns, which Spark may drop. */
    static long hash(@Nullable Object[] cells) {
        long hash = 0;
        for (int column = 0; column < cells.length; column++) {
            if (cells[column] instanceof String text && !text.isBlank()) {
                hash = (Long.rotateLeft(hash, 29) + 31L * text.replace("\r", "").hashCode() + column + 1) * MIXER;
            }
        }
        return hash;
    }

    /** Null for JSON. */
    @Nullable
    Character delimiter() {
        return delimiter;
    }

    /** The names of the columns in Spark, in the files' order. */
    List<String> keys() {
        return delimiter == null ? List.copyOf(jsonKeys) : widest.keys();
    }

    /** The files' columns, and after them those that Spark takes from folder names such as {@code year=2027}. */
    Header header(List<String> fromFolders) {
        if (delimiter != null && widest.isHeaderless()) {
            return new Header(widest.names(), true, 0, 0);
        }
        List<String> names = new ArrayList<>(delimiter == null ? jsonKeys : widest.names());
        int width = names.size();
        names.addAll(fromFolders);
        return new Header(names, false, delimiter == null ? width : soundWidth, width);
    }

    long rows() {
        return rows;
    }

    /** The sum of the rows' hashes; 0 for JSON, whose values Spark gives types. */
    long checksum() {
        return checksum;
    }
}
