/* The reader's third stage: the rules that find points, and lists of them, in a tree.
 *
 * A bracket holds either more brackets or a run: numbers with only separators between them. A run
 * is grouped into points by the pattern of its separators, so that `0 0, 4 0` and `0,0 4,0` are
 * both two points. A bracket that gives one point may have only a name or a type before it. One
 * that gives several is a list, and may have any words before it.
 *
 * Whatever could mean two things, such as (1,5 2,5), is refused with both meanings named, because
 * a wrong guess would give a confident answer about the wrong shape. Only the first fault is
 * reported, and it ends every loop. ../README.md has the rules. */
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
    tuple.keyword = NO_KEYWORD;
    tuples->items[tuples->count++] = tuple;
    return true;
}

Number *add_coordinate(Tuple *tuple, size_t axis) {
    tuple->count++;
    return axis == 0 ? &tuple->point.x : axis == 1 ? &tuple->point.y : &tuple->point.z;
}

static size_t count_digits(Span text) {
    Scanner rest = scanner_on(text);
    return take_all(&rest, "0123456789") ? (size_t)(rest.at - text.start) : 0;
}

bool scan_marked_number(Scanner *scanner, Marks *marks, Number *number) {
    const char *start = scanner->at, *digits = start;
    if (!scan_number(scanner, DECIMAL_COMMAS, number))
        return false;
    const Span text = {start, scanner->at};
    for (const char *at = start; at < text.end; digits = is_digit(*at) ? digits : at + 1, at++) {
        if (*at != '.' && *at != ',')
            continue;
        if (marks->mark && marks->mark != *at)
            return scanner_fail_at(scanner, text,
                                   "has another decimal mark; expected one kind of decimal mark");
        marks->doubtful = marks->mark ? marks->doubtful : text;
        marks->mark = *at;
        marks->is_settled |= at == digits || at - digits > 3 || *digits == '0' ||
                             count_digits((Span){at + 1, text.end}) != 3;
    }
    return true;
}

bool check_marks_settled(Scanner *scanner, const Marks *marks) {
    const char *fault = "has a decimal comma, or thousands; expected a decimal point, or no comma";
    if (marks->mark == '.')
        fault = "has a decimal point, or thousands; expected no point, or a number like 1.0 too";
    return !marks->mark || marks->is_settled || scanner_fail_at(scanner, marks->doubtful, fault);
}

/* ---- Reading a run ---- */

/* One number of a run. */
typedef struct {
    const Node *node;
    Gap gap;
    bool starts_row; /* it is the first on its line, or follows a point's name */
    Span text;       /* which a decimal comma makes longer than the node's */
    Number value;
} Entry;

typedef struct {
    Scanner *scanner;
    Keyword keyword;
    Tuples *tuples;
    bool is_sound;
    /* The run that is being read. */
    const Node *parent;
    char bracket; /* round it, or '\0' */
    Entry *numbers;
    size_t count, capacity;
    bool has_names;
} Finder;

const char SECOND_LIST[] = "means a second list of points, such as a hole or another shape; "
                           "expected one outline, or a statement for each";
static const char BOX[] = "may be about a box or a direction; expected a keyword, such as window "
                          "or line, and only points";
static const size_t NEVER = SIZE_MAX;
static const char COLUMN_NAMES[] = "x|y|z|xs|ys|zs";
static const char ARITHMETIC[] = "has arithmetic; expected numbers, or fractions such as 1/3";
static const char LONE_COLUMN[] = "may be one coordinate of several points; expected lists named x "
                                  "and y, as in x = [0, 4, 1], or columns under a header";

static void refuse_if(Finder *finder, bool is_faulty, Span text, const char *fault) {
    if (is_faulty && finder->is_sound)
        finder->is_sound = scanner_fail_at(finder->scanner, text, fault);
}

static Span with_lead(const Node *node) {
    return (Span){node->lead ? node->lead : node->text.start, node->text.end};
}

/* As much of the row round numbers[index] as a message can quote. */
static Span row_round(const Finder *run, size_t index) {
    size_t first = index, last = index;
    while (first + 4 > index && !run->numbers[first].starts_row)
        first--;
    while (last < index + 16 && last + 1 < run->count && !run->numbers[last + 1].starts_row)
        last++;
    return (Span){run->numbers[first].text.start, run->numbers[last].text.end};
}

/* For what is no number in a run, or no point among points. */
static void refuse_stray(Finder *finder, const Node *node) {
    const Span text = {node->odd ? node->odd : with_lead(node).start, node->text.end};
    const bool is_operand =
        !node->starts_row && node->gap <= GAP_TAB && scanner_sees(scanner_on(text), "+|-|*|/|^");
    refuse_if(finder, is_operand || node->kind == NODE_BRACKET, text, ARITHMETIC);
    refuse_if(finder, !node->lead, text, "is not like the others; expected a point in brackets");
    finder->is_sound = finder->is_sound && fail_not_number(back_to(finder->scanner, text.start));
}

/* Outside brackets a name starts a row. In the middle of a line it needs its = or colon, or the
 * commands of an SVG path would pass for names. */
static void check_label(Finder *run, const Node *node) {
    const Span name = node->name, text = with_lead(node);
    refuse_if(run, node->starts_row && span_is(name, COLUMN_NAMES), text, LONE_COLUMN);
    refuse_if(run, span_is(name, "f|l") && span_is(run->parent->first->name, "v"), text,
              "may be an OBJ file's face; expected only the vertices of one shape");
    if (run->bracket || !(node->is_assigned || node->starts_row) || count_digits(name))
        refuse_stray(run, node);
}

/* Refuses 3-1, 3 - 1, 1.2.3 and 5cm. `before` is the text of the last number. */
static void check_number(Finder *run, Span before, const Node *node) {
    Scanner rest = scanner_on(node->text);
    const bool has_lone_sign = scanner_take_sign(&rest) && !take_all(&rest, "0123456789.\\");
    if (node->kind != NODE_NUMBER || node->odd)
        refuse_stray(run, node);
    if (run->count > 0 && !node->lead && node->gap <= GAP_TAB)
        refuse_if(run, has_lone_sign || before.end == node->text.start,
                  (Span){before.start, node->text.end}, ARITHMETIC);
    refuse_if(run, has_lone_sign && node->starts_row && !run->bracket && run->keyword != PROBE,
              node->text, "starts with a bullet, or a sign; expected a sign to touch its number");
}

static void read_run(Finder *run, const Node *parent) {
    run->parent = parent;
    run->bracket = (char)(parent->bracket == '"' ? '\0' : parent->bracket);
    run->count = run->has_names = false;
    /* If tabs, or semicolons in round brackets, separate the numbers, a comma is a decimal mark. */
    const bool is_round = run->bracket == '(' || (!run->bracket && run->keyword == PROBE);
    const unsigned others = 1u << GAP_TAB | (is_round ? 1u << GAP_SEMICOLON | 1u << GAP_BAR : 0);
    const bool has_commas = parent->has_tight_comma && parent->gaps & others;
    Marks marks = {0};
    Span before = {parent->text.start, parent->text.start};
    for (const Node *node = parent->first; node && run->is_sound; node = node->next) {
        const bool is_label = node->lead && node->axis == NO_AXIS;
        /* Beside x and y, other members are skipped, unless one could be the shape itself. */
        const bool is_member = is_label && parent->has_axes && node->is_assigned;
        const bool is_small = run->bracket ? !node->brackets : span_is(node->name, "id");
        refuse_if(run, is_member && span_is(node->name, "width"), with_lead(node), BOX);
        if (node->text.start < before.end || (is_member && is_small))
            continue; /* the first is the part after a decimal comma */
        check_number(run, before, node);
        if (is_label)
            check_label(run, node);
        if (!run->is_sound)
            return;
        Entry entry = {node, node->gap, .starts_row = node->starts_row || is_label || !run->count};
        Scanner *scanner = back_to(run->scanner, node->text.start);
        run->is_sound = has_commas ? scan_marked_number(scanner, &marks, &entry.value)
                                   : scan_number(scanner, DECIMAL_POINTS, &entry.value);
        entry.text = before = (Span){node->text.start, scanner->at};
        run->has_names |= is_label && (run->count > 0 || !node->is_assigned);
        run->numbers = memory_reserve(run->numbers, &run->capacity, run->count + 1, sizeof entry);
        run->numbers[run->count++] = entry;
    }
    run->is_sound = run->is_sound && check_marks_settled(run->scanner, &marks);
}

/* ---- Grouping a run into points ---- */

static bool add_point(Finder *run, const Entry *first, size_t count) {
    const bool has_axes = run->parent->has_axes;
    Tuple tuple = {.text = {first->text.start, first[count - 1].text.end},
                   .name = span_is(first->node->name, COLUMN_NAMES) ? (Span){0} : first->node->name,
                   .starts_row = first->node->starts_row && first->gap != GAP_COMMA};
    count -= run->parent->has_measure && count > 2 && first[1].gap <= GAP_TAB && !has_axes;
    for (size_t i = 0; i < count; i++)
        *add_coordinate(&tuple, has_axes ? (size_t)first[i].node->axis : i) = first[i].value;
    return tuples_add(run->scanner, run->tuples, tuple);
}

/* As in x: 1, y: 2, x: 3, y: 4. A new point starts where a name is repeated. */
static size_t size_by_axes(Finder *run, size_t first) {
    bool has[3] = {false};
    size_t end = first;
    int axis = 0;
    for (; end < run->count && (axis = run->numbers[end].node->axis) != NO_AXIS && !has[axis];
         end++)
        has[axis] = true;
    refuse_if(run, axis == NO_AXIS || !has[0] || !has[1], row_round(run, first),
              "has a number with no name, or too few; expected both x and y, and no decimal comma");
    return end - first;
}

static size_t row_length(const Finder *run, size_t first) {
    size_t end = first + 1;
    while (end < run->count && !run->numbers[end].starts_row)
        end++;
    return end - first;
}

/* The length of every row, or 0 if they differ. */
static size_t common_length(const Finder *run) {
    const size_t length = row_length(run, 0);
    for (size_t first = length; first < run->count; first += length)
        if (row_length(run, first) != length)
            return 0;
    return length;
}

/* The first number whose separator differs from the one before it in its row, or 0. */
static size_t find_mixed(const Finder *run) {
    const Entry *numbers = run->numbers;
    for (size_t i = 2; i < run->count; i++)
        if (!numbers[i].starts_row && !numbers[i - 1].starts_row &&
            numbers[i].gap != numbers[i - 1].gap)
            return i;
    return 0;
}

/* Whether every third number, from that one on, goes up by `step`. */
static bool thirds_step_by(const Finder *run, size_t first, double step) {
    for (size_t i = first + 3; i < run->count; i += 3)
        if (run->numbers[i].value.nearest - run->numbers[i - 3].value.nearest != step)
            return false;
    return run->count > 3 && run->count % 3 == 0;
}

/* The numbers in each point, if one separator is within points and another between them, or 0. That
 * is WKT's 0 0, 4 0, SVG's 0,0 4,0, and a matrix's [0 0; 4 0]. */
static size_t size_by_separators(const Finder *run, bool are_triangles) {
    const Entry *numbers = run->numbers;
    size_t size = 2;
    while (size < 3u + run->parent->has_measure && size + 1 < run->count &&
           numbers[size].gap == numbers[1].gap)
        size++;
    const Gap within = numbers[1].gap, between = numbers[size].gap;
    for (size_t i = 1; i < run->count; i++)
        if ((numbers[i].gap != (i % size ? within : between) &&
             !(are_triangles && size == 2 && i % 6 == 0)) ||
            (between == GAP_SEMICOLON && numbers[i].node->is_tight))
            return 0;
    const bool is_wkt = within == GAP_SPACE && between == GAP_COMMA;
    const bool is_svg = within == GAP_COMMA && between == GAP_SPACE && !run->bracket;
    const bool is_matrix = (within == GAP_SPACE || within == GAP_COMMA) &&
                           between == GAP_SEMICOLON && run->bracket != '(';
    return (is_wkt || is_svg || is_matrix) && !run->has_names && run->count % size == 0 ? size : 0;
}

/* Whether the gaps after every so many numbers are wider than all others, as in 0,0, 4,0. */
static bool is_spaced_in(const Finder *run, size_t size) {
    ptrdiff_t least_between = PTRDIFF_MAX, most_within = 0;
    for (size_t i = 1; i < run->count; i++) {
        const Entry *at = &run->numbers[i];
        const ptrdiff_t width = at->starts_row ? PTRDIFF_MAX : at->text.start - at[-1].text.end;
        if (i % size == 0 ? width < least_between : width > most_within)
            *(i % size == 0 ? &least_between : &most_within) = width;
    }
    return run->count % size == 0 && least_between > most_within;
}

/* The numbers in each point of a flat list, or 0 if the run is none. */
static size_t size_in_flat_list(Finder *run, bool are_triangles) {
    const Entry *numbers = run->numbers;
    const size_t count = run->count, length = common_length(run);
    /* Rows of one length may be points with more than coordinates. */
    const bool is_wrapped = run->bracket && length <= 1;
    if (run->has_names || (row_length(run, 0) < 4 && !(is_wrapped && length)))
        return 0;
    if (is_spaced_in(run, 3) || (count == 9 && run->keyword == TRIANGLE))
        return 3;
    /* 1,5, 2,5 is more likely one point than a line, unless a keyword says otherwise. */
    const bool is_doubtful = count == 4 && run->keyword == NO_KEYWORD && numbers[1].node->is_tight;
    if (is_spaced_in(run, 2))
        return is_doubtful && (!run->bracket || run->bracket == '(') ? 0 : 2;
    for (size_t i = 2; i < count; i++) /* some of uneven commas may be decimal */
        if (!numbers[i].starts_row && numbers[i].gap == GAP_COMMA &&
            (numbers[i].text.start[-1] == ' ') != (numbers[1].text.start[-1] == ' '))
            return 0;
    refuse_if(run, count > 6 && !are_triangles && thirds_step_by(run, 2, 0), row_round(run, 0),
              "may be points in space, with one z; expected brackets round each point");
    return count % 2 == 0 && (length == count || is_wrapped || are_triangles) ? 2 : 0;
}

static void refuse_mixed(Finder *run, size_t index) {
    const Node *second = run->numbers[index].node, *first = run->numbers[index - 1].node;
    const bool is_matrix = first->gap == GAP_SEMICOLON || second->gap == GAP_SEMICOLON;
    const char *cause = !first->is_tight && !second->is_tight ? "has mixed separators"
                        : is_matrix       ? "may be rows of a matrix, or decimal commas"
                        : run->count == 4 ? "has a decimal comma, or four numbers"
                                          : "has mixed separators, or a decimal comma";
    refuse_if(run, true, row_round(run, index),
              phrase_of("%s; expected points like (1000, 2.5), or a header like x;y", cause).text);
}

/* A space may also stand inside a number: 1 000, or 1 1/2. */
static void check_spaces(Finder *run) {
    for (size_t i = 1; i < run->count; i++) {
        const Entry *number = &run->numbers[i], *before = number - 1;
        const Span text = number->text;
        const size_t digits = count_digits(text);
        if (number->gap != GAP_SPACE || number->starts_row || number->node->lead || !digits ||
            memchr(before->text.start, '.', span_length(before->text)))
            continue;
        const bool is_fraction =
            digits < span_length(text) && text.start[digits] == '/' && number->value.nearest < 1;
        const bool has_thousands = digits == 3 && (*text.start == '0' || *before->text.end != ' ');
        if (has_thousands || (is_fraction && run->count > 2 && fabs(before->value.nearest) >= 1))
            refuse_if(run, true, row_round(run, i),
                      "may have thousands, or a mixed number; expected commas, 1000 or 3/2");
    }
}

/* Adds the run's points, or says what makes them ambiguous. So many numbers as `least_flat` may be
 * a flat list. */
static void group_run(Finder *run, size_t least_flat) {
    const Entry *numbers = run->numbers;
    const bool has_axes = run->parent->has_axes;
    const bool are_triangles = !run->bracket && run->keyword == NO_KEYWORD && run->count > 6 &&
                               common_length(run) == 6 && numbers[6].gap != GAP_COMMA;
    const size_t mixed = has_axes ? 0 : find_mixed(run);
    size_t size = 0; /* for one point in each row */
    if (run->bracket && (run->count == 2 || (run->count == 3 && numbers[1].gap == numbers[2].gap)))
        size = run->count; /* JSON is often printed with one number to a line */
    else if (mixed && !(size = size_by_separators(run, are_triangles)))
        refuse_mixed(run, mixed);
    else if (!mixed && !has_axes && run->count >= least_flat)
        size = size_in_flat_list(run, are_triangles);
    if (!size && common_length(run) == 3 && !run->has_names && !numbers->node->lead)
        refuse_if(run, number_is_whole(numbers->value) && thirds_step_by(run, 0, 1),
                  row_round(run, 0),
                  "may have row numbers, or 3D points; expected a header such as id,x,y or x,y,z");
    check_spaces(run);
    for (size_t first = 0, length = 0; run->is_sound && first < run->count; first += length) {
        length = has_axes ? size_by_axes(run, first) : size ? size : row_length(run, first);
        run->is_sound = run->is_sound && add_point(run, &numbers[first], length);
    }
}

/* ---- Lists named x and y ---- */

/* The run inside x = np.array([0, 4, 1]), or NULL. */
static const Node *run_inside(const Node *node) {
    while (node->first && !node->first->next && node->first->kind == NODE_BRACKET)
        node = node->first;
    return node->first && node->first->kind == NODE_NUMBER && !node->first->lead ? node : NULL;
}

/* Whether it is like X = (0, 0), and not like x = [0, 4] or R's x <- c(0, 4). */
static bool is_plainly_round(const Node *node) {
    return run_inside(node) == node && node->bracket == '(' &&
           !(node->is_assigned && node->word.start && is_letter_name(node->word));
}

/* Where two names differ, if they do only by an axis, as xs and ys or px and py do. Or else -1. In
 * plain round brackets only x, y, xs and ys count, since X = (0, 0) and Y = (4, 0) are points. */
static int place_of_axis(const Node *a, const Node *b) {
    const size_t length = span_length(a->name);
    if (!b || !run_inside(a) || !run_inside(b) || span_length(b->name) != length ||
        (is_plainly_round(a) &&
         !(a->is_assigned && span_is(a->name, COLUMN_NAMES) && *a->name.start >= 'x')))
        return -1;
    const char *one = a->name.start, *other = b->name.start;
    size_t i = 0;
    while (i < length && one[i] == other[i])
        i++;
    const bool are_axes = i < length && axis_of(one[i]) != NO_AXIS && axis_of(other[i]) != NO_AXIS;
    return are_axes && !memcmp(one + i + 1, other + i + 1, length - i - 1) ? (int)i : -1;
}

/* Reads one list into that coordinate of the points from `start` on. The first list adds them. */
static void read_column(Finder *run, const Node *node, size_t axis, size_t start) {
    Tuples *tuples = run->tuples;
    const Span text = with_lead(node);
    refuse_if(run, node->has_operator, text, ARITHMETIC);
    read_run(run, run_inside(node));
    check_spaces(run);
    const size_t mixed = find_mixed(run), count = run->count;
    if (mixed || (count > 2 && run->numbers[1].node->is_tight && is_spaced_in(run, 2)))
        refuse_mixed(run, mixed ? mixed : 2);
    refuse_if(run, tuples->count > start && count != tuples->count - start, text,
              "is longer or shorter than the list before it; expected one number for each point");
    refuse_if(run, span_is(node->name, "z") && count <= 3 && is_plainly_round(node), text,
              "may be a point named z, or the z of each point; expected names such as "
              "A, B and C, or lists in square brackets");
    for (size_t i = 0; i < count && run->is_sound; i++) {
        const Tuple empty = {.text = run->numbers[i].text, .is_enclosed = i == 0};
        if (start + i < tuples->count || (run->is_sound = tuples_add(run->scanner, tuples, empty)))
            *add_coordinate(&tuples->items[start + i], axis) = run->numbers[i].value;
    }
}

/* Pairs up the lists from this node on, and returns the last of them. */
static const Node *read_columns(Finder *run, const Node *first, int place) {
    const size_t start = run->tuples->count;
    int seen[3] = {0};
    for (const Node *column = first;; column = column->next) {
        const size_t axis = (size_t)axis_of(column->name.start[place]);
        const bool is_last = place_of_axis(first, column->next) != place;
        const bool is_odd = ++seen[axis] > 1 || (is_last && !(seen[0] && seen[1]));
        refuse_if(run, is_odd, with_lead(column), LONE_COLUMN);
        read_column(run, column, axis, start);
        if (is_last || !run->is_sound)
            return column;
    }
}

/* ---- Brackets ---- */

bool is_ring(const Tuple *first, size_t count) {
    return count > 3 && vector_equal(first->point, first[count - 1].point);
}

/* Whether a list may be a hole in the one just before it: that is closed as in GeoJSON, or it
 * reaches farther on all four sides. */
static bool may_be_hole(const Tuple *outer, const Tuple *inner, const Tuple *end) {
    int sides = 0;
    for (int side = 0; side < 4; side++) {
        double far[2] = {-INFINITY, -INFINITY}, sign = side < 2 ? 1 : -1;
        for (const Tuple *p = outer; p < end; p++)
            far[p >= inner] = fmax(far[p >= inner], sign * vector_at(p->point, side % 2).nearest);
        sides += far[0] > far[1];
    }
    return sides == 4 || is_ring(outer, (size_t)(inner - outer));
}

/* The word before a bracket that holds one point must be a name or a type. */
static void finish_point(Finder *finder, const Node *parent, const Node *node, Tuple *point) {
    if (node->odd)
        finder->is_sound = fail_unknown(back_to(finder->scanner, node->odd),
                                        "a point's name or type, and no arithmetic");
    if (node->odd && node->odd == node->word.start && !node->has_operator)
        scanner_fail(finder->scanner, ". If it is a name, write %s = (…)",
                     name_from(node->odd, span_length(node->word)).text);
    const bool is_cell = node->bracket == '"' && parent->first->next && !node->is_assigned;
    refuse_if(finder, is_cell && run_inside(node) == node, node->text,
              "may have a decimal comma; expected one number in the quotes, with no comma");
    const bool is_no_corner = span_is(node->name, "dir|direction|normal|min|max|extents");
    refuse_if(finder, is_no_corner && finder->keyword == NO_KEYWORD, with_lead(node), BOX);
    point->text = node->text;
    point->name = node->name.start ? node->name : point->name;
    point->starts_row = node->starts_row && node->gap != GAP_COMMA;
}

/* Any words may stand before a list, unless they may make it a hole, or two points a box. */
static void finish_list(Finder *finder, const Node *node, Span type, Tuple *first, size_t count) {
    const Keyword keyword = geometry_keyword(type);
    const Span text = with_lead(node);
    const bool is_line = keyword < PROBE || take((Scanner[]){scanner_on(type)}, "line|seg");
    const bool is_generic = memchr(text.start, '>', (size_t)(node->text.start - text.start));
    const bool is_told = node->brackets && (is_generic || finder->keyword != NO_KEYWORD);
    refuse_if(finder, node->has_operator, text, ARITHMETIC);
    refuse_if(finder, count == 2 && node->odd && !is_line && !is_told, text, BOX);
    refuse_if(finder, span_is(node->name, "hole|holes|interiors"), node->text, SECOND_LIST);
    for (size_t i = 1; keyword != NO_KEYWORD && i < count; i++)
        refuse_if(finder, first[i].starts_list, first[i].text, SECOND_LIST);
    first->starts_list = first->is_enclosed = true;
    if (keyword < PROBE && (keyword != POLYGON || node->word.start))
        first->keyword = keyword;
    /* WKT and GeoJSON repeat the first vertex only because they must. */
    finder->tuples->count -= keyword == POLYGON && count > 4 && is_ring(first, count);
}

/* The points before .reshape(-1, 2) or .reshape(3, -1) must have been grouped as it says. */
static void check_reshape(Finder *finder, const Node *node, size_t start) {
    const Node *sizes = run_inside(node) ? run_inside(node) : node;
    const Tuples *all = finder->tuples;
    const bool is_by_rows = span_is(sizes->last->text, "-1") || start == all->count;
    const Phrase size = phrase_of("%zu", is_by_rows ? all->count - start : all->items[start].count);
    refuse_if(finder, !span_is((is_by_rows ? sizes->first : sizes->last)->text, size.text),
              with_lead(node), "may group them in another way; expected a bracket for each point");
}

/* The values in one bracket, or outside all, and what has been found among them so far. */
typedef struct {
    const Node *parent;
    size_t first, last; /* where the points of its first and its last bracket start */
    const Node *aside;  /* the first value that is no point, and has not been excused */
    bool has_list, follows_list, is_in_row;
} Siblings;

/* Beside a list, words or a number may be prose, a member, an argument or the 3 of array<Point, 3>.
 * Among points they are a faulty point. Which it is shows later, so they are set aside. */
static void set_aside(Finder *finder, Siblings *siblings, const Node *node) {
    const char bracket = siblings->parent->bracket;
    const bool is_words = node->kind == NODE_WORDS, is_plain = !node->has_operator;
    const Scanner rest = scanner_between(finder->scanner, node->text.end, finder->scanner->end);
    const bool is_in_type = scanner_sees(rest, ">") && node->next && !node->next->starts_row;
    const bool is_prose = !bracket && (is_words || (is_plain && (node->odd || is_in_type)));
    const bool is_argument = bracket == '(' && is_words && is_plain && siblings->follows_list;
    if (node->axis != NO_AXIS || !(node->is_assigned || is_prose || is_argument))
        refuse_stray(finder, node);
    /* SVG has more attributes after its points. */
    if (!siblings->aside &&
        !(siblings->follows_list && node->is_assigned && node->text.end[-1] == '"'))
        siblings->aside = node;
}

/* Says whether a bracket's points, from `start` on, begin a list or go on with one. */
static void place_points(Finder *finder, Siblings *siblings, const Node *node, size_t start) {
    Tuple *all = finder->tuples->items, *tuple = &all[start], *end = all + finder->tuples->count;
    const bool is_list = tuple->is_enclosed, is_first = start == siblings->first;
    const Node *aside = siblings->aside;
    if (!siblings->parent->bracket) {
        if (aside && !is_list &&
            !(is_first && node->is_assigned && aside->kind == NODE_WORDS && !aside->is_assigned))
            refuse_stray(finder, aside);
        siblings->aside = NULL;
        /* Python needs no brackets round a list: a = (0, 0), (4, 0), (1, 3). */
        if (node->starts_row && node->is_assigned) {
            tuple->starts_list |= siblings->is_in_row;
            siblings->is_in_row = node->next && !node->next->starts_row && !node->next->name.start;
            tuple->starts_list |= siblings->is_in_row;
        }
    } else if (!is_first && !node->is_assigned && !siblings->parent->has_coordinates) {
        const bool is_hole = is_list && siblings->last == siblings->first &&
                             may_be_hole(&all[siblings->first], tuple, end);
        refuse_if(finder, is_hole || is_list != siblings->follows_list, node->text, SECOND_LIST);
    }
    tuple->starts_list |= is_list || siblings->follows_list;
    siblings->has_list |= siblings->follows_list = is_list;
    siblings->last = start;
}

/* NOLINTBEGIN(misc-no-recursion): the tree's depth is limited */
static void gather(Finder *finder, const Node *parent, size_t least_flat);

static void gather_bracket(Finder *finder, const Node *parent, const Node *node,
                           size_t least_flat) {
    const Node *run = run_inside(node);
    const size_t start = finder->tuples->count;
    const Span type = node->word.start || !node->is_coordinates ? node->type : parent->geojson_type;
    refuse_if(finder, span_is(type, "multipolygon|multipoint|multilinestring"), type, SECOND_LIST);
    /* Beside others, a point may have a weight. R's matrix(c(…), ncol = 2) goes by columns. */
    if (parent->brackets > 1 && !parent->has_coordinates)
        least_flat = node->is_assigned && least_flat != NEVER ? 6 : NEVER;
    const bool has_options = parent->bracket == '(' && node->next && node->next->is_assigned;
    gather(finder, node, has_options ? NEVER : least_flat);
    const size_t count = finder->tuples->count - start;
    /* X(0, 0) and x = (0, 0) are points, and WKT has LINESTRING Z (0 0 1, 4 0 1). */
    if (run && span_is(node->name, COLUMN_NAMES) &&
        (run->bracket != '(' || span_length(node->name) > 1 ||
         (node->is_assigned && (*node->name.start == 'y' || count > 1))))
        refuse_if(finder, true, with_lead(node), LONE_COLUMN);
    if (finder->is_sound && count == 1)
        finish_point(finder, parent, node, &finder->tuples->items[start]);
    else if (finder->is_sound)
        finish_list(finder, node, type, &finder->tuples->items[start], count);
}

/* A bracket gives at least one point, or else a fault. */
static void gather(Finder *finder, const Node *parent, size_t least_flat) {
    if (!parent->has_coordinates && (!parent->brackets || (parent->has_axes && parent->bracket))) {
        read_run(finder, parent);
        if (finder->is_sound && finder->count > 0)
            group_run(finder, least_flat);
        return;
    }
    Siblings siblings = {parent, .first = finder->tuples->count, .last = finder->tuples->count};
    for (const Node *node = parent->first; node && finder->is_sound; node = node->next) {
        const size_t start = finder->tuples->count;
        const int place = place_of_axis(node, node->next);
        if (parent->has_coordinates && !node->is_coordinates)
            continue;
        if (node->kind == NODE_RESHAPE)
            check_reshape(finder, node, siblings.last);
        else if (node->kind != NODE_BRACKET)
            set_aside(finder, &siblings, node);
        else if (place >= 0)
            node = read_columns(finder, node, place);
        else
            gather_bracket(finder, parent, node, least_flat);
        if (finder->is_sound && finder->tuples->count > start)
            place_points(finder, &siblings, node, start);
    }
    const bool has_one = parent->brackets == 1 && finder->tuples->count > siblings.first;
    if (siblings.aside && !(parent->bracket && (siblings.has_list || has_one)))
        refuse_stray(finder, siblings.aside);
}
/* NOLINTEND(misc-no-recursion) */

bool find_points(Scanner *scanner, const Node *root, Keyword keyword, Tuples *tuples) {
    Finder finder = {scanner, keyword, tuples, .is_sound = true};
    const bool has_few = keyword == PROBE || keyword == PLANE;
    gather(&finder, root, has_few ? NEVER : keyword == POLYGON ? 6 : 4);
    free(finder.numbers);
    return finder.is_sound && back_to(scanner, root->text.end);
}
