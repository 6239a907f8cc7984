package make24.grading;

/** How an answer was marked in its response. */
public enum Origin {
    /** It stood in an {@code <answer>} tag. */
    TAG("tag"),
    /** It stood in LaTeX's {@code \boxed}, or led up to a boxed result. */
    BOX("box"),
    /** It followed words such as "Answer:". */
    LABEL("label"),
    /** It was not marked. */
    TEXT("text"),
    /** It was a run of steps, in neither a tag nor a box. */
    STEPS("steps");

    private final String label;

    Origin(String label) {
        this.label = label;
    }

    /** The word in reports. */
    @Override
    public String toString() {
        return label;
    }
}
