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
    JSON_LINES("jsonl", "ndjson");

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

    /** Lines such as {@code [1, 2, 3, 4]} or {@code [ 8 31 38]} are list cells, so they count as text. */
    public static InputFormat ofContent(String start) {
        String text = start.stripLeading();
        if (text.startsWith("[")) {
            String inside = text.substring(1).stripLeading();
            return !inside.isEmpty() && "[]{\"".indexOf(inside.charAt(0)) >= 0 ? JSON : TEXT;
        }
        return text.startsWith("{") ? JSON_LINES : TEXT;
    }

    /** The usual extension. */
    @Override
    public String toString() {
        return extensions.get(0);
    }
}
