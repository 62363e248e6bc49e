/* The reader's third stage: the rules that find points, and lists of them, in a tree.
 *
 * A bracket holds either more brackets or a run: numbers with only separators between them. A run
 * is grouped into points by the pattern of its separators, so that `0 0, 4 0` and `0,0 4,0` are
 * both two points. A bracket that gives one point may have only a name or a type before it. One
 * that gives several is a list, and may have any words before it.
 *
 * Whatever could mean two things, such as (1,5 2,5), is refused with both meanings named, because
 * a wrong guess would give a confident answer about the wrong shape. ../README.md has the rules. */
#include "scene/format/reader.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Tuples and decimal marks ---- */

bool fail_too_many_points(Scanner *scanner) {
    _Static_assert(SCENE_POINT_LIMIT == 100000, "the message names the limit");
    return scanner_fail(scanner, "too many points; expected at most the limit of 100,000");
}

bool tuples_add(Scanner *scanner, Tuples *tuples, Tuple tuple) {
    if (tuples->count == SCENE_POINT_LIMIT)
        return fail_too_many_points(scanner);
    tuples->items =
        memory_reserve(tuples->items, &tuples->capacity, tuples->count + 1, sizeof tuple);
    tuples->items[tuples->count++] = tuple;
    return true;
}

void tuple_set(Tuple *tuple, size_t axis, Number value) {
    Number *const coordinates[] = {&tuple->point.x, &tuple->point.y, &tuple->point.z};
    if (axis < COUNT_OF(coordinates))
        *coordinates[axis] = value;
    tuple->count++;
}

static size_t count_digits(const char *at, const char *end) {
    size_t count = 0;
    while (at + count < end && is_digit(at[count]))
        count++;
    return count;
}

bool scan_marked_number(Scanner *scanner, Marks *marks, Number *number) {
    const char *start = scanner->at, *digits = start;
    if (!scan_coordinate(scanner, true, number))
        return false;
    for (const char *at = start; at < scanner->at; digits = is_digit(*at) ? digits : at + 1, at++) {
        if (*at != '.' && *at != ',')
            continue;
        if (marks->mark && marks->mark != *at)
            return scanner_fail_at(scanner, start, scanner->at,
                                   "has another decimal mark than the numbers before it; expected "
                                   "one kind of decimal mark, and none for thousands");
        marks->mark = *at;
        marks->is_settled |= at == digits || at - digits > 3 || *digits == '0' ||
                             count_digits(at + 1, scanner->at) != 3;
        marks->doubtful = marks->doubtful.start ? marks->doubtful : (Span){start, scanner->at};
    }
    return true;
}

bool check_marks_settled(Scanner *scanner, const Marks *marks) {
    return !marks->mark || marks->is_settled ||
           scanner_fail_at(scanner, marks->doubtful.start, marks->doubtful.end,
                           marks->mark == ','
                               ? "has a decimal comma, or thousands; expected a decimal point, or "
                                 "no comma"
                               : "has a decimal point, or thousands; expected no point, or one "
                                 "number that settles it, such as 1.0");
}

/* ---- Reading a run ---- */

/* One number of a run. */
typedef struct {
    Number value;
    Span text;
    const Node *node;
    Gap gap;
    bool starts_row; /* it is the first on its line, or follows a point's name */
} Entry;

/* What the brackets round a node say of it. */
typedef struct {
    size_t least_flat; /* so many numbers in one run are a flat list, and 0 means never */
    bool has_measure;
} Context;

typedef struct {
    Scanner *scanner;
    Keyword keyword;
    Tuples *tuples;
    /* The run that is being read. */
    Context context;
    char bracket; /* round it, or '\0' */
    Entry *numbers;
    size_t count, capacity;
    bool has_names, has_axes;
} Finder;

static bool fail_node(Finder *finder, const Node *node, const char *fault) {
    return scanner_fail_at(finder->scanner, node->lead ? node->lead : node->text.start,
                           node->text.end, fault);
}

static bool fail_arithmetic(Scanner *scanner, const char *start) {
    scanner->at = start;
    return scanner_fail_at(scanner, start, scanner_line_end(scanner),
                           "has arithmetic; expected numbers, or fractions such as 1/3");
}

/* For a node that is not just a number. `before` may be NULL. */
static bool fail_no_number(Finder *finder, const Node *before, const Node *node) {
    Scanner *scanner = finder->scanner;
    scanner->at = node->odd ? node->odd : node->lead ? node->lead : node->text.start;
    if (before && node->gap <= GAP_TAB && scanner_sees_one_of(scanner, "+-*/^"))
        return fail_arithmetic(scanner, before->text.start);
    return node->kind == NODE_BRACKET ? fail_arithmetic(scanner, scanner->at)
                                      : fail_not_number(scanner);
}

static bool fail_column(Finder *finder, const Node *node) {
    return fail_node(finder, node,
                     "may be one coordinate of several points; expected lists named x and y, as in "
                     "x = [0, 4, 1], or columns under a header");
}

static bool is_column_name(Span name) {
    return SPAN_IS(name, "x", "y", "z", "xs", "ys", "zs");
}

/* Quotes the row of numbers[index], and returns false. */
static bool run_fail(Finder *run, size_t index, const char *fault) {
    size_t first = index, last = index;
    while (!run->numbers[first].starts_row && index - first < 4)
        first--;
    while (last + 1 < run->count && !run->numbers[last + 1].starts_row)
        last++;
    return scanner_fail_at(run->scanner, run->numbers[first].text.start,
                           run->numbers[last].text.end, fault);
}

/* Whether only a comma between two digits separates the numbers. */
static bool is_tight(Span before, Span number) {
    return before.end + 1 == number.start && *before.end == ',' && is_digit(before.end[-1]) &&
           is_digit(*number.start);
}

static bool has_tight_comma(const Finder *run, size_t index) {
    return index > 0 && is_tight(run->numbers[index - 1].text, run->numbers[index].text);
}

/* If tabs, or semicolons in round brackets, separate the numbers, a comma is a decimal mark. */
static bool has_decimal_commas(const Finder *run, const Node *first) {
    const bool is_round = run->bracket == '(' || (!run->bracket && run->keyword == PROBE);
    bool has_comma = false, has_other_separator = false;
    for (const Node *node = first; node && node->next; node = node->next) {
        const Gap gap = node->next->gap;
        has_comma |= is_tight(node->text, node->next->text);
        has_other_separator |= gap == GAP_TAB || (is_round && gap >= GAP_SEMICOLON);
    }
    return has_comma && has_other_separator;
}

/* Outside brackets a name starts a row. In the middle of a line it needs its = or colon, or the
 * commands of an SVG path would pass for names. Refuses 3-1, 3 - 1, 1.2.3 and 5cm too. */
static bool check_number(Finder *run, const Node *before, const Node *node) {
    const bool is_label = node->lead && node->axis == NO_AXIS;
    if (is_label && is_column_name(node->name) && node->kind == NODE_NUMBER && node->starts_row)
        return fail_column(run, node);
    if (node->kind != NODE_NUMBER || node->odd ||
        (is_label && (run->bracket || !(node->is_assigned || node->starts_row) ||
                      (node->name.start && is_digit(*node->name.start)))))
        return fail_no_number(run, before, node);
    Scanner number = scanner_between(run->scanner, node->text.start, node->text.end);
    const bool has_sign = scanner_take_sign(&number) != 0;
    const char *end_of_sign = number.at;
    const bool has_lone_sign = has_sign && scanner_peek(&number) && number.at > end_of_sign;
    if (before && !node->lead && node->gap <= GAP_TAB &&
        (has_lone_sign || before->text.end == node->text.start))
        return fail_arithmetic(run->scanner, before->text.start);
    return !has_lone_sign || !node->starts_row || run->bracket || run->keyword == PROBE ||
           fail_node(run, node,
                     "starts with a bullet, or a sign; expected a sign to touch its number");
}

/* Beside x and y, other members are skipped, unless one could be the shape itself. */
static bool is_other_member(const Finder *run, const Node *node) {
    return run->has_axes && node->is_assigned && node->axis == NO_AXIS &&
           (run->bracket ? !(node->first && node->first->first) : SPAN_IS(node->name, "id"));
}

static bool read_run(Finder *run, const Node *parent) {
    run->bracket = (char)(parent->bracket == '"' ? '\0' : parent->bracket);
    run->count = 0;
    run->has_names = run->has_axes = false;
    for (const Node *node = parent->first; node; node = node->next)
        run->has_axes |= node->axis != NO_AXIS;
    const bool has_commas = has_decimal_commas(run, parent->first);
    Marks marks = {0};
    Scanner *scanner = run->scanner;
    scanner->at = parent->text.start;
    for (const Node *node = parent->first, *before = NULL; node; before = node, node = node->next) {
        if (node->text.start < scanner->at || is_other_member(run, node))
            continue; /* the first is the part after a decimal comma */
        const bool is_label = node->lead && node->axis == NO_AXIS;
        Entry entry = {.node = node,
                       .gap = node->gap,
                       .starts_row = node->starts_row || is_label || !run->count};
        if (!check_number(run, before, node))
            return false;
        scanner->at = node->text.start;
        if (!(has_commas ? scan_marked_number(scanner, &marks, &entry.value)
                         : scan_coordinate(scanner, false, &entry.value)))
            return false;
        entry.text = (Span){node->text.start, scanner->at};
        run->has_names |= is_label && (run->count > 0 || !node->is_assigned);
        run->numbers = memory_reserve(run->numbers, &run->capacity, run->count + 1, sizeof entry);
        run->numbers[run->count++] = entry;
    }
    return check_marks_settled(scanner, &marks);
}

/* ---- Grouping a run into points ---- */

static bool add_point(Finder *run, const Entry *first, size_t count) {
    Tuple tuple = {.text = {first->text.start, first[count - 1].text.end},
                   .name = is_column_name(first->node->name) ? (Span){0} : first->node->name,
                   .starts_row = first->node->starts_row && first->gap != GAP_COMMA,
                   .keyword = NO_KEYWORD};
    count -= run->context.has_measure && count > 2 && first[1].gap <= GAP_TAB && !run->has_axes;
    for (size_t i = 0; i < count; i++)
        tuple_set(&tuple, run->has_axes ? (size_t)first[i].node->axis : i, first[i].value);
    return tuples_add(run->scanner, run->tuples, tuple);
}

/* As in x: 1, y: 2, x: 3, y: 4. A new point starts where a name is repeated. */
static bool group_by_axes(Finder *run) {
    enum { X_AND_Y = 3 };
    for (size_t first = 0, end = 0; first < run->count; first = end) {
        unsigned seen = 0;
        for (; end < run->count; end++) {
            const int axis = run->numbers[end].node->axis;
            if (axis == NO_AXIS)
                return run_fail(run, end,
                                "has a number with no name, or a decimal comma; expected x, y or z "
                                "before each number");
            if (seen & 1u << axis)
                break;
            seen |= 1u << axis;
        }
        if ((seen & X_AND_Y) != X_AND_Y)
            return run_fail(run, first, "lacks a coordinate; expected both x and y");
        if (!add_point(run, &run->numbers[first], end - first))
            return false;
    }
    return true;
}

static size_t row_length(const Finder *run, size_t first) {
    size_t end = first + 1;
    while (end < run->count && !run->numbers[end].starts_row)
        end++;
    return end - first;
}

static bool rows_have_length(const Finder *run, size_t length) {
    for (size_t i = 0; i < run->count; i++)
        if (run->numbers[i].starts_row != (i % length == 0))
            return false;
    return run->count % length == 0;
}

/* The first number whose separator differs from the one before it, or 0. */
static size_t find_mixed(const Finder *run, bool is_within_rows) {
    for (size_t i = 2; i < run->count; i++) {
        const Entry *number = &run->numbers[i];
        if (!(is_within_rows && (number->starts_row || number[-1].starts_row)) &&
            number->gap != number[-1].gap)
            return i;
    }
    return 0;
}

/* Three columns, of which the first counts up by one, may be row numbers and 2D points. */
static bool is_numbered(const Finder *run) {
    const Entry *numbers = run->numbers;
    for (size_t i = 0; i < run->count; i += 3)
        if (!number_is_whole(numbers[i].value) ||
            3 * (numbers[i].value.nearest - numbers->value.nearest) != (double)i)
            return false;
    return run->count > 3 && rows_have_length(run, 3) && !run->has_names && !numbers->node->lead;
}

/* The numbers in each point, if one separator is within points and another between them, or 0. That
 * is WKT's 0 0, 4 0, SVG's 0,0 4,0, and a matrix's [0 0; 4 0]. */
static size_t size_by_separators(const Finder *run, bool are_triangles) {
    const Entry *numbers = run->numbers;
    size_t size = 2;
    while (size < 3u + run->context.has_measure && size + 1 < run->count &&
           numbers[size].gap == numbers[1].gap)
        size++;
    const Gap within = numbers[1].gap, between = numbers[size].gap;
    const bool is_known = between == GAP_SEMICOLON
                              ? run->bracket != '(' && (within == GAP_SPACE || within == GAP_COMMA)
                              : (within == GAP_SPACE && between == GAP_COMMA) ||
                                    (within == GAP_COMMA && between == GAP_SPACE && !run->bracket);
    for (size_t i = 1; i < run->count; i++)
        if ((numbers[i].gap != (i % size ? within : between) &&
             !(are_triangles && size == 2 && i % 6 == 0)) ||
            (between == GAP_SEMICOLON && has_tight_comma(run, i)))
            return 0;
    return is_known && !run->has_names && run->count % size == 0 ? size : 0;
}

/* Whether the gaps after every so many numbers are wider than all others, as in 0,0, 4,0. */
static bool is_spaced_in(const Finder *run, size_t size) {
    size_t least_between = SIZE_MAX, most_within = 0;
    for (size_t i = 1; i < run->count; i++) {
        const Entry *number = &run->numbers[i];
        const size_t width =
            number->starts_row ? SIZE_MAX : (size_t)(number->text.start - number[-1].text.end);
        if (i % size == 0 ? width < least_between : width > most_within)
            *(i % size == 0 ? &least_between : &most_within) = width;
    }
    return run->count % size == 0 && least_between > most_within;
}

/* The numbers in each point of a flat list, or 0 if the run is none. */
static size_t size_in_flat_list(const Finder *run, bool are_triangles) {
    const size_t count = run->count, length = row_length(run, 0);
    const bool is_column = run->bracket && rows_have_length(run, 1);
    if (!run->context.least_flat || count < run->context.least_flat || run->has_names ||
        (length < 4 && !is_column))
        return 0;
    if (is_spaced_in(run, 3) || (count == 9 && run->keyword == TRIANGLE))
        return 3;
    /* 1,5, 2,5 is more likely one point than a line, unless a keyword says otherwise. */
    if (is_spaced_in(run, 2))
        return count > 4 || run->keyword != NO_KEYWORD || !has_tight_comma(run, 1) ||
                       run->bracket == '[' || run->bracket == '{'
                   ? 2
                   : 0;
    /* Rows of one length may be points with more than coordinates, and uneven commas decimal. */
    const bool is_wrapped = is_column || (!rows_have_length(run, length) && run->bracket);
    for (size_t i = 2; i < count; i++)
        if (!run->numbers[i].starts_row && run->numbers[i].gap == GAP_COMMA &&
            (run->numbers[i].text.start[-1] == ' ') != (run->numbers[1].text.start[-1] == ' '))
            return 0;
    return count % 2 == 0 && (length == count || is_wrapped || are_triangles) ? 2 : 0;
}

static bool fail_mixed(Finder *run, size_t index) {
    const bool has_comma = has_tight_comma(run, index) || has_tight_comma(run, index - 1);
    const Gap gap = run->numbers[index - has_tight_comma(run, index)].gap;
    if (has_comma && gap == GAP_SEMICOLON)
        return run_fail(run, index,
                        "may be rows of a matrix, or decimal commas; expected brackets round each "
                        "point, or a header such as x;y");
    if (has_comma && gap == GAP_SPACE && run->count == 4)
        return run_fail(
            run, index,
            "has a decimal comma, or four numbers; expected a point such as (1.5, 2.5)");
    return run_fail(run, index,
                    has_comma
                        ? "has mixed separators, or a decimal comma; expected one kind of "
                          "separator in a point, and decimal points"
                        : "has mixed separators; expected one kind in a point, as in (1000, 2.5)");
}

/* A space may also stand inside a number: 1 000, or 1 1/2. */
static bool check_spaces(Finder *run) {
    for (size_t i = 1; i < run->count; i++) {
        const Entry *number = &run->numbers[i], *before = number - 1;
        const Span text = number->text;
        if (number->gap != GAP_SPACE || number->starts_row ||
            memchr(before->text.start, '.', span_length(before->text)))
            continue;
        const size_t digits = count_digits(text.start, text.end);
        if (digits == 3 && (*text.start == '0' || *before->text.end != ' '))
            return run_fail(run, i,
                            "may have a space for thousands; expected none inside a number");
        if (run->count > 2 && digits > 0 && digits < span_length(text) &&
            text.start[digits] == '/' && number->value.nearest < 1 &&
            fabs(before->value.nearest) >= 1)
            return run_fail(run, i,
                            "may have a mixed number; expected a fraction such as 3/2, or commas");
    }
    return true;
}

/* Adds the run's points, or says what makes them ambiguous. */
static bool group_run(Finder *run) {
    if (run->has_axes || run->count == 0)
        return group_by_axes(run);
    const bool are_triangles = !run->bracket && run->keyword == NO_KEYWORD && run->count > 6 &&
                               rows_have_length(run, 6) && run->numbers[6].gap != GAP_COMMA;
    const size_t mixed = find_mixed(run, true);
    /* JSON is often printed with one number to a line. */
    const bool is_one_point = run->bracket && run->count <= 3 && !find_mixed(run, false);
    const size_t size = is_one_point ? run->count
                        : mixed      ? size_by_separators(run, are_triangles)
                                     : size_in_flat_list(run, are_triangles);
    if (mixed && !size)
        return fail_mixed(run, mixed);
    if (!size && is_numbered(run))
        return run_fail(run, 0,
                        "and the rows below may have row numbers, or 3D points; expected a header "
                        "above them, such as id,x,y or x,y,z");
    bool read = check_spaces(run);
    for (size_t first = 0, length = 0; read && first < run->count; first += length) {
        length = size ? size : row_length(run, first);
        read = add_point(run, &run->numbers[first], length);
    }
    return read;
}

/* ---- Lists named x and y ---- */

/* The run inside x = np.array([0, 4, 1]), or NULL. */
static const Node *run_inside(const Node *node) {
    while (node->first && !node->first->next && node->first->kind == NODE_BRACKET)
        node = node->first;
    return node->first && node->first->kind == NODE_NUMBER && !node->first->lead ? node : NULL;
}

/* Where two names differ, if they do only by an axis, as xs and ys or px and py do. Or else -1. In
 * plain round brackets only x, y, xs and ys count, since X = (0, 0) and Y = (4, 0) are points. */
static int place_of_axis(const Node *a, const Node *b) {
    if (!b || !run_inside(a) || !run_inside(b) || span_length(a->name) != span_length(b->name) ||
        (run_inside(a) == a && a->bracket == '(' &&
         !(a->word.start && is_letter_name(a->word) && a->is_assigned) &&
         !(a->is_assigned && is_column_name(a->name) && *a->name.start >= 'x')))
        return -1;
    int place = -1;
    for (int i = 0; i < (int)span_length(a->name); i++) {
        if (a->name.start[i] == b->name.start[i])
            continue;
        if (place >= 0 || axis_of(a->name.start[i]) == NO_AXIS ||
            axis_of(b->name.start[i]) == NO_AXIS)
            return -1;
        place = i;
    }
    return place;
}

/* Pairs up the lists from this node on, and leaves it at the last of them. */
static bool read_columns(Finder *run, const Node **node) {
    const Node *first = *node;
    const int place = place_of_axis(first, first->next);
    const size_t start = run->tuples->count;
    unsigned seen = 0;
    for (const Node *column = first; column == first || place_of_axis(first, column) == place;
         *node = column, column = column->next) {
        const int axis = axis_of(column->name.start[place]);
        if (column->has_operator)
            return fail_arithmetic(run->scanner, column->lead);
        if (axis == NO_AXIS || seen & 1u << axis)
            return fail_column(run, column);
        if (!read_run(run, run_inside(column)) || !check_spaces(run))
            return false;
        if (find_mixed(run, true) ||
            (run->count > 2 && has_tight_comma(run, 1) && is_spaced_in(run, 2)))
            return fail_mixed(run, find_mixed(run, true) ? find_mixed(run, true) : 2);
        if (seen && run->count != run->tuples->count - start)
            return fail_node(
                run, column,
                "is longer or shorter than the list before it; expected one number for each point");
        for (size_t i = 0; i < run->count; i++) {
            if (!seen && !tuples_add(run->scanner, run->tuples,
                                     (Tuple){.text = run->numbers[i].text,
                                             .is_enclosed = i == 0,
                                             .keyword = NO_KEYWORD}))
                return false;
            tuple_set(&run->tuples->items[start + i], (size_t)axis, run->numbers[i].value);
        }
        seen |= 1u << axis;
    }
    return (seen & 3) == 3 || fail_column(run, first);
}

/* ---- Brackets ---- */

bool is_ring(const Tuple *first, size_t count) {
    return count > 3 && vector_equal(first->point, first[count - 1].point);
}

/* The box round the first list in a bracket. */
typedef struct {
    double low[2], high[2];
    bool is_closed;
} Extent;

static Extent extent_of(const Tuple *first, size_t count) {
    Extent outline = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, is_ring(first, count)};
    for (size_t i = 0; i < 2 * count; i++) {
        const double value = vector_at(first[i / 2].point, (int)(i % 2)).nearest;
        outline.low[i % 2] = fmin(outline.low[i % 2], value);
        outline.high[i % 2] = fmax(outline.high[i % 2], value);
    }
    return outline;
}

/* Whether a later list may be a hole: the first is closed as in GeoJSON, or its box holds it. */
static bool may_have_hole(Extent outer, Extent inner) {
    return outer.is_closed || (outer.low[0] < inner.low[0] && inner.high[0] < outer.high[0] &&
                               outer.low[1] < inner.low[1] && inner.high[1] < outer.high[1]);
}

bool fail_second_list(Scanner *scanner, const char *start) {
    scanner->at = start;
    return scanner_fail(scanner, "a second list of points, such as a hole or another "
                                 "polygon; expected one outline, or a statement for each");
}

static bool fail_odd_word(Finder *finder, const char *word, const char *expected) {
    finder->scanner->at = word;
    return fail_unknown(finder->scanner, expected);
}

/* The word before a bracket that holds one point must be a name or a type. */
static bool finish_point(Finder *finder, const Node *parent, const Node *node, Tuple *point) {
    const Node *run = run_inside(node);
    if (node->odd)
        return fail_odd_word(finder, node->odd, "a point's name or type, and no arithmetic");
    if (run && is_column_name(node->name) &&
        (run->bracket != '(' || span_length(node->name) > 1 ||
         (node->is_assigned && *node->name.start == 'y')))
        return fail_column(finder, node);
    if (node->bracket == '"' && run == node && parent->first->next && !node->is_assigned)
        return fail_node(
            finder, node,
            "may have a decimal comma; expected one number in the quotes, with no comma");
    point->text = node->text;
    point->name = node->name.start ? node->name : point->name;
    point->starts_row = node->starts_row && node->gap != GAP_COMMA;
    return true;
}

/* Any words may stand before a list, except those that say that it is not one outline. `type` is
 * the last of them, or else GeoJSON's member of that name. */
static bool finish_list(Finder *finder, const Node *node, Span type, size_t start) {
    Tuples *tuples = finder->tuples;
    Tuple *first = &tuples->items[start];
    const Keyword keyword = geometry_keyword(type);
    if (node->has_operator)
        return fail_arithmetic(finder->scanner, node->lead);
    /* Four numbers after a word, as in Rect(0, 0, 4, 3), are seldom a line. */
    if (SPAN_IS(type, "multipoint", "multilinestring") ||
        (node->odd && node->word.start && node->most_numbers == 4 && run_inside(node) == node &&
         node->bracket == '(' && keyword == NO_KEYWORD))
        return fail_odd_word(finder, type.start, "the points of one shape");
    if (is_column_name(node->name) && run_inside(node) && node->is_assigned)
        return fail_column(finder, node);
    bool has_hole = SPAN_IS(node->name, "hole", "holes", "interiors");
    for (size_t i = start + 1; keyword != NO_KEYWORD && i < tuples->count; i++)
        has_hole |= tuples->items[i].starts_list;
    if (has_hole)
        return fail_second_list(finder->scanner, node->text.start);
    first->starts_list = first->is_enclosed = true;
    if (keyword < PROBE && (keyword != POLYGON || node->word.start))
        first->keyword = keyword;
    /* WKT and GeoJSON repeat the first vertex only because they must. */
    const size_t count = tuples->count - start;
    tuples->count -= keyword == POLYGON && count > 4 && is_ring(first, count);
    return true;
}

/* The points before .reshape(-1, 2) or .reshape(3, -1) must have been grouped as it says. */
static bool check_reshape(Finder *finder, const Node *node, size_t start) {
    const Node *rows = run_inside(node) ? run_inside(node)->first : node, *last = rows;
    while (rows != node && last->next)
        last = last->next;
    const size_t count = finder->tuples->count - start;
    const bool is_by_rows = SPAN_IS(last->text, "-1");
    return (count > 0 &&
            SPAN_IS(
                (is_by_rows ? rows : last)->text,
                phrase_of("%zu", is_by_rows ? count : finder->tuples->items[start].count).text)) ||
           fail_node(finder, node,
                     "may group the numbers in another way; expected brackets round each point");
}

/* The values in one bracket, or outside all, and what has been found among them so far. */
typedef struct {
    const Node *parent;
    size_t brackets;
    bool has_coordinates, has_axes;
    Span type;          /* GeoJSON's */
    size_t first, last; /* where the points of its first and its last bracket start */
    Extent outline;     /* of the first */
    const Node *aside;  /* the first value that is no point, and has not been excused */
    bool has_list, follows_list, is_in_row;
} Siblings;

static bool is_reshape(const Node *node) {
    return node->kind == NODE_BRACKET && SPAN_IS(node->word, ".reshape");
}

static Siblings survey(const Node *parent, size_t first) {
    Siblings siblings = {parent, .first = first, .last = first};
    for (const Node *node = parent->first; node; node = node->next) {
        siblings.brackets += node->kind == NODE_BRACKET && !is_reshape(node);
        siblings.has_coordinates |= node->has_coordinates && parent->bracket;
        siblings.has_axes |= node->kind == NODE_NUMBER && node->axis != NO_AXIS;
        siblings.type = SPAN_IS(node->name, "type") ? node->word : siblings.type;
    }
    return siblings;
}

static bool fail_aside(Finder *finder, const Node *node) {
    if (node->kind == NODE_WORDS || node->odd)
        return fail_no_number(finder, NULL, node);
    finder->scanner->at = node->text.start;
    return scanner_expected(finder->scanner, "a point in brackets, like the others");
}

/* Beside a list, words or a number may be prose, another member or a function's last argument.
 * Among points they are a faulty point. Which it is shows later, so they are set aside. */
static bool set_aside(Finder *finder, Siblings *siblings, const Node *node) {
    const char bracket = siblings->parent->bracket;
    const bool is_words = node->kind == NODE_WORDS;
    const bool is_prose = !bracket && (is_words || (node->odd && !node->has_operator));
    const bool is_argument =
        bracket == '(' && is_words && siblings->follows_list && !node->has_operator;
    const bool is_svg_attribute =
        siblings->follows_list && node->is_assigned && node->text.end[-1] == '"';
    if (!siblings->aside && !is_svg_attribute)
        siblings->aside = node;
    return (node->axis == NO_AXIS && (node->is_assigned || is_prose || is_argument)) ||
           fail_aside(finder, node);
}

/* Says whether the points that a bracket has just given start a list, or go on with one. */
static bool place_points(Finder *finder, Siblings *siblings, const Node *node) {
    Tuple *tuple = &finder->tuples->items[siblings->last];
    const Extent extent = extent_of(tuple, finder->tuples->count - siblings->last);
    const bool is_list = tuple->is_enclosed, is_first = siblings->last == siblings->first;
    const Node *aside = siblings->aside;
    if (!siblings->parent->bracket) {
        if (aside && !is_list &&
            !(is_first && node->is_assigned && aside->kind == NODE_WORDS && !aside->is_assigned))
            return fail_aside(finder, aside);
        siblings->aside = NULL;
    } else if (!is_first && !node->is_assigned && !siblings->has_coordinates &&
               (is_list != siblings->follows_list ||
                (is_list && may_have_hole(siblings->outline, extent)))) {
        return fail_second_list(finder->scanner, node->text.start);
    }
    /* Python needs no brackets round a list: a = (0, 0), (4, 0), (1, 3). */
    if (!siblings->parent->bracket && node->starts_row && node->is_assigned) {
        tuple->starts_list |= siblings->is_in_row;
        siblings->is_in_row = node->next && !node->next->starts_row && !node->next->name.start;
        tuple->starts_list |= siblings->is_in_row;
    }
    tuple->starts_list |= is_list || siblings->follows_list;
    siblings->outline = is_first ? extent : siblings->outline;
    siblings->has_list |= siblings->follows_list = is_list;
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): the tree's depth is limited */
static bool gather(Finder *finder, const Node *parent, Context context);

static bool gather_bracket(Finder *finder, const Siblings *siblings, const Node *node,
                           Context context) {
    Span type = node->word.start || !node->has_coordinates ? node->word : siblings->type;
    if (node->odd && SPAN_IS(type, "z", "m", "zm"))
        type = take_token(&(Scanner){.at = node->odd, .end = type.start}).text;
    if (SPAN_IS(type, "multipolygon"))
        return scanner_fail_at(finder->scanner, type.start, type.end,
                               "is a multi-polygon; expected one POLYGON at a time");
    context.has_measure |= node->has_measure;
    /* Beside others, four numbers are more likely a point with a weight. */
    if (siblings->brackets > 1 && !siblings->has_coordinates)
        context.least_flat = node->is_assigned && context.least_flat ? 6 : 0;
    if (!gather(finder, node, context))
        return false;
    return finder->tuples->count == siblings->last + 1
               ? finish_point(finder, siblings->parent, node,
                              &finder->tuples->items[siblings->last])
               : finish_list(finder, node, type, siblings->last);
}

/* A bracket gives at least one point, or else a fault. */
static bool gather(Finder *finder, const Node *parent, Context context) {
    Siblings siblings = survey(parent, finder->tuples->count);
    finder->context = context;
    if (!siblings.has_coordinates && (!siblings.brackets || (siblings.has_axes && parent->bracket)))
        return read_run(finder, parent) && group_run(finder);
    bool read = true;
    for (const Node *node = parent->first; read && node; node = node->next) {
        if (siblings.has_coordinates && !node->has_coordinates)
            continue;
        if (node->kind != NODE_BRACKET || is_reshape(node)) {
            read = is_reshape(node) ? check_reshape(finder, node, siblings.last)
                                    : set_aside(finder, &siblings, node);
            continue;
        }
        siblings.last = finder->tuples->count;
        read = (place_of_axis(node, node->next) >= 0
                    ? read_columns(finder, &node)
                    : gather_bracket(finder, &siblings, node, context)) &&
               place_points(finder, &siblings, node);
    }
    const bool has_points = finder->tuples->count > siblings.first;
    return read &&
           (!siblings.aside ||
            (parent->bracket && has_points && (siblings.has_list || siblings.brackets == 1)) ||
            fail_aside(finder, siblings.aside));
}
/* NOLINTEND(misc-no-recursion) */

bool find_points(Scanner *scanner, const Node *root, Keyword keyword, Tuples *tuples) {
    Finder finder = {scanner, keyword, tuples, .numbers = NULL};
    const size_t least_flat = keyword == PROBE || keyword == PLANE ? 0 : keyword == POLYGON ? 6 : 4;
    const bool found =
        gather(&finder, root, (Context){least_flat, root->first && root->first->has_measure});
    free(finder.numbers);
    scanner->at = found ? root->text.end : scanner->at;
    return found;
}
