package make24.table;

/**
 * A value that stands outside a table's rows and has a name: in a title, in a folder's name, or in a key of the JSON
 * object around the rows.
 *
 * @param label how a message names it
 */
public record OuterValue(String name, String value, String label) {}
