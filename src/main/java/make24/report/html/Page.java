package make24.report.html;

import org.jspecify.annotations.Nullable;

/**
 * What page.html shows: the sheets that are not null.
 *
 * @param rules the instructions
 */
record Page(
        String title,
        String rules,
        @Nullable Worksheet worksheet,
        @Nullable Deck deck,
        @Nullable KeySheet key,
        @Nullable MarkSheet marks,
        @Nullable GridSheet grid,
        @Nullable ReachSheet reach) {

    boolean isEmpty() {
        return worksheet == null && deck == null && key == null && marks == null && grid == null && reach == null;
    }
}
