package make24.input.xlsx;

/**
 * One sheet of a workbook.
 *
 * @param part the name of its file in the archive
 */
record Sheet(Workbook workbook, String name, boolean isHidden, String part) {}
