package make24.input.shared;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about a file. Null leaves it to the file's name and content.
 *
 * @param escape what stands before a quote inside a quoted cell
 * @param sheet the sheet of a workbook
 * @param records the path to the rows in a file that is one JSON object
 */
public record InputOptions(
        @Nullable InputFormat format,
        @Nullable Character delimiter,
        @Nullable Character escape,
        @Nullable Boolean header,
        Charset encoding,
        @Nullable String sheet,
        @Nullable String records) {
    /** Options that say nothing but the encoding. */
    public static InputOptions of(Charset encoding) {
        return new InputOptions(null, null, null, null, encoding, null, null);
    }
}
