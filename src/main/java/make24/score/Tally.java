package make24.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.job.Exit;

/** What became of the rows. Each thread counts privately, and tallies are added up in input order. */
public final class Tally {
    private static final int MOST_FAULTS_KEPT = 5;

    /** Counts by name, in order of first appearance. There are only a few names, so a scan beats a map. */
    private static final class Counts {
        private final List<String> names = new ArrayList<>();
        private long[] values = new long[0];

        void add(String name, long count) {
            int index = names.indexOf(name);
            if (index < 0) {
                index = names.size();
                names.add(name);
                values = Arrays.copyOf(values, names.size());
            }
            values[index] += count;
        }

        void add(Counts other) {
            for (int i = 0; i < other.values.length; i++) {
                add(other.names.get(i), other.values[i]);
            }
        }

        Map<String, Long> toMap() {
            Map<String, Long> map = new LinkedHashMap<>();
            for (int i = 0; i < values.length; i++) {
                map.put(names.get(i), values[i]);
            }
            return map;
        }
    }

    private final Counts written = new Counts();
    private final Counts dropped = new Counts();
    private final List<String> firstFaults = new ArrayList<>();
    private long rows;
    private long invalid;
    private long gaveUp;
    private long resumed;

    public void countWritten(String label) {
        written.add(label, 1);
        rows++;
    }

    public void countDropped(String filter) {
        dropped.add(filter, 1);
        rows++;
    }

    public void countInvalid(String fault) {
        invalid++;
        keep(fault);
    }

    public void countGaveUp() {
        gaveUp++;
    }

    public void countResumed(int count) {
        resumed += count;
    }

    public void add(Tally later) {
        written.add(later.written);
        dropped.add(later.dropped);
        for (String fault : later.firstFaults) {
            keep(fault);
        }
        rows += later.rows;
        invalid += later.invalid;
        gaveUp += later.gaveUp;
        resumed += later.resumed;
    }

    private void keep(String fault) {
        if (firstFaults.size() < MOST_FAULTS_KEPT) {
            firstFaults.add(fault);
        }
    }

    /** All rows that were read. */
    public long rows() {
        return rows;
    }

    /** The rows written, by status or verdict. */
    public Map<String, Long> written() {
        return written.toMap();
    }

    /** The rows dropped, by filter. */
    public Map<String, Long> dropped() {
        return dropped.toMap();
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
    public String listFaults(String input) {
        StringBuilder lines = new StringBuilder();
        for (String fault : firstFaults) {
            lines.append("\n  ").append(input).append(": ").append(fault);
        }
        if (invalid > firstFaults.size()) {
            lines.append("\n  and ").append(invalid - firstFaults.size()).append(" more invalid");
        }
        return lines.toString();
    }

    public Exit exit() {
        return invalid + gaveUp > 0 ? Exit.PARTIAL : Exit.OK;
    }
}
