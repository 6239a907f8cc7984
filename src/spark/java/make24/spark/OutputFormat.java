package make24.spark;

import make24.job.Failure;
import make24.table.Excerpt;

/** What the job can write. */
enum OutputFormat {
    PARQUET("parquet", "parquet"),
    JSON_LINES("jsonl", "json");

    private final String option;
    private final String source;

    OutputFormat(String option, String source) {
        this.option = option;
        this.source = source;
    }

    static OutputFormat named(String option) throws Failure {
        for (OutputFormat format : values()) {
            if (format.option.equals(option)) {
                return format;
            }
        }
        throw Failure.usage("--format takes parquet or jsonl, not " + Excerpt.of(option));
    }

    /** Spark's name for it. */
    String source() {
        return source;
    }
}
