package make24.report.html;

import java.util.List;

/**
 * The lines that a sheet lists.
 *
 * @param cut says so if they are not all; else empty
 */
record Listed<T>(List<T> lines, String cut) {
    /** The lines are the first of those written, which are those of all that a filter kept. */
    static <T> Listed<T> of(List<T> lines, long written, long all) {
        String figures = "The figures above are of all " + BarChart.figure(all) + " rows. ";
        String kept = written == all ? "" : "A filter kept " + BarChart.figure(written) + ". ";
        String first =
                lines.size() == written ? "" : "Only the first " + BarChart.figure(lines.size()) + " are listed.";
        return new Listed<>(lines, lines.size() == all ? "" : (figures + kept + first).strip());
    }
}
