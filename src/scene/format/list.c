/* What stands in a pair of brackets, or in none, is either a run of numbers or more brackets. */
#include "scene/format/list.h"

#include "scene/format/grouping.h"
#include "scene/format/names.h"
#include "scene/format/table.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8 };
static const char OPENING[] = "([{", CLOSING[] = ")]}";

typedef struct {
    const char *start; /* its opening bracket */
    size_t first;      /* the index of its first point */
} Level;

typedef struct {
    Scanner *scanner;
    Tuples *tuples;
    Run run;
    Level levels[DEEPEST]; /* the brackets that are open */
    size_t depth;
    bool is_complete; /* brackets have closed round several points, which must be all of them */
} List;

static bool sees_one_of(Scanner *scanner, const char *characters) {
    return scanner_peek(scanner) && strchr(characters, *scanner->at);
}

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
        if (!sees_one_of(&after, OPENING))
            return true;
        if (list->depth == DEEPEST)
            return scanner_fail(scanner, "too many brackets; expected at most %d deep", DEEPEST);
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
    while (list->depth > 0 && (!scanner_peek(scanner) || sees_one_of(scanner, CLOSING))) {
        if (!close_bracket(list))
            return false;
        scanner_skip_lines(scanner);
        scanner->at += sees_one_of(scanner, ",;");
        scanner_skip_lines(scanner);
    }
    return !sees_one_of(scanner, CLOSING) || scanner_expected(scanner, "no more closing brackets");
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
    scanner.at += sees_one_of(&scanner, ",;|");
    scanner_skip_lines(&scanner);
    return is_list || sees_one_of(&scanner, OPENING) || scanner_sees_number(&scanner) ||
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
