package make24.table;

import java.util.Locale;

/** What a file's name says about its format. */
public final class FileNames {
    private static final String GZIP = ".gz";

    private FileNames() {}

    public static boolean isGzip(String name) {
        return name.regionMatches(true, name.length() - GZIP.length(), GZIP, 0, GZIP.length());
    }

    public static String withoutGzip(String name) {
        return isGzip(name) ? name.substring(0, name.length() - GZIP.length()) : name;
    }

    /** The extension before any {@code .gz}, in lower case. */
    public static String extension(String name) {
        String plain = withoutGzip(name);
        int dot = plain.lastIndexOf('.');
        return dot < 0 ? "" : plain.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The name without its extension and any {@code .gz}. */
    public static String stem(String name) {
        String plain = withoutGzip(name);
        int dot = plain.lastIndexOf('.');
        return dot > 0 ? plain.substring(0, dot) : plain;
    }
}
