package make24.cli.summary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import make24.cli.options.Arguments;
import make24.cli.options.Flag;
import make24.cli.plan.EarlierSummary;
import make24.job.Failure;
import make24.publish.Locations;
import make24.publish.Publication;
import org.jspecify.annotations.Nullable;

/** The file of {@code --summary}, where it needs more care than a report. */
public final class SummaryFile {
    private SummaryFile() {}

    /** Last night's summary must not pass for tonight's. */
    public static void writeAfterFailure(Summary summary, List<String> args) {
        try (Publication publication = new Publication(OutputStream.nullOutputStream())) {
            Path path = summary.plan != null ? summary.plan.summary() : namedIn(args);
            if (path != null) {
                publication.add(path).write(SummaryJson.of(summary));
                publication.commit();
            }
        } catch (IOException e) {
            // The first failure has been told. This one is most often the same, or another run has the file.
        }
    }

    /** Among options that make no sense, the name may be a slip for an input's or a report's. */
    private static @Nullable Path namedIn(List<String> args) throws Failure {
        List<String> words = new ArrayList<>();
        for (String arg : args) {
            words.addAll(arg.startsWith("--") ? List.of(arg.split("=", 2)) : List.of(arg));
        }
        int at = words.indexOf(Flag.SUMMARY.toString()) + 1;
        if (at == 0 || at == words.size() || words.get(at).startsWith("-")) {
            return null;
        }
        Path path = Arguments.path(words.remove(at));
        for (String word : words) {
            if (!word.isEmpty() && Locations.identity(Arguments.path(word)).equals(Locations.identity(path))) {
                return null;
            }
        }
        return EarlierSummary.mayReplace(path) ? path : null;
    }
}
