#include "scene/format/grouping.h"

#include <math.h>
#include <string.h>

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

/* A point ends where a name comes round again. */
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

/* How many numbers each point has, if one separator parts them and another the points; or 0. */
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

bool group_run(Scanner *scanner, const Run *run, Tuples *tuples) {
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
