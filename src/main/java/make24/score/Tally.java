package make24.score;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import make24.task.Label;

/** What became of the rows. Each thread counts privately, and tallies are added up in input order. */
public final class Tally {
    private static final int MOST_FAULTS_KEPT = 5;

    /** What drops rows. */
    public enum Filter {
        ONLY,
        EXCLUDE,
        UNIQUE;

        /** The name of its option. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final LabelCounts written = new LabelCounts();
    private final LabelCounts hidden = new LabelCounts();
    private final Map<Filter, Long> dropped = new EnumMap<>(Filter.class);
    private final List<String> firstFaults = new ArrayList<>();
    private final String file;
    private long invalid;
    private long gaveUp;
    private long resumed;

    /** For adding up other tallies. */
    public Tally() {
        this("");
    }

    /** For rows of the named file. */
    public Tally(String file) {
        this.file = file;
    }

    public void countWritten(Label label) {
        written.add(label, 1);
    }

    /** A row that is left out of the reports for its verdict. Scores count it, or they would follow from the filter. */
    public void countHidden(Label label) {
        hidden.add(label, 1);
        countDropped(Filter.ONLY, 1);
    }

    public void countDropped(Filter filter, long count) {
        dropped.put(filter, dropped.getOrDefault(filter, 0L) + count);
    }

    public void countInvalid(String fault) {
        invalid++;
        keep(file + ": " + fault);
    }

    public void countGaveUp() {
        gaveUp++;
    }

    /** Rows without a result that an earlier run counted. */
    void countUndone(long invalidRows, long rowsGivenUp) {
        invalid += invalidRows;
        gaveUp += rowsGivenUp;
    }

    public void countResumed(int count) {
        resumed += count;
    }

    public void add(Tally later) {
        written.add(later.written);
        hidden.add(later.hidden);
        for (Map.Entry<Filter, Long> count : later.dropped.entrySet()) {
            countDropped(count.getKey(), count.getValue());
        }
        for (String fault : later.firstFaults) {
            keep(fault);
        }
        invalid += later.invalid;
        gaveUp += later.gaveUp;
        resumed += later.resumed;
    }

    private void keep(String fault) {
        if (firstFaults.size() < MOST_FAULTS_KEPT) {
            firstFaults.add(fault);
        }
    }

    /** All rows that were read, where each sample and each target of a range counts as one. */
    public long rows() {
        long rows = written.total();
        for (long count : dropped.values()) {
            rows += count;
        }
        return rows;
    }

    public LabelCounts written() {
        return written;
    }

    /** The rows that scores are about. */
    public LabelCounts scored() {
        LabelCounts scored = new LabelCounts();
        scored.add(written);
        scored.add(hidden);
        return scored;
    }

    public Map<Filter, Long> dropped() {
        return dropped;
    }

    /** Invalid rows, written or dropped. */
    public long invalid() {
        return invalid;
    }

    /** Rows given up, written or dropped. */
    public long gaveUp() {
        return gaveUp;
    }

    /** Rows whose results came from a killed run. */
    public long resumed() {
        return resumed;
    }

    /** The first invalid rows, a line each, every line starting with a line break. */
    public String listFaults() {
        StringBuilder lines = new StringBuilder();
        for (String fault : firstFaults) {
            lines.append("\n  ").append(fault);
        }
        if (invalid > firstFaults.size()) {
            lines.append("\n  and ").append(invalid - firstFaults.size()).append(" more invalid");
        }
        return lines.toString();
    }
}
