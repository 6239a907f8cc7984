package make24.input.shared;

import java.util.List;

/** The one question that a reader may ask about puzzles. Any thread may ask it. */
public interface LineJudge {
    /**
     * Does this line name the columns, or hold a puzzle?
     *
     * @param header the names above the line, which say where its puzzle would be; empty if there are none
     */
    LineKind kindOf(List<String> cells, List<String> header);

    default LineKind kindOf(List<String> cells) {
        return kindOf(cells, List.of());
    }
}
