package make24.report;

import java.util.List;
import make24.layout.ColumnRoles;

/**
 * What all reports of a run are told before the first record.
 *
 * @param first the shape of the first record
 * @param fieldNames the names of a result's label and fields, which the note follows
 * @param semicolons whether CSV has semicolons for commas
 * @param bom whether CSV starts with a byte-order mark
 * @param verbatim whether copied cells go unguarded into CSV
 * @param title a page's title
 * @param rules the name of the rules in force
 */
public record Schema(
        ColumnRoles first,
        List<String> fieldNames,
        boolean semicolons,
        boolean bom,
        boolean verbatim,
        String title,
        String rules) {}
