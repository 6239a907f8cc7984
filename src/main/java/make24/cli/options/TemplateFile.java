package make24.cli.options;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import make24.job.Failure;
import make24.report.Template;
import make24.table.Excerpt;

/** Reads the file of {@code --template}. A class of its own, so that other runs do not load the JSON parser. */
final class TemplateFile {
    private TemplateFile() {}

    static Template read(String name) throws Failure {
        try (InputStream bytes = Files.newInputStream(Arguments.path(name))) {
            return Template.read(bytes);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            // After a bracket or a colon, Jackson's message goes on about the parser.
            String cause = e.getOriginalMessage().split(" \\((?!'|code)|: ", 2)[0];
            throw Failure.usage(Flag.TEMPLATE + " " + name + (at == null ? "" : ", line " + at.getLineNr()) + ": "
                    + Excerpt.printable(cause));
        } catch (IOException e) {
            throw Failure.of(e, name);
        }
    }
}
