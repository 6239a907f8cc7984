package make24.report.html;

import java.util.List;

/**
 * The lines that a sheet lists.
 *
 * @param cut says so if they are not all; else empty
 */
record Listed<T>(List<T> lines, String cut) {
    static <T> Listed<T> of(List<T> lines, long all) {
        return new Listed<>(
                lines,
                lines.size() == all
                        ? ""
                        : "The figures above are of all " + BarChart.figure(all) + " rows. The first "
                                + BarChart.figure(lines.size()) + " are listed.");
    }
}
