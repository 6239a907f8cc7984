package make24.report.html;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import make24.table.Excerpt;

/**
 * Fills the Mustache templates that lie beside this class. All markup is in them, and every value is escaped.
 *
 * <p>A name in a template is a method of the object shown, so a method here that no Java calls is not unused.
 */
final class Templates {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .strictSections(true)
            .emptyStringIsFalse(true)
            .withFormatter(value -> Excerpt.printable(value.toString()))
            .withEscaper(
                    Escapers.simple(new String[][] {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}))
            .withLoader(Templates::load);

    private Templates() {}

    static void write(Page page, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        try {
            COMPILER.compile(load("page.html")).execute(page, text);
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException failedWrite) {
                throw failedWrite;
            }
            throw e;
        }
        text.write('\n');
        text.flush();
    }

    /** Without its last line break, so that a template can stand inside a word. */
    private static Reader load(String name) throws IOException {
        try (InputStream template = Objects.requireNonNull(Templates.class.getResourceAsStream(name), name)) {
            return new StringReader(new String(template.readAllBytes(), StandardCharsets.UTF_8).stripTrailing());
        }
    }
}
