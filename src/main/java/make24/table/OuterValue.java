package make24.table;

import java.util.List;

/**
 * A value that stands outside a table's rows and has a name: in a title, in a folder's name, or in a key of the JSON
 * object around the rows.
 *
 * @param label how a message names it
 */
public record OuterValue(String name, String value, String label) {
    /** What a folder says whose name is like {@code target=10}; nothing for any other. */
    public static List<OuterValue> inFolder(String name) {
        String[] nameAndValue = name.split("=", 2);
        return nameAndValue.length < 2 ? List.of() : List.of(new OuterValue(nameAndValue[0], nameAndValue[1], name));
    }
}
