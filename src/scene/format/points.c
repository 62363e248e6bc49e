/* The reader's second stage: a list of points, in whatever notation it was typed or pasted.
 *
 * A pair of brackets holds either more brackets or a run: numbers with only separators between
 * them. A run is read first, noting each separator, and is then grouped into points by the pattern
 * of those separators, so that `0 0, 4 0` and `0,0 4,0` are both two points. Text under a header
 * such as `x;y` is a table, and is read by columns instead.
 *
 * Whatever could mean two things, such as (1,5 2,5), is refused with both meanings named, because
 * a wrong guess would give a confident answer about the wrong shape. This stage does not know which
 * statement the points are for. ../README.md has the rules. */
#include "scene/format/reader.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Tuples ---- */

static bool tuples_add(Scanner *scanner, Tuples *tuples, Tuple tuple) {
    if (tuples->count == SCENE_POINT_LIMIT)
        return fail_too_many_points(scanner);
    tuples->items =
        memory_reserve(tuples->items, &tuples->capacity, tuples->count + 1, sizeof(Tuple));
    tuples->items[tuples->count++] = tuple;
    return true;
}

static void tuple_set(Tuple *tuple, size_t axis, Number value) {
    Number *const coordinates[] = {&tuple->point.x, &tuple->point.y, &tuple->point.z};
    if (axis < COUNT_OF(coordinates))
        *coordinates[axis] = value;
    tuple->count++;
}

bool fail_too_many_points(Scanner *scanner) {
    _Static_assert(SCENE_POINT_LIMIT == 100000, "the message names the limit");
    return scanner_fail(scanner, "too many points; expected at most the limit of 100,000");
}

/* ---- Reading a run ---- */

/* What separates two numbers. Where there are several things, the later kind in this list wins. */
typedef enum { GAP_SPACE, GAP_TAB, GAP_LINE, GAP_COMMA, GAP_SEMICOLON, GAP_BAR } Gap;

/* One number of a run. */
typedef struct {
    Number value;
    const char *start, *end;
    Gap gap;         /* before it */
    bool starts_row; /* it is the first on its line, or follows a point's name */
    int axis;        /* from a name such as x =, or NO_AXIS */
} Entry;

typedef struct {
    char bracket;      /* the one that opens it, or '\0' */
    bool is_one_point; /* its statement takes only one point */
    Entry *numbers;    /* for the owner to free */
    size_t count, capacity;
    bool has_names;
} Run;

/* Quotes the row of numbers[index], and returns false. */
static bool run_fail(Scanner *scanner, const Run *run, size_t index, const char *fault) {
    size_t first = index, last = index;
    while (!run->numbers[first].starts_row && index - first < 4)
        first--;
    while (last + 1 < run->count && !run->numbers[last + 1].starts_row)
        last++;
    return scanner_fail_at(scanner, run->numbers[first].start, run->numbers[last].end, fault);
}

/* Until its decimal commas are known, a point in space may look like six numbers. */
enum { MOST_NUMBERS = 6 * SCENE_POINT_LIMIT };

static bool at_end_of_run(Scanner *scanner) {
    return !scanner_peek(scanner) || strchr(")]}", *scanner->at);
}

static Gap gap_of_mark(char mark) {
    return mark == ','   ? GAP_COMMA
           : mark == ';' ? GAP_SEMICOLON
           : mark == '|' ? GAP_BAR
                         : GAP_SPACE;
}

/* Reads the separator before a number. A spreadsheet's empty cells may leave several at the end of
 * a row. Anywhere else, two in a row mean that a number is missing. */
static bool read_gap(Scanner *scanner, Entry *next) {
    const char *start = scanner->at;
    scanner_peek(scanner);
    next->gap = memchr(start, '\t', (size_t)(scanner->at - start)) ? GAP_TAB : GAP_SPACE;
    const char *extra_mark = NULL;
    for (bool has_mark = false;; has_mark = true, scanner->at++) {
        if (scanner_skip_lines(scanner)) {
            next->starts_row = true;
            next->gap = next->gap < GAP_LINE ? GAP_LINE : next->gap;
            has_mark = false;
            extra_mark = NULL;
        }
        const Gap mark = gap_of_mark(scanner_peek(scanner));
        if (mark == GAP_SPACE)
            break;
        next->gap = mark;
        extra_mark = has_mark ? scanner->at : NULL;
    }
    if (!extra_mark || at_end_of_run(scanner))
        return true;
    scanner->at = extra_mark;
    return scanner_expected(scanner, "a number between two separators");
}

/* As in "- 2". */
static bool sees_lone_sign(Scanner scanner) {
    if (!scanner_take_sign(&scanner))
        return false;
    const char *end_of_sign = scanner.at;
    scanner_peek(&scanner);
    return scanner.at != end_of_sign;
}

/* Refuses arithmetic and anything stuck to the number: 3-1, 3 - 1, 2*4, 1.2.3, 5cm. */
static bool check_after_number(Scanner *scanner, const Entry *number) {
    Scanner after = *scanner;
    const char next = scanner_peek(&after);
    const bool touches = after.at == number->end;
    if (next &&
        (strchr("*/^", next) || sees_lone_sign(after) || (touches && scanner_take_sign(&after))))
        return scanner_fail_at(scanner, number->start, scanner_line_end(scanner),
                               "has arithmetic; expected numbers, or fractions such as 1/3");
    return !touches || !next || strchr(",;|)]}\r\n", next) ||
           fail_unknown(scanner, "a separator, such as a comma, after the number");
}

/* A name starts a row. In the middle of a line it needs its = or colon, or the commands of an SVG
 * path would pass for names. */
static bool read_names(Scanner *scanner, Run *run, Entry *next) {
    Scanner named = *scanner;
    if (!skip_name(&named))
        return false;
    const size_t length = (size_t)(named.at - scanner->at);
    const bool is_assigned = memchr(scanner->at, '=', length) || memchr(scanner->at, ':', length);
    if (length > 0 && (is_assigned ? !run->bracket : next->starts_row && !run->bracket)) {
        *scanner = named;
        next->starts_row = run->has_names = true;
        scanner->at += gap_of_mark(scanner_peek(scanner)) != GAP_SPACE;
    }
    next->axis = take_axis_name(scanner);
    return true;
}

static bool sees_word_for_number(Scanner scanner) {
    return scanner_accept(&scanner, "nan") || scanner_accept(&scanner, "inf") ||
           scanner_accept(&scanner, "infinity");
}

static bool read_number(Scanner *scanner, const Run *run, bool has_decimal_commas, Entry *next) {
    const char first = scanner_peek(scanner);
    next->start = scanner->at;
    const bool is_quoted = take_quote_before_number(scanner);
    if (!is_quoted && (is_letter(first) || first == '"') && !sees_word_for_number(*scanner))
        return fail_unknown(scanner, "a number such as -2.5");
    if (next->starts_row && !run->bracket && !run->is_one_point && sees_lone_sign(*scanner))
        return scanner_fail_at(
            scanner, scanner->at, scanner_line_end(scanner),
            "starts with a bullet, or a sign; expected a sign to touch its number");
    if (!scan_coordinate(scanner, has_decimal_commas, &next->value))
        return false;
    if (is_quoted && !scanner_accept(scanner, "\""))
        return scanner_expected(scanner, "one number in the quotes, with no comma");
    next->end = scanner->at;
    return check_after_number(scanner, next);
}

static bool read_numbers(Scanner *scanner, Run *run, bool has_decimal_commas) {
    Entry next = {.starts_row = true};
    run->count = 0;
    run->has_names = false;
    do {
        if (run->count == MOST_NUMBERS)
            return fail_too_many_points(scanner);
        if (!read_names(scanner, run, &next) ||
            !read_number(scanner, run, has_decimal_commas, &next))
            return false;
        run->numbers = memory_reserve(run->numbers, &run->capacity, run->count + 1, sizeof next);
        run->numbers[run->count++] = next;
        next = (Entry){0};
        if (!read_gap(scanner, &next))
            return false;
    } while (!at_end_of_run(scanner));
    return true;
}

/* Whether only a comma between two digits separates numbers[index] from the one before. */
static bool run_has_tight_comma(const Run *run, size_t index) {
    const Entry *number = &run->numbers[index];
    return index > 0 && number->gap == GAP_COMMA && number[-1].end + 1 == number->start &&
           is_digit(number[-1].end[-1]) && is_digit(*number->start);
}

/* If tabs, or semicolons in round brackets, separate the numbers, a comma is a decimal mark. */
static bool has_decimal_commas(const Run *run) {
    const bool is_round = run->bracket == '(' || (!run->bracket && run->is_one_point);
    bool has_comma = false, has_other_separator = false;
    for (size_t i = 1; i < run->count; i++) {
        const Gap gap = run->numbers[i].gap;
        has_comma |= run_has_tight_comma(run, i);
        has_other_separator |= gap == GAP_TAB || (is_round && gap >= GAP_SEMICOLON);
    }
    return has_comma && has_other_separator;
}

/* Reads up to a closing bracket or the end. If the commas turn out to be decimal commas, the run is
 * read a second time. */
static bool read_run(Scanner *scanner, Run *run) {
    const Scanner start = *scanner;
    if (!read_numbers(scanner, run, false))
        return false;
    if (!has_decimal_commas(run))
        return true;
    for (size_t i = 0; i < run->count; i++) {
        const Entry *number = &run->numbers[i];
        if (memchr(number->start, '.', (size_t)(number->end - number->start)))
            return run_fail(scanner, run, i,
                            "has a point where others have a decimal comma; expected one kind of "
                            "decimal mark, and none for thousands");
    }
    *scanner = start;
    return read_numbers(scanner, run, true);
}

/* ---- Grouping a run into points ---- */

static bool add_point(Scanner *scanner, const Entry *first, size_t count, Tuples *tuples) {
    Tuple tuple = {.start = first->start, .end = first[count - 1].end};
    for (size_t i = 0; i < count; i++)
        tuple_set(&tuple, first[i].axis == NO_AXIS ? i : (size_t)first[i].axis, first[i].value);
    return tuples_add(scanner, tuples, tuple);
}

static bool has_named_number(const Run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (run->numbers[i].axis != NO_AXIS)
            return true;
    return false;
}

/* As in x: 1, y: 2, x: 3, y: 4. A new point starts where a name is repeated. */
static bool group_by_names(Scanner *scanner, const Run *run, Tuples *tuples) {
    enum { X_AND_Y = 3 };
    for (size_t first = 0, end = 0; first < run->count; first = end) {
        unsigned seen = 0;
        for (; end < run->count; end++) {
            const int axis = run->numbers[end].axis;
            if (axis == NO_AXIS)
                return run_fail(scanner, run, end,
                                "has a number with no name, or a decimal comma; expected x, y or z "
                                "before each number");
            if (seen & 1u << axis)
                break;
            seen |= 1u << axis;
        }
        if ((seen & X_AND_Y) != X_AND_Y)
            return run_fail(scanner, run, first, "lacks a coordinate; expected both x and y");
        if (!add_point(scanner, &run->numbers[first], end - first, tuples))
            return false;
    }
    return true;
}

static bool has_one_separator(const Run *run) {
    for (size_t i = 2; i < run->count; i++)
        if (run->numbers[i].gap != run->numbers[1].gap)
            return false;
    return true;
}

/* The first number whose separator differs from the one before it in its row, or 0. */
static size_t find_mixed_row(const Run *run) {
    for (size_t i = 2; i < run->count; i++) {
        const Entry *number = &run->numbers[i];
        if (!number->starts_row && !number[-1].starts_row && number->gap != number[-1].gap)
            return i;
    }
    return 0;
}

/* Three columns, of which the first counts up by one, may be row numbers and 2D points. */
static bool is_numbered(const Tuple *rows, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (rows[i].count != 3 || !number_is_whole(rows[i].point.x) ||
            rows[i].point.x.nearest != rows[0].point.x.nearest + (double)i)
            return false;
    return count > 1;
}

static bool group_by_rows(Scanner *scanner, const Run *run, Tuples *tuples) {
    const size_t before = tuples->count;
    for (size_t first = 0, end = 1; first < run->count; first = end++) {
        while (end < run->count && !run->numbers[end].starts_row)
            end++;
        if (!add_point(scanner, &run->numbers[first], end - first, tuples))
            return false;
    }
    return run->has_names || !is_numbered(tuples->items + before, tuples->count - before) ||
           run_fail(scanner, run, 0,
                    "and the rows below may have row numbers, or 3D points; expected a header "
                    "above them, such as id,x,y or x,y,z");
}

/* WKT's 0 0, 4 0, SVG's 0,0 4,0, and a matrix's [0 0; 4 0]. */
static bool is_list_notation(const Run *run, Gap within, Gap between) {
    if (between == GAP_SEMICOLON)
        return run->bracket != '(' && (within == GAP_SPACE || within == GAP_COMMA);
    return (within == GAP_SPACE && between == GAP_COMMA) ||
           (within == GAP_COMMA && between == GAP_SPACE && !run->bracket);
}

/* The numbers in each point, if one separator is within points and another between them, or 0. */
static size_t find_point_size(const Run *run) {
    const Entry *numbers = run->numbers;
    const size_t size = numbers[2].gap == numbers[1].gap ? 3 : 2;
    if (run->has_names || run->count % size != 0 ||
        !is_list_notation(run, numbers[1].gap, numbers[size].gap))
        return 0;
    for (size_t i = 1; i < run->count; i++)
        if (numbers[i].gap != numbers[i % size ? 1 : size].gap ||
            (numbers[size].gap == GAP_SEMICOLON && run_has_tight_comma(run, i)))
            return 0;
    return size;
}

static bool fail_mixed(Scanner *scanner, const Run *run, size_t index) {
    const bool has_comma = run_has_tight_comma(run, index) || run_has_tight_comma(run, index - 1);
    const Gap gap = run->numbers[index - run_has_tight_comma(run, index)].gap;
    if (has_comma && gap == GAP_SEMICOLON)
        return run_fail(scanner, run, index,
                        "may be rows of a matrix, or decimal commas; expected brackets round each "
                        "point, or a header such as x;y");
    if (has_comma && gap == GAP_SPACE && run->count == 4)
        return run_fail(
            scanner, run, index,
            "has a decimal comma, or four numbers; expected a point such as (1.5, 2.5)");
    return run_fail(scanner, run, index,
                    has_comma
                        ? "has mixed separators, or a decimal comma; expected one kind of "
                          "separator in a point, and decimal points"
                        : "has mixed separators; expected one kind in a point, as in (1000, 2.5)");
}

static size_t count_digits(const char *at, const char *end) {
    size_t count = 0;
    while (at + count < end && is_digit(at[count]))
        count++;
    return count;
}

/* A space may also stand inside a number: 1 000, or 1 1/2. */
static bool check_spaces(Scanner *scanner, const Run *run) {
    for (size_t i = 1; i < run->count; i++) {
        const Entry *number = &run->numbers[i], *before = number - 1;
        if (number->gap != GAP_SPACE || number->starts_row || number->axis != NO_AXIS ||
            memchr(before->start, '.', (size_t)(before->end - before->start)))
            continue;
        const size_t digits = count_digits(number->start, number->end);
        if (digits == 3 && (*number->start == '0' || *before->end != ' '))
            return run_fail(scanner, run, i,
                            "may have a space for thousands; expected none inside a number");
        if (run->count > 2 && digits > 0 && number->start + digits < number->end &&
            number->start[digits] == '/' && number->value.nearest < 1 &&
            fabs(before->value.nearest) >= 1)
            return run_fail(scanner, run, i,
                            "may have a mixed number; expected a fraction such as 3/2, or commas");
    }
    return true;
}

/* Adds the run's points, or says what makes them ambiguous. */
static bool group_run(Scanner *scanner, const Run *run, Tuples *tuples) {
    if (has_named_number(run))
        return group_by_names(scanner, run, tuples);
    const size_t mixed = find_mixed_row(run);
    /* JSON is often printed with one number to a line. */
    const bool is_one_point = run->bracket && run->count <= 3 && has_one_separator(run);
    const size_t size = is_one_point ? run->count : mixed ? find_point_size(run) : 0;
    if (mixed && !size)
        return fail_mixed(scanner, run, mixed);
    if (!check_spaces(scanner, run))
        return false;
    if (!size)
        return group_by_rows(scanner, run, tuples);
    for (size_t first = 0; first < run->count; first += size)
        if (!add_point(scanner, &run->numbers[first], size, tuples))
            return false;
    return true;
}

/* ---- Tables ---- */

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

/* Returns the next cell, without its quotes. After the last cell, the row's `at` is NULL. */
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

static bool read_table(Scanner *scanner, Tuples *tuples) {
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

/* ---- Brackets ---- */

static const char OPENING[] = "([{", CLOSING[] = ")]}";

typedef struct {
    const char *start; /* its opening bracket */
    size_t first;      /* the index of its first point */
} Level;

typedef struct {
    Scanner *scanner;
    Tuples *tuples;
    Run run;
    Level levels[BRACKET_LIMIT]; /* the brackets that are open */
    size_t depth;
    bool is_complete; /* brackets have closed round several points, which must be all of them */
} List;

static bool fail_second_list(Scanner *scanner) {
    return scanner_fail(scanner, "a second list of points, such as a hole or another polygon; "
                                 "expected one outline");
}

/* Takes all the brackets, with their names, that open before the next number. */
static bool open_brackets(List *list) {
    Scanner *scanner = list->scanner;
    for (;;) {
        scanner_skip_lines(scanner);
        Scanner after = *scanner;
        if (!skip_name(&after))
            return false;
        scanner_skip_lines(&after);
        if (!scanner_sees_one_of(&after, OPENING))
            return true;
        if (list->depth == BRACKET_LIMIT)
            return scanner_fail(scanner, "too many brackets; expected at most %d deep",
                                BRACKET_LIMIT);
        list->levels[list->depth++] = (Level){after.at, list->tuples->count};
        scanner->at = after.at + 1;
    }
}

static bool close_bracket(List *list) {
    Scanner *scanner = list->scanner;
    const Level level = list->levels[--list->depth];
    const char closing[] = {CLOSING[strchr(OPENING, *level.start) - OPENING], '\0'};
    if (!scanner_accept(scanner, closing))
        return scanner_expected(scanner, *closing == ')'   ? "a closing bracket, )"
                                         : *closing == ']' ? "a closing bracket, ]"
                                                           : "a closing bracket, }");
    Tuple *first = &list->tuples->items[level.first];
    if (list->tuples->count - level.first > 1) {
        list->is_complete = true;
        return level.first == 0 || fail_second_list(scanner);
    }
    first->start = level.start;
    first->end = scanner->at;
    return true;
}

/* Takes all the brackets that close here, and the comma or semicolon after each. */
static bool close_brackets(List *list) {
    Scanner *scanner = list->scanner;
    while (list->depth > 0 && (!scanner_peek(scanner) || scanner_sees_one_of(scanner, CLOSING))) {
        if (!close_bracket(list))
            return false;
        scanner_skip_lines(scanner);
        scanner->at += scanner_sees_one_of(scanner, ",;");
        scanner_skip_lines(scanner);
    }
    return !scanner_sees_one_of(scanner, CLOSING) ||
           scanner_expected(scanner, "no more closing brackets");
}

static bool read_runs(List *list) {
    Scanner *scanner = list->scanner;
    while (scanner_peek(scanner)) {
        const size_t depth = list->depth;
        if (!open_brackets(list))
            return false;
        if (list->tuples->count > 0 && list->depth == depth)
            return fail_unknown(scanner, "a point in brackets, like the one before it");
        if (list->is_complete)
            return fail_second_list(scanner);
        list->run.bracket = (char)(list->depth ? *list->levels[list->depth - 1].start : '\0');
        if (!read_run(scanner, &list->run) || !group_run(scanner, &list->run, list->tuples) ||
            !close_brackets(list))
            return false;
    }
    return true;
}

bool sees_list(Scanner scanner) {
    Buffer fault = {0};
    scanner.error = &fault;
    const bool is_list = sees_header(scanner) || !skip_name(&scanner);
    buffer_free(&fault);
    scanner.at += scanner_sees_one_of(&scanner, ",;|");
    scanner_skip_lines(&scanner);
    return is_list || scanner_sees_one_of(&scanner, OPENING) || scanner_sees_number(&scanner) ||
           take_quote_before_number(&scanner) || take_axis_name(&scanner) != NO_AXIS;
}

/* As in SVG's points="0,0 4,0". */
static bool find_quoted_list(Scanner scanner, Scanner *inside) {
    Buffer ignored = {0};
    Scanner named = scanner;
    named.error = &ignored;
    const bool is_quoted = skip_name(&named) && take_quote_before_number(&named);
    buffer_free(&ignored);
    const char *end = is_quoted ? memchr(named.at, '"', (size_t)(named.end - named.at)) : NULL;
    if (!end)
        return false;
    *inside = scanner_between(&scanner, named.at, end);
    scanner.at = end + 1;
    return !scanner_peek(&scanner) && !memchr(inside->at, '#', (size_t)(end - inside->at));
}

bool read_list(Scanner *scanner, bool is_one_point, Tuples *tuples) {
    if (!sees_header(*scanner))
        scanner_skip_lines(scanner);
    if (sees_header(*scanner))
        return read_table(scanner, tuples);
    Scanner inside;
    const bool is_quoted = find_quoted_list(*scanner, &inside);
    List list = {.scanner = is_quoted ? &inside : scanner,
                 .tuples = tuples,
                 .run.is_one_point = is_one_point};
    const bool read = read_runs(&list);
    free(list.run.numbers);
    if (is_quoted)
        scanner->at = inside.at + read;
    return read;
}
