/* Tables: rows under a header that names the columns x, y and perhaps z.
 *
 * The other columns may hold anything, so a table is cut into cells by its separator, and not into
 * tokens. What stands above the header is skipped, unless it looks like points or a statement. */
#include "scene/format/reader.h"

#include <math.h>
#include <string.h>

enum { LONGEST_HEADER = 4096, TITLE_LIMIT = 100 };

typedef struct {
    char separator;    /* a space stands for any number of them */
    size_t columns[3]; /* of x, y and z, from 1, or 0 */
    size_t width;
    bool repeats_a_name, is_indented;
} Header;

typedef struct {
    Scanner cells[3], first;
    Span label; /* the first of the other cells that holds words, or one that says P */
    size_t width;
    const char *end;
} Row;

static bool holds(Scanner text, char character) {
    return memchr(text.at, character, (size_t)(text.end - text.at)) != NULL;
}

static Scanner line_of(Scanner text) {
    text.end = scanner_line_end(&text);
    return text;
}

/* Goes to the start of the next line, and returns whether there is one. */
static bool take_line(Scanner *text) {
    text->at = scanner_line_end(text);
    text->at += text->end - text->at > 1 && text->at[0] == '\r' && text->at[1] == '\n';
    return text->at < text->end && ++text->at < text->end;
}

/* Takes a cell, without its quotes, and returns whether another follows in the row. */
static bool take_cell(Scanner *text, char separator, Scanner *cell) {
    while (text->at < text->end && (*text->at == ' ' || (*text->at == '\t' && separator != '\t')))
        text->at++;
    *cell = *text;
    const bool has_quotes = text->at < text->end && *text->at == '"';
    for (bool is_quoted = false; text->at < text->end && (is_quoted || (*text->at != separator &&
                                                                        !is_line_break(*text->at)));
         text->at++)
        is_quoted ^= has_quotes && *text->at == '"';
    for (cell->end = text->at; cell->end > cell->at && cell->end[-1] == ' ';)
        cell->end--;
    if (scanner_peek(cell) == '"' && cell->end - cell->at > 1 && cell->end[-1] == '"')
        *cell = scanner_between(cell, cell->at + 1, cell->end - 1);
    while (separator == ' ' && text->at < text->end && *text->at == ' ')
        text->at++;
    const bool has_more = text->at < text->end && !is_line_break(*text->at);
    text->at += has_more && separator != ' ';
    return has_more;
}

/* ---- The header ---- */

/* A unit may follow, as in "x (cm)". */
static int axis_of_heading(Scanner cell) {
    const int axis = axis_of(scanner_peek(&cell));
    cell.at += axis != NO_AXIS;
    const bool has_unit = (scanner_accept(&cell, "(") || scanner_accept(&cell, "[")) &&
                          is_letter(scanner_peek(&cell));
    return has_unit || !scanner_peek(&cell) ? axis : NO_AXIS;
}

static Header read_header(Scanner line) {
    const char *separator = "\t;,| ";
    Scanner after = line;
    scanner_peek(&after);
    while (separator[1] && !holds(after, *separator))
        separator++;
    Header header = {.separator = *separator, .is_indented = line.at < line.end && *line.at == ' '};
    line.at = scanner_accept(&after, "#") ? after.at : line.at;
    for (bool has_more = true; has_more;) {
        Scanner cell;
        has_more = take_cell(&line, header.separator, &cell);
        header.width++;
        const int axis = axis_of_heading(cell);
        header.repeats_a_name |= axis != NO_AXIS && header.columns[axis];
        if (axis != NO_AXIS)
            header.columns[axis] = header.width;
    }
    return header;
}

/* ---- Rows ---- */

/* With an `index` of 1, the row has a first cell that the header does not name. */
static Row split_row(const Header *header, Scanner text, size_t index) {
    const Scanner none = scanner_between(&text, text.at, text.at);
    Row row = {.cells = {none, none, none}};
    for (bool has_more = true; has_more;) {
        Scanner cell;
        has_more = take_cell(&text, header->separator, &cell);
        row.first = ++row.width == 1 ? cell : row.first;
        size_t axis = 0;
        while (axis < 3 && (!header->columns[axis] || header->columns[axis] + index != row.width))
            axis++;
        if (axis < 3)
            row.cells[axis] = cell;
        else if (row.label.start ? SPAN_IS(((Span){cell.at, cell.end}), "p")
                                 : cell.at < cell.end && !scanner_sees_number(&cell))
            row.label = (Span){cell.at, cell.end};
    }
    row.end = text.at;
    return row;
}

/* A # starts a comment only in a row that is otherwise too long or too short. */
static Row read_row(const Header *header, Scanner text, size_t index) {
    const Row row = split_row(header, text, index);
    const char *comment = memchr(text.at, '#', (size_t)(row.end - text.at));
    text.end = comment;
    return row.width == header->width + index || !comment ? row : split_row(header, text, index);
}

static int count_numbers(Row row) {
    return scanner_sees_number(&row.cells[0]) + scanner_sees_number(&row.cells[1]);
}

/* Blank, a spreadsheet's empty cells, or Markdown's rule or fence. */
static bool is_empty_row(Scanner line) {
    while (scanner_sees_one_of(&line, ",;|-:\"`"))
        line.at++;
    return line.at == line.end || is_line_break(*line.at);
}

/* pandas and R print an index before each row, and no heading for it. Among commas, one cell too
 * many is more likely a decimal comma. */
static bool has_index(const Header *header, Scanner text, size_t count) {
    Row row = read_row(header, text, 1);
    return row.width == header->width + 1 && strchr(" \t", header->separator) &&
           count_numbers(row) == 2 &&
           (header->is_indented || !scanner_sees_number(&row.first) ||
            SPAN_IS(((Span){row.first.at, row.first.end}), phrase_of("%zu", count).text,
                    phrase_of("%zu", count + 1).text));
}

/* Whether the first row below has the header's width, and numbers for x and y. */
static bool fits_below(const Header *header, Scanner text) {
    while (take_line(&text) && is_empty_row(text))
        continue;
    const size_t index = has_index(header, text, 0);
    const Row row = read_row(header, text, index);
    Scanner y = row.cells[1];
    return row.width == header->width + index && count_numbers(row) == 2 &&
           take_token(&y).kind == TOKEN_NUMBER && !scanner_sees_one_of(&y, ")]}") &&
           keyword_of_line(text, true) == NO_KEYWORD;
}

/* ---- Finding and reading a table ---- */

/* "Exercise 3" and "Triangle corners" are titles, though they start with keywords. */
static bool is_title(Scanner line) {
    const Keyword keyword = keyword_of_line(line, true);
    Scanner rest = line;
    if (holds(line, '=') || line.end - line.at > LONGEST_HEADER)
        return scanner_accept(&rest, "sep=") || scanner_accept(&rest, "\"sep=");
    bool has_number = false, has_pair = false;
    size_t count = 0;
    for (Token token, before = {0}; (token = take_token(&rest)).kind != TOKEN_END; before = token) {
        has_number |= token.kind == TOKEN_NUMBER;
        has_pair |= before.kind == TOKEN_OPEN && token.kind == TOKEN_NUMBER &&
                    !scanner_sees_one_of(&rest, ")]}");
        count += token.kind != TOKEN_ASSIGNMENT;
    }
    if (has_pair || starts_like_geometry(line))
        return false;
    return keyword <= PROBE
               ? !has_number && count > 1
               : keyword == NO_KEYWORD || (keyword > TITLE && scanner_peek(&line) < 'a');
}

const char *find_header(Scanner text, bool may_have_titles) {
    const char *unfit = NULL; /* read as a header if there is no better, to say what is wrong */
    size_t titles = 0;
    do {
        Scanner line = line_of(text);
        if (is_empty_row(line))
            continue;
        const bool is_comment = !scanner_peek((Scanner[]){line});
        const bool is_short = line.end - line.at < LONGEST_HEADER && !holds(line, '=');
        const Header header = is_short ? read_header(line) : (Header){0};
        if (header.columns[0] && header.columns[1]) {
            if (fits_below(&header, text))
                return text.at;
            if (!unfit && !is_comment && keyword_of_line(line, true) == NO_KEYWORD &&
                (header.separator != ' ' || header.width <= 4 || !may_have_titles) &&
                line.end < text.end)
                unfit = text.at;
        }
        if (!is_comment && !(may_have_titles && titles++ < TITLE_LIMIT && is_title(line)))
            break;
    } while (take_line(&text));
    return unfit;
}

static bool read_cells(const Header *header, Row *row, Marks *marks, Tuple *tuple) {
    for (size_t axis = 0; axis < 3 && header->columns[axis]; axis++) {
        Scanner *cell = &row->cells[axis];
        const Scanner whole = *cell;
        Number value = {0};
        if (cell->at == cell->end)
            return scanner_fail(cell, "an empty cell; expected a number in each of x and y, and z "
                                      "if there is such a column");
        if (!scanner_peek(cell))
            return scanner_fail_at(cell, whole.at, whole.end,
                                   "may be a row or a comment; expected no #, or no such line");
        if (!scan_marked_number(cell, marks, &value))
            return false;
        if (scanner_peek(cell))
            return scanner_fail_at(cell, whole.at, whole.end,
                                   "is not one number; expected a cell such as -2.5");
        tuple_set(tuple, axis, value);
    }
    return true;
}

/* Whether the last row is labelled with a word, in any language, and holds the columns' sums. A
 * spreadsheet rounds them. */
static bool ends_with_total(const Tuples *tuples) {
    const Tuple *last = &tuples->items[tuples->count - 1];
    bool is_total =
        last->name.start && (!is_letter_name(last->name) || !is_ascii(*last->name.start));
    for (int axis = 0; is_total && axis < 3; axis++) {
        double sum = 0, size = 0;
        for (const Tuple *tuple = tuples->items; tuple < last; tuple++) {
            sum += vector_at(tuple->point, axis).nearest;
            size += fabs(vector_at(tuple->point, axis).nearest);
        }
        is_total = fabs(sum - vector_at(last->point, axis).nearest) <= 1e-9 * size;
    }
    return is_total;
}

bool read_table(Scanner *scanner, Tuples *tuples) {
    Scanner text = *scanner;
    const Header header = read_header(line_of(text));
    if (header.repeats_a_name)
        return scanner_fail_at(scanner, text.at, scanner_line_end(&text),
                               "names a coordinate twice; expected one point in each row");
    Marks marks = {0};
    scanner->at = scanner_line_end(scanner);
    for (size_t index = 0; take_line(&text);) {
        if (is_empty_row(text)) {
            if (!scanner_at_line_end((Scanner[]){text}))
                keep_comments(scanner, scanner_line_end(&text));
            continue;
        }
        const bool is_indexed =
            (index || !tuples->count) && has_index(&header, text, tuples->count);
        index = tuples->count ? index : is_indexed;
        Row row = split_row(&header, text, index);
        const bool is_point = row.width == header.width + index && count_numbers(row) > 0;
        if (!is_point && !scanner_peek((Scanner[]){text}))
            continue;
        if (keyword_of_line(text, true) != NO_KEYWORD &&
            (!is_point || count_numbers(row) < 2 || header.separator == ' '))
            break;
        keep_comments(scanner, text.at);
        row = read_row(&header, text, index);
        Tuple tuple = {.text = {text.at, row.end}, .name = row.label, .keyword = NO_KEYWORD};
        if (SPAN_IS(((Span){row.first.at, row.first.end}), "total", "totals", "sum", "mean",
                    "average"))
            return scanner_fail_at(scanner, row.first.at, row.first.end,
                                   "is a summary of the rows; expected only points");
        if (row.width != header.width + index || index != is_indexed)
            return scanner_fail(scanner, "the row has %zu cell%s; expected %zu, as in the header%s",
                                row.width, row.width == 1 ? "" : "s",
                                header.width + (index && row.width != header.width + 1),
                                row.width > header.width ? ", and no decimal comma" : "");
        if (!read_cells(&header, &row, &marks, &tuple) || !tuples_add(scanner, tuples, tuple))
            return false;
        /* A comment may follow the last number. */
        const Scanner *last = &row.cells[header.columns[2] ? 2 : 1];
        text.at = row.end;
        scanner->at = last->end == row.end ? last->at : row.end;
    }
    if (tuples->count > 2 && ends_with_total(tuples))
        return scanner_fail_at(scanner, tuples->items[tuples->count - 1].text.start, scanner->at,
                               "holds the sums of the columns, like a total; expected only points, "
                               "or a letter as this one's name");
    /* Where semicolons separate, a point is often for thousands. */
    return (marks.mark == '.' && header.separator != ';') || check_marks_settled(scanner, &marks);
}
