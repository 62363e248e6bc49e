/* Tables: rows under a header that names the columns x, y and perhaps z.
 *
 * The other columns may hold anything, so a table is cut into cells by its separator, and not into
 * tokens. What stands above the header is skipped, unless it looks like points or a statement. */
#include "scene/format/reader.h"

#include <math.h>
#include <string.h>

enum { LONGEST_HEADER = 4096, TITLE_LIMIT = 100 };
static const char SUMMARY[] = "is a summary, like a total; expected points, named by letters";

typedef struct {
    char separator;    /* a space stands for any number of them */
    size_t columns[3]; /* of x, y and z, from 1, or 0 */
    size_t width;
    bool has_index; /* its first column has no heading, as pandas and R print it */
    bool repeats_a_name, is_indented;
} Header;

typedef struct {
    Span text, cells[3], first;
    Span label; /* the first of the other cells that holds words, or one that says P */
    size_t width;
    int numbers; /* how many of x and y are */
} Row;

/* Goes to the start of the next line, and returns whether there is one. */
static bool take_line(Scanner *text) {
    text->at = scanner_line_end(text);
    return take(text, LINE_BREAKS) && text->at < text->end;
}

/* Takes a cell, without its quotes, and returns whether another follows in the row. */
static bool take_cell(Scanner *text, char separator, Span *cell) {
    take_all(text, separator == '\t' ? " " : " \t");
    Scanner inside = *text;
    const bool has_quotes = next_byte(text) == '"';
    for (bool is_quoted = false; text->at < text->end; text->at++) {
        if (!is_quoted && (*text->at == separator || is_line_break(*text->at)))
            break;
        is_quoted ^= has_quotes && *text->at == '"';
    }
    for (inside.end = text->at; inside.end > inside.at && inside.end[-1] == ' ';)
        inside.end--;
    const bool is_quoted =
        scanner_peek(&inside) == '"' && inside.end - inside.at > 1 && inside.end[-1] == '"';
    *cell = (Span){inside.at + is_quoted, inside.end - is_quoted};
    take_all(text, separator == ' ' ? " " : "");
    const bool has_more = text->at < text->end && !is_line_break(*text->at);
    text->at += has_more && separator != ' ';
    return has_more;
}

/* ---- Rows ---- */

static Row split_row(const Header *header, Scanner text) {
    Row row = {.text.start = text.at};
    for (bool has_more = true; has_more && row.width <= LONGEST_HEADER + 1;) {
        Span cell;
        has_more = take_cell(&text, header->separator, &cell);
        const bool is_number = scanner_sees_number(scanner_on(cell));
        row.first = ++row.width == 1 ? cell : row.first;
        size_t axis = 0;
        while (axis < 3 && header->columns[axis] != row.width)
            axis++;
        row.numbers += axis < 2 && is_number;
        if (axis < 3)
            row.cells[axis] = cell;
        else if (row.label.start ? span_is(cell, "p") : span_length(cell) && !is_number)
            row.label = cell;
    }
    row.text.end = text.at;
    return row;
}

/* A # starts a comment only in a row that is otherwise too long or too short. */
static Row read_row(const Header *header, Scanner text) {
    const Row row = split_row(header, text);
    text.end = memchr(text.at, '#', span_length(row.text));
    return row.width == header->width || !text.end ? row : split_row(header, text);
}

/* An index is words, or counts the rows, unless the header has left room for it. */
static bool fits(const Header *header, const Row *row, size_t place) {
    return row->width == header->width &&
           (!header->has_index || header->is_indented ||
            !scanner_sees_number(scanner_on(row->first)) ||
            span_is(row->first, phrase_of("%zu|%zu", place, place + 1).text));
}

/* Blank, a spreadsheet's empty cells, or Markdown's rule or fence. */
static bool is_empty_row(Scanner line) {
    while (scanner_peek(&line) && take_all(&line, ",;|-:\"`"))
        continue;
    return line.at == line.end || is_line_break(*line.at);
}

/* ---- The header ---- */

/* A unit may follow, as in "x (cm)". */
static int axis_of_heading(Scanner cell) {
    const int axis = axis_of(scanner_peek(&cell));
    cell.at += axis != NO_AXIS;
    const bool has_unit = scanner_accept(&cell, "(|[") && is_letter(scanner_peek(&cell));
    return has_unit || !scanner_peek(&cell) ? axis : NO_AXIS;
}

static Header split_header(Scanner line, bool has_index) {
    const char *separator = "\t;,| ";
    line.end = scanner_line_end(&line);
    Scanner after = line;
    scanner_peek(&after);
    while (separator[1] && !memchr(after.at, *separator, (size_t)(after.end - after.at)))
        separator++;
    Header header = {*separator, .width = has_index, .has_index = has_index,
                     .is_indented = next_byte(&line) == ' '};
    line.at = scanner_accept(&after, "#") ? after.at : line.at;
    for (bool has_more = true; has_more;) {
        Span cell;
        has_more = take_cell(&line, header.separator, &cell);
        header.width++;
        const int axis = axis_of_heading(scanner_on(cell));
        header.repeats_a_name |= axis != NO_AXIS && header.columns[axis];
        if (axis != NO_AXIS)
            header.columns[axis] = header.width;
    }
    return header;
}

/* Whether the first row below fits, with numbers for x and y. */
static bool fits_below(const Header *header, Scanner text) {
    while (take_line(&text) && is_empty_row(text))
        continue;
    const Row row = read_row(header, text);
    Scanner y = scanner_on(row.cells[1]);
    return fits(header, &row, 0) && row.numbers == 2 && take_token(&y).kind == TOKEN_NUMBER &&
           !scanner_sees(y, ")|]|}") && keyword_of_line(text, true) == NO_KEYWORD;
}

/* Among commas, one cell too many is more likely a decimal comma than an index. */
static Header read_header(Scanner text) {
    const Header indexed = split_header(text, true);
    const bool may_be = indexed.columns[1] && strchr(" \t", indexed.separator);
    return may_be && fits_below(&indexed, text) ? indexed : split_header(text, false);
}

/* "Exercise 3" and "Triangle corners" are titles, though they start with keywords. */
static bool is_title(Scanner line) {
    const Keyword keyword = keyword_of_line(line, true);
    Scanner rest = line;
    bool has_number = false;
    size_t count = 0;
    for (Token token, before = {0}; (token = take_token(&rest)).kind != TOKEN_END; before = token) {
        if (before.kind == TOKEN_OPEN && token.kind == TOKEN_NUMBER && !scanner_sees(rest, ")|]|}"))
            return false;
        has_number |= token.kind == TOKEN_NUMBER;
        count += token.kind != TOKEN_ASSIGNMENT;
    }
    if (keyword <= PROBE)
        return !has_number && count > 1;
    return keyword == NO_KEYWORD ? !starts_like_geometry(line)
                                 : keyword > TITLE && scanner_peek(&line) < 'a';
}

const char *find_header(Scanner text, bool may_have_titles) {
    const char *unfit = NULL; /* read as a header if there is no better, to say what is wrong */
    size_t titles = 0;
    do {
        const Scanner line = scanner_between(&text, text.at, scanner_line_end(&text));
        if (is_empty_row(line))
            continue;
        const size_t length = (size_t)(line.end - line.at);
        const bool is_comment = !scanner_peek((Scanner[]){line});
        const bool is_plain = length < LONGEST_HEADER && !memchr(line.at, '=', length);
        const Header header = is_plain ? read_header(text) : (Header){0};
        const bool has_axes = header.columns[0] && header.columns[1];
        const bool is_prose =
            is_comment || (may_have_titles && header.separator == ' ' && header.width > 4);
        if (has_axes && fits_below(&header, text))
            return text.at;
        if (has_axes && !unfit && !is_prose && line.end < text.end &&
            keyword_of_line(line, true) == NO_KEYWORD)
            unfit = text.at;
        if (!is_comment && !(may_have_titles && titles++ < TITLE_LIMIT &&
                             (is_plain ? is_title(line) : scanner_sees(line, "sep=|\"sep="))))
            break;
    } while (take_line(&text));
    return unfit;
}

/* ---- The points ---- */

static bool read_cell(Scanner *scanner, Span text, Marks *marks, Number *value) {
    Scanner cell = scanner_between(scanner, text.start, text.end);
    if (cell.at == cell.end)
        return scanner_fail(scanner, "an empty cell; expected a number for each coordinate");
    if (!scanner_peek(&cell))
        return scanner_fail_at(scanner, text, "may be a row or a comment; expected no # here");
    /* A comment may follow the last number. */
    return scan_marked_number(&cell, marks, value) && scanner_go_to(scanner, cell) &&
           (!scanner_peek(&cell) ||
            scanner_fail_at(scanner, text, "is not one number; expected a cell such as -2.5"));
}

static bool add_row(Scanner *scanner, const Header *header, Row row, Marks *marks, Tuples *tuples) {
    if (span_is(row.first, "total|totals|sum|mean|average"))
        return scanner_fail_at(scanner, row.first, SUMMARY);
    if (!fits(header, &row, tuples->count))
        return scanner_fail(scanner, "the row has %zu cell%s; expected %zu, as in the header%s",
                            row.width, row.width == 1 ? "" : "s",
                            header->width - (row.width == header->width),
                            row.width > header->width ? ", and no decimal comma" : "");
    Tuple tuple = {.text = row.text, .name = row.label};
    for (size_t axis = 0; axis < 3 && header->columns[axis]; axis++)
        if (!read_cell(scanner, row.cells[axis], marks, add_coordinate(&tuple, axis)))
            return false;
    if (row.cells[tuple.count - 1].end != row.text.end)
        scanner->at = row.text.end;
    return tuples_add(scanner, tuples, tuple);
}

/* Whether the last row is labelled with a word, in any language, and holds the columns' sums. A
 * spreadsheet rounds them. */
static bool is_total(const Tuple *first, const Tuple *last) {
    for (int axis = 0; axis < 3; axis++) {
        double sum = 0, size = 0;
        for (const Tuple *tuple = first; tuple < last; tuple++) {
            sum += vector_at(tuple->point, axis).nearest;
            size += fabs(vector_at(tuple->point, axis).nearest);
        }
        if (fabs(sum - vector_at(last->point, axis).nearest) > 1e-9 * size)
            return false;
    }
    return last->name.start && (!is_letter_name(last->name) || !is_ascii(*last->name.start));
}

bool read_table(Scanner *scanner, Tuples *tuples) {
    Scanner text = *scanner;
    const Header header = read_header(text);
    Marks marks = {0};
    scanner->at = scanner_line_end(scanner);
    if (header.repeats_a_name)
        return scanner_fail_at(scanner, (Span){text.at, scanner->at},
                               "names a coordinate twice; expected one point in each row");
    while (take_line(&text)) {
        if (is_empty_row(text)) {
            if (!scanner_at_line_end((Scanner[]){text}))
                keep_comments(scanner, scanner_line_end(&text));
            continue;
        }
        const Row row = split_row(&header, text);
        const int numbers = row.width == header.width ? row.numbers : 0;
        if (!numbers && !scanner_peek((Scanner[]){text}))
            continue;
        if (keyword_of_line(text, true) != NO_KEYWORD && (numbers < 2 || header.separator == ' '))
            break;
        keep_comments(scanner, text.at);
        if (!add_row(scanner, &header, read_row(&header, text), &marks, tuples))
            return false;
        text.at = scanner->at;
    }
    if (tuples->count > 2 && is_total(tuples->items, &tuples->items[tuples->count - 1]))
        return scanner_fail_at(scanner, tuples->items[tuples->count - 1].name, SUMMARY);
    /* Where semicolons separate, a point is often for thousands. */
    return (marks.mark == '.' && header.separator != ';') || check_marks_settled(scanner, &marks);
}
