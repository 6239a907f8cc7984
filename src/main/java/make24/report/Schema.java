package make24.report;

import make24.layout.ColumnRoles;
import make24.puzzle.Rules;
import make24.task.ResultForm;

/**
 * What all reports of a run are told before the first record.
 *
 * @param first the own fields of the first record
 * @param semicolons whether CSV has semicolons for commas
 * @param bom whether CSV starts with a byte-order mark
 * @param verbatim whether copied cells go unguarded into CSV
 * @param title a page's title
 */
public record Schema(
        ColumnRoles first,
        ResultForm form,
        boolean semicolons,
        boolean bom,
        boolean verbatim,
        String title,
        Rules rules) {
    /** Whether the records have a target, which in a table is added unless an own column supplied it. */
    public boolean hasTarget() {
        return form.kind() != ResultForm.Kind.REACH;
    }
}
