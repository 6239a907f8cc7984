package make24.input.shared;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What the user said about a file. Null leaves it to the file's name and content. */
public record InputOptions(
        @Nullable InputFormat format,
        @Nullable Character delimiter,
        @Nullable Boolean header,
        Charset encoding) {}
