package make24.report;

import java.util.ArrayList;
import java.util.List;
import make24.layout.ColumnRoles;
import make24.table.Names;
import org.jspecify.annotations.Nullable;

/**
 * The names of a record's fields in a format that has types, in their order. There the numbers and the target are
 * always written as read: in place of an own field of that name that was their source, or else after the own fields.
 *
 * @param numbersField the own field that the numbers replace, or {@link ColumnRoles#NONE}
 * @param targetField the same for the target
 * @param numbers the name of the added numbers; null if they replace an own field
 * @param target the same for the target; also null if the records have none
 * @param results the names of the label, the result's fields and the note
 */
public record RecordKeys(
        List<String> own,
        int numbersField,
        int targetField,
        @Nullable String numbers,
        @Nullable String target,
        List<String> results) {
    public static RecordKeys of(ColumnRoles roles, Schema schema) {
        List<String> own = roles.columns().keys();
        int numbersField = fieldNamed("numbers", roles.numbersColumn(), own);
        int targetField = fieldNamed("target", roles.targetColumn(), own);
        Names ownNames = new Names(own);
        String numbers = numbersField == ColumnRoles.NONE ? ownNames.claim("numbers") : null;
        String target = schema.hasTarget() && targetField == ColumnRoles.NONE ? ownNames.claim("target") : null;
        // A record that lacks one of the first record's keys still names its results as that one does.
        List<String> taken = new ArrayList<>(own);
        taken.addAll(schema.first().columns().keys());
        Names names = new Names(taken);
        List<String> results = new ArrayList<>();
        for (String name : schema.form().names()) {
            results.add(names.claim(name));
        }
        return new RecordKeys(own, numbersField, targetField, numbers, target, results);
    }

    private static int fieldNamed(String name, int source, List<String> keys) {
        return source != ColumnRoles.NONE && keys.get(source).equals(name) ? source : ColumnRoles.NONE;
    }
}
