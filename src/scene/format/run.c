#include "scene/format/run.h"

#include "base/memory.h"
#include "scene/format/names.h"
#include "scene/format/tuples.h"
#include "scene/scene.h"

#include <string.h>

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

/* Several marks may end a row, as a spreadsheet's empty cells do. Elsewhere they lack a number. */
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

static bool take_sign(Scanner *scanner) {
    return scanner_accept(scanner, "+") || scanner_accept(scanner, "-") ||
           scanner_accept(scanner, "\u2212");
}

/* As in "- 2". */
static bool sees_lone_sign(Scanner scanner) {
    if (!take_sign(&scanner))
        return false;
    const char *end_of_sign = scanner.at;
    scanner_peek(&scanner);
    return scanner.at != end_of_sign;
}

/* What may not follow a number: 3-1, 3 - 1, 2*4, 1.2.3, 5cm. */
static bool check_after_number(Scanner *scanner, const Entry *number) {
    Scanner after = *scanner;
    const char next = scanner_peek(&after);
    const bool touches = after.at == number->end;
    if (next && (strchr("*/^", next) || sees_lone_sign(after) || (touches && take_sign(&after))))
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

bool run_has_tight_comma(const Run *run, size_t index) {
    const Entry *number = &run->numbers[index];
    return index > 0 && number->gap == GAP_COMMA && number[-1].end + 1 == number->start &&
           is_digit(number[-1].end[-1]) && is_digit(*number->start);
}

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

bool read_run(Scanner *scanner, Run *run) {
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

bool run_fail(Scanner *scanner, const Run *run, size_t index, const char *fault) {
    size_t first = index, last = index;
    while (!run->numbers[first].starts_row && index - first < 4)
        first--;
    while (last + 1 < run->count && !run->numbers[last + 1].starts_row)
        last++;
    return scanner_fail_at(scanner, run->numbers[first].start, run->numbers[last].end, fault);
}
