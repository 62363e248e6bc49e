#include "scene/format/extent.h"

#include "base/memory.h"
#include "scene/format/equation.h"
#include "scene/format/keywords.h"
#include "scene/format/list.h"
#include "scene/format/table.h"

#include <string.h>

bool take_thing_word(Scanner *scanner, Thing *thing) {
    static const struct {
        const char *word;
        Thing thing;
    } WORDS[] = {{"triangle", THING_TRIANGLE}, {"polygon", THING_POLYGON}, {"line", THING_LINE},
                 {"linestring", THING_LINE},   {"plane", THING_PLANE},     {"probe", THING_PROBE},
                 {"point", THING_PROBE}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        Scanner after = *scanner;
        if (!scanner_accept(&after, WORDS[i].word))
            continue;
        /* Point2f and line_1 are other words. */
        if (after.at < after.end && (is_digit(*after.at) || *after.at == '_'))
            return false;
        (void)(scanner_accept(&after, "=") || scanner_accept(&after, ":"));
        *scanner = after;
        *thing = WORDS[i].thing;
        return true;
    }
    return false;
}

/* "Point", written just so, is also the commonest name of a type. Under a header, a row may have
 * any name but a thing's. */
static bool starts_statement(Scanner line, bool may_be_type, bool is_row) {
    Thing thing;
    Keyword keyword;
    scanner_peek(&line);
    if (may_be_type && line.end - line.at >= 5 && !memcmp(line.at, "Point", 5))
        return false;
    return take_thing_word(&line, &thing) || (!is_row && take_keyword(&line, &keyword));
}

/* Goes to the next line that says anything, and returns whether there is one. */
static bool next_line(Scanner *text) {
    text->at = scanner_line_end(text);
    scanner_skip_lines(text);
    return scanner_peek(text);
}

bool is_bare_thing(Scanner text) {
    Scanner line = text, heading = text;
    const bool has_header = sees_header(text);
    const bool heads_points = has_header && scanner_accept(&heading, "point");
    if (!heads_points && starts_statement(line, true, false))
        return false;
    while (next_line(&line))
        if (starts_statement(line, true, has_header))
            return false;
    return sees_list(text) || sees_equation(text);
}

const char *find_end_of_statement(Scanner text) {
    const bool stands_alone = !scanner_peek(&text) || is_line_break(*text.at);
    for (long depth = 0;;) {
        for (; text.at < text.end && !is_line_break(*text.at) && *text.at != '#'; text.at++) {
            const char next = *text.at;
            depth += (next == '(' || next == '[' || next == '{') -
                     (next == ')' || next == ']' || next == '}');
        }
        const char *end = scanner_line_end(&text);
        if ((depth <= 0 && !stands_alone) || !next_line(&text) ||
            starts_statement(text, depth > 0, false))
            return end;
    }
}

const char *find_end_of_text(Scanner text) {
    const char *end = scanner_line_end(&text);
    while (next_line(&text))
        end = scanner_line_end(&text);
    return end;
}

bool check_wkt(Scanner *scanner) {
    Scanner after = *scanner;
    Thing thing;
    if (scanner_accept(&after, "srid"))
        return scanner_fail(scanner, "WKT with an SRID; expected only what follows its semicolon");
    if (scanner_accept(&after, "multipolygon"))
        return scanner_fail(scanner, "a multi-polygon; expected one POLYGON at a time");
    /* Its third numbers would pass for heights. */
    const bool has_measures = take_thing_word(&after, &thing) && scanner->at[1] < 'a' &&
                              scanner_peek(&after) == 'M' && scanner_accept(&after, "M (");
    return !has_measures || scanner_fail(scanner, "WKT with measures, M; expected x y, or x y z");
}

bool check_no_error_cell(Scanner *scanner, Scanner text) {
    for (const char *mark; (mark = memchr(text.at, '#', (size_t)(text.end - text.at)));) {
        text.at = mark + 1;
        while (text.at < text.end &&
               ((*text.at >= 'A' && *text.at <= 'Z') || *text.at == '/' || *text.at == '0'))
            text.at++;
        const bool is_marked = text.at < text.end && (*text.at == '!' || *text.at == '?');
        if (text.at - mark >= 4 && (is_marked || !memcmp(mark, "#N/A", 4)))
            return scanner_fail_at(scanner, mark, text.at + is_marked,
                                   "is a spreadsheet's error; expected a number");
    }
    return true;
}

bool check_not_stray(Scanner *scanner) {
    return !(scanner_sees_number(scanner) ||
             (scanner_peek(scanner) && strchr("([{", *scanner->at))) ||
           scanner_fail(scanner, "a point starts the line; expected a word such as polygon, with "
                                 "all of its points beside it or all below it");
}

size_t count_line_breaks(const char *start, const char *end) {
    size_t count = 0;
    for (const char *at = start; at < end; at++)
        count += *at == '\r' || (*at == '\n' && (at == start || at[-1] != '\r'));
    return count;
}

void keep_inner_comments(Scanner statement, Buffer *kept) {
    for (const char *end; (end = scanner_line_end(&statement)) < statement.end;
         statement.at = end + 1) {
        const char *comment = memchr(statement.at, '#', (size_t)(end - statement.at));
        if (comment) {
            buffer_append(kept, comment, (size_t)(end - comment));
            buffer_add(kept, "\n");
        }
    }
}
