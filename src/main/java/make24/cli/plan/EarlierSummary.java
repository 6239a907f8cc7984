package make24.cli.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import make24.dataset.OwnReports;

/** Keeps a slip in the name of the summary from costing another file. */
public final class EarlierSummary {
    private EarlierSummary() {}

    /** Whether nothing but an earlier summary would be lost if a summary were written here. */
    public static boolean mayReplace(Path path) {
        return !Files.isRegularFile(path) || path.toFile().length() == 0 || OwnReports.isSummary(path);
    }
}
