package make24.report;

import make24.layout.ColumnRoles;
import make24.puzzle.Game;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.task.ResultForm;
import org.jspecify.annotations.Nullable;

/**
 * What a report is told before the first record.
 *
 * @param first the own fields of the usual record
 * @param typed whether the input says which cells are numbers
 * @param semicolons whether CSV has semicolons for commas
 * @param bom whether CSV starts with a byte-order mark
 * @param verbatim whether copied cells go unguarded into CSV
 * @param page what only an HTML report needs
 * @param targets the range that each hand is tried on, if there is one
 */
public record Schema(
        ColumnRoles first,
        ResultForm form,
        boolean typed,
        boolean semicolons,
        boolean bom,
        boolean verbatim,
        PageOptions page,
        Game game,
        @Nullable Range targets,
        Sheets sheets) {
    /** What a page of puzzles shows. */
    public enum Sheets {
        BOTH,
        CARDS,
        KEY
    }

    public Rules rules() {
        return game.rules();
    }

    /** Whether the records have a target, which in a table is added unless an own column supplied it. */
    public boolean hasTarget() {
        return form.kind() != ResultForm.Kind.REACH;
    }

    public Schema showing(Sheets chosen) {
        return new Schema(first, form, typed, semicolons, bom, verbatim, page, game, targets, chosen);
    }
}
