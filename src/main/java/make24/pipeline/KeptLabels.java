package make24.pipeline;

import java.util.Set;
import make24.task.Label;

/**
 * Which records go into the reports. An empty set lets all pass.
 *
 * @param statuses what their puzzles must be, for the records to count at all
 * @param labels what their results must be
 */
public record KeptLabels(Set<Label> statuses, Set<Label> labels) {}
