#include "scene/format/table.h"

#include <string.h>

enum { LONGEST_HEADER = 4096 };

typedef struct {
    char separator;    /* a space stands for any number of them */
    size_t columns[3]; /* of x, y and z, from 1, or 0 */
    size_t width;
    bool repeats_a_name;
    bool has_decimal_point, has_decimal_comma;
} Table;

static bool holds(Scanner text, char character) {
    return memchr(text.at, character, (size_t)(text.end - text.at)) != NULL;
}

/* Without its quotes. After the last cell, the row's `at` is NULL. */
static Scanner take_cell(Scanner *row, char separator) {
    if (separator == ' ')
        scanner_peek(row);
    Scanner cell = *row;
    bool is_quoted = false;
    for (; row->at < row->end && (is_quoted || *row->at != separator); row->at++)
        is_quoted ^= *row->at == '"';
    cell.end = row->at;
    row->at = row->at < row->end ? row->at + 1 : NULL;
    if (separator == ' ' && row->at && !scanner_peek(row))
        row->at = NULL;
    while (cell.end > cell.at && cell.end[-1] == ' ')
        cell.end--;
    if (scanner_peek(&cell) == '"' && cell.end - cell.at > 1 && cell.end[-1] == '"') {
        cell.at++;
        cell.end--;
    }
    return cell;
}

/* A unit may follow, as in "x (cm)". */
static int axis_of_heading(Scanner cell) {
    const int axis = axis_of(scanner_peek(&cell));
    if (axis == NO_AXIS)
        return NO_AXIS;
    cell.at++;
    const bool has_unit = (scanner_accept(&cell, "(") || scanner_accept(&cell, "[")) &&
                          is_letter(scanner_peek(&cell));
    return has_unit || !scanner_peek(&cell) ? axis : NO_AXIS;
}

static Table read_header(Scanner row) {
    const char *separator = "\t;,| ";
    while (separator[1] && !holds(row, *separator))
        separator++;
    Table table = {.separator = *separator};
    while (row.at) {
        const int axis = axis_of_heading(take_cell(&row, table.separator));
        table.width++;
        if (axis == NO_AXIS)
            continue;
        table.repeats_a_name |= table.columns[axis] != 0;
        table.columns[axis] = table.width;
    }
    return table;
}

static Scanner take_row(Scanner *scanner) {
    const Scanner row = scanner_between(scanner, scanner->at, scanner_line_end(scanner));
    scanner->at = row.end;
    return row;
}

bool sees_header(Scanner scanner) {
    scanner.end =
        scanner.end - scanner.at > LONGEST_HEADER ? scanner.at + LONGEST_HEADER : scanner.end;
    const Scanner row = take_row(&scanner);
    if (scanner.at == scanner.end || holds(row, '=') || holds(row, '#'))
        return false;
    const Table table = read_header(row);
    return table.columns[0] && table.columns[1];
}

/* Blank, a comment, a spreadsheet's empty cells, or the rule under a Markdown header. */
static bool is_empty_row(Scanner row) {
    if (!scanner_peek(&row))
        return true;
    while (scanner_peek(&row) && strchr(",;|-:\"", *row.at))
        row.at++;
    return row.at == row.end;
}

static bool names_a_summary(Scanner cell) {
    return scanner_accept(&cell, "total") || scanner_accept(&cell, "totals") ||
           scanner_accept(&cell, "sum") || scanner_accept(&cell, "mean") ||
           scanner_accept(&cell, "average");
}

static bool read_cell(Table *table, Scanner cell, Number *value) {
    if (!scanner_peek(&cell))
        return scanner_fail(&cell, "an empty cell; expected a number in each of x and y, and z if "
                                   "there is such a column");
    const Scanner whole = cell;
    if (!scan_coordinate(&cell, true, value))
        return false;
    if (scanner_peek(&cell))
        return scanner_fail_at(&cell, whole.at, whole.end,
                               "is not one number; expected a cell such as -2.5");
    table->has_decimal_point |= holds(whole, '.');
    table->has_decimal_comma |= holds(whole, ',');
    return !table->has_decimal_point || !table->has_decimal_comma ||
           scanner_fail_at(&cell, whole.at, whole.end,
                           "has another decimal mark than the cells before it; expected one kind, "
                           "and none for thousands");
}

static bool read_row(Table *table, Scanner row, Tuple *tuple) {
    *tuple = (Tuple){.start = row.at, .end = row.at};
    Scanner cells[3] = {{0}};
    size_t width = 0;
    while (row.at) {
        const Scanner cell = take_cell(&row, table->separator);
        if (++width == 1 && names_a_summary(cell))
            return scanner_fail_at(&row, cell.at, cell.end,
                                   "is a summary of the rows; expected only points");
        for (size_t axis = 0; axis < 3; axis++)
            cells[axis] = table->columns[axis] == width ? cell : cells[axis];
    }
    if (width != table->width)
        return scanner_fail(&row, "the row has %zu cell%s; expected %zu, as in the header%s", width,
                            width == 1 ? "" : "s", table->width,
                            width > table->width ? ", and no decimal comma" : "");
    for (size_t axis = 0; axis < 3 && table->columns[axis]; axis++) {
        Number value = {0};
        if (!read_cell(table, cells[axis], &value))
            return false;
        tuple_set(tuple, axis, value);
    }
    return true;
}

bool read_table(Scanner *scanner, Tuples *tuples) {
    const Scanner header = take_row(scanner);
    Table table = read_header(header);
    if (table.repeats_a_name)
        return scanner_fail_at(scanner, header.at, header.end,
                               "names a coordinate twice; expected one point in each row");
    while (scanner->at < scanner->end) {
        scanner->at++;
        const Scanner row = take_row(scanner);
        Tuple tuple;
        if (row.end - row.at > 1 && row.at[0] == '#' && is_digit(row.at[1]))
            return scanner_fail_at(scanner, row.at, row.end,
                                   "may be a row or a comment; expected no #, or a space after it");
        if (!is_empty_row(row) &&
            !(read_row(&table, row, &tuple) && tuples_add(scanner, tuples, tuple)))
            return false;
    }
    return true;
}
