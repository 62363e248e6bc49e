#include "scene/format/names.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 64 };

typedef struct {
    const char *start;
    size_t length;
} Word;

static bool is_among(Word word, const char *const *words) {
    for (; *words; words++)
        if (strlen(*words) == word.length && !strncasecmp(word.start, *words, word.length))
            return true;
    return false;
}

/* How many bytes at `at` go on with a word such as glm::vec2, np.array or vector<Point>. */
static size_t word_goes_on(const char *at, const char *end) {
    if (at < end && (is_letter(*at) || is_digit(*at) || *at == '_' || *at == '<' || *at == '>'))
        return 1;
    if (end - at > 1 && at[0] == '.' && is_letter(at[1]))
        return 2;
    return end - at > 2 && at[0] == ':' && at[1] == ':' ? 2 : 0;
}

/* It may be in quotes, as in JSON, or follow a full stop, as in C. Its length is 0 if there is
 * none. */
static Word take_word(Scanner *scanner) {
    const char first = scanner_peek(scanner);
    const bool is_quoted = first == '"' || first == '\'';
    const char *start = scanner->at + (is_quoted || first == '.'), *at = start;
    if (at == scanner->end || !is_letter(*at))
        return (Word){start, 0};
    while (word_goes_on(at, scanner->end) && at - start < LONGEST_WORD)
        at += word_goes_on(at, scanner->end);
    if (is_quoted && (at == scanner->end || *at != first))
        return (Word){start, 0};
    scanner->at = at + is_quoted;
    return (Word){start, (size_t)(at - start)};
}

static bool is_letter_and_digits(Word word) {
    for (size_t i = 1; i < word.length; i++)
        if (!is_digit(word.start[i]) && word.start[i] != '_')
            return false;
    return word.length > 0;
}

/* A stem and an ending, after a library's prefix if there is one: sf::Vector2f, CGPoint. */
static bool is_type(Word word) {
    static const char *const STEMS[] = {"vec", "vector", "point", "coordinate", "array", "float"};
    static const char *const ENDINGS[] = {
        "",      "2",  "3",  "f",  "d",    "2f",   "3f",     "2d",     "3d",
        "2i",    "3i", "_2", "_3", "2int", "3int", "2::new", "3::new", "2.new",
        "3.new", ">",  "2>", "3>", "2f>",  "3f>",  NULL};
    static const char *const OTHER_THINGS[] = {"multi", "polar", NULL};
    for (size_t at = 0; at < word.length; at++)
        for (size_t i = 0; i < COUNT_OF(STEMS); i++) {
            const size_t end = at + strlen(STEMS[i]);
            if (end <= word.length && !strncasecmp(word.start + at, STEMS[i], end - at) &&
                is_among((Word){word.start + end, word.length - end}, ENDINGS))
                return !is_among((Word){word.start, at}, OTHER_THINGS);
        }
    return false;
}

static bool is_part_of_declaration(Word word) {
    static const char *const WORDS[] = {"new",  "const",  "static", "let", "var",
                                        "auto", "struct", "double", "int", NULL};
    return is_among(word, WORDS) || is_type(word);
}

/* As in v[3][2] or Vector2[]. No point has so few numbers. */
static void skip_array_sizes(Scanner *scanner) {
    for (Scanner after = *scanner; scanner_accept(&after, "["); *scanner = after) {
        while (after.at < after.end && is_digit(*after.at))
            after.at++;
        if (!scanner_accept(&after, "]"))
            return;
    }
}

static bool take_cast(Scanner *scanner) {
    Scanner after = *scanner;
    if (!scanner_accept(&after, "(") || !is_type(take_word(&after)))
        return false;
    skip_array_sizes(&after);
    if (!scanner_accept(&after, ")"))
        return false;
    *scanner = after;
    return true;
}

static bool take_assignment(Scanner *scanner) {
    return scanner_accept(scanner, "=") || scanner_accept(scanner, ":");
}

int take_axis_name(Scanner *scanner) {
    Scanner after = *scanner;
    const Word word = take_word(&after);
    if (word.length != 1 || axis_of(*word.start) == NO_AXIS || !take_assignment(&after) ||
        (scanner_peek(&after) && strchr("([{", *after.at)))
        return NO_AXIS;
    *scanner = after;
    return axis_of(*word.start);
}

/* A triangle may be X(0, 0) Y(4, 0) Z(1, 3), and WKT has POINT Z (1 2 3). */
static bool names_a_column(Word word, Scanner after) {
    static const char *const COLUMNS[] = {"x", "y", "z", "xs", "ys", "zs", NULL};
    if (!is_among(word, COLUMNS))
        return false;
    if (scanner_peek(&after) == '(')
        return word.length > 1 || *word.start == 'y';
    return scanner_peek(&after) && !strchr(")]}\r\n", *after.at);
}

bool skip_name(Scanner *scanner) {
    for (bool has_name = false; !is_digit(scanner_peek(scanner));) {
        Scanner after = *scanner;
        if (take_cast(scanner))
            continue;
        if (take_axis_name(&after) != NO_AXIS)
            return true;
        const Word word = take_word(&after);
        if (word.length == 0)
            return true;
        skip_array_sizes(&after);
        const bool is_name = take_assignment(&after) || is_letter_and_digits(word);
        if (is_name ? has_name : !is_part_of_declaration(word))
            return true;
        if (names_a_column(word, after))
            return scanner_fail_at(scanner, scanner->at, scanner_line_end(scanner),
                                   "may be one coordinate of several points; expected the points "
                                   "one after another, or columns under a header");
        has_name |= is_name;
        *scanner = after;
    }
    return true;
}

bool take_quote_before_number(Scanner *scanner) {
    Scanner after = *scanner;
    if (!scanner_accept(&after, "\"") || !scanner_sees_number(&after))
        return false;
    *scanner = after;
    return true;
}

bool fail_unknown(Scanner *scanner, const char *expected) {
    Scanner after = *scanner;
    const Word word = take_word(&after);
    if (word.length == 0)
        return scanner_expected(scanner, expected);
    static const char *const GEOJSON[] = {"type", "geometry", "features", NULL};
    if (is_among(word, GEOJSON) && *scanner->at == '"')
        return scanner_fail(scanner, "GeoJSON; expected only the list after \"coordinates\"");
    buffer_add(scanner->error, "unknown word ");
    scanner_quote(scanner, word.start, word.start + word.length);
    return scanner_fail(scanner, "; expected %s", expected);
}
