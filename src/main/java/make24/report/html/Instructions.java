package make24.report.html;

/** The rules in force, in words for a class. */
final class Instructions {
    private static final String EVERY_NUMBER = "Use each number exactly once, with + − × ÷ and brackets. ";

    /** It is on every sheet, so it says nothing about the puzzles of this one. */
    private static final String IF_IMPOSSIBLE = " If it cannot be done, write “no solution”.";

    private Instructions() {}

    static String html(String rules) {
        String words = switch (rules) {
            case "standard" -> EVERY_NUMBER + "Fractions are allowed." + IF_IMPOSSIBLE;
            case "whole" -> EVERY_NUMBER + "Every division must be exact." + IF_IMPOSSIBLE;
            case "tv-countdown" ->
                "Use any of the numbers, each at most once, with + − × ÷ and brackets."
                        + " Every step must be a positive whole number. Get as close as you can.";
            default -> throw new IllegalArgumentException("no instructions for the rules " + rules);
        };
        return Html.block("p", "rules", words);
    }
}
