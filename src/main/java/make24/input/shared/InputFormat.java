package make24.input.shared;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of file that can be read. */
public enum InputFormat {
    CSV("csv"),
    TSV("tsv", "tab"),
    /** Separated by spaces, unless the content shows another delimiter. */
    TEXT("txt", "text"),
    JSON("json"),
    JSON_LINES("jsonl", "ndjson"),
    PARQUET("parquet"),
    XLSX("xlsx", "xlsm");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    InputFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    public static @Nullable InputFormat named(String extension) {
        for (InputFormat format : values()) {
            if (format.extensions.contains(extension.toLowerCase(Locale.ROOT))) {
                return format;
            }
        }
        return null;
    }

    /** The usual extension. */
    @Override
    public String toString() {
        return extensions.get(0);
    }
}
