/* Words, numbers and names as people type and paste them.
 *
 * A number is first tidied into plain ASCII, and number/text.h then says what it means. Points that
 * come from a program are often wrapped in its syntax, as in `const Vec2 a = Vec2(1, 2)`. The last
 * section skips that without knowing any language: only a few words and types may be skipped, so
 * that `FromPolar(1, 30)` is refused rather than misread. */
#include "scene/format/scanner.h"

#include "base/memory.h"
#include "base/text.h"
#include "number/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { QUOTE_LIMIT = 32 };

/* ---- Spaces and symbols ---- */

/* Unlike scanner_accept, this skips no spaces, and may take just the start of a word. */
static bool take(Scanner *scanner, const char *text) {
    const char *at = scanner->at;
    for (; *text; text++, at++)
        if (at == scanner->end || tolower((unsigned char)*at) != tolower((unsigned char)*text))
            return false;
    scanner->at = at;
    return true;
}

/* Text pasted from a web page or a slide may have no-break, thin and invisible spaces. */
static bool take_space(Scanner *scanner) {
    static const char *const SPACES[] = {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009",
                                         "\u200B", "\u202F", "\u3000", "\uFEFF"};
    if (scanner->at == scanner->end)
        return false;
    if ((unsigned char)*scanner->at < 0x80) {
        const bool is_space = *scanner->at == ' ' || *scanner->at == '\t';
        scanner->at += is_space;
        return is_space;
    }
    for (size_t i = 0; i < COUNT_OF(SPACES); i++)
        if (take(scanner, SPACES[i]))
            return true;
    return false;
}

static void skip_spaces(Scanner *scanner) {
    while (take_space(scanner))
        continue;
}

static bool at_word_break(Scanner scanner) {
    return scanner.at == scanner.end || is_line_break(*scanner.at) || take_space(&scanner);
}

char scanner_peek(Scanner *scanner) {
    skip_spaces(scanner);
    if (scanner->at == scanner->end || *scanner->at == '#')
        return '\0';
    return *scanner->at;
}

const char *scanner_line_end(const Scanner *scanner) {
    const char *at = scanner->at;
    while (at < scanner->end && !is_line_break(*at))
        at++;
    return at;
}

bool scanner_skip_lines(Scanner *scanner) {
    for (bool has_skipped = false;; has_skipped = true) {
        const char next = scanner_peek(scanner);
        if ((next && !is_line_break(next)) || scanner_line_end(scanner) == scanner->end)
            return has_skipped;
        scanner->at = scanner_line_end(scanner) + 1;
    }
}

bool scanner_accept(Scanner *scanner, const char *token) {
    skip_spaces(scanner);
    Scanner after = *scanner;
    if (!take(&after, token))
        return false;
    if (isalpha((unsigned char)after.at[-1]) && after.at < after.end &&
        isalpha((unsigned char)*after.at))
        return false;
    *scanner = after;
    return true;
}

bool scanner_sees_one_of(Scanner *scanner, const char *characters) {
    return scanner_peek(scanner) && strchr(characters, *scanner->at);
}

int scanner_take_sign(Scanner *scanner) {
    if (scanner_accept(scanner, "-") || scanner_accept(scanner, "\u2212"))
        return -1;
    return scanner_accept(scanner, "+");
}

/* ---- Faults ---- */

bool scanner_fail(Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(scanner->error, format, arguments);
    va_end(arguments);
    return false;
}

void scanner_quote(Scanner *scanner, const char *start, const char *end) {
    char text[4 * (QUOTE_LIMIT + 1)];
    size_t length = 0;
    for (; start < end && length < sizeof text; start++)
        text[length++] = (char)(*start == '\t' || is_line_break(*start) ? ' ' : *start);
    buffer_add(scanner->error, "\"");
    utf8_add_printable(scanner->error, text, length, QUOTE_LIMIT);
    buffer_add(scanner->error, "\"");
}

bool scanner_fail_at(Scanner *scanner, const char *start, const char *end, const char *fault) {
    scanner->at = start;
    scanner_quote(scanner, start, end);
    return scanner_fail(scanner, " %s", fault);
}

static void quote_next(Scanner *scanner) {
    Scanner after = *scanner;
    do
        after.at++;
    while (!at_word_break(after) && !strchr("()[]{},:;", *after.at));
    scanner_quote(scanner, scanner->at, after.at);
}

bool scanner_expected(Scanner *scanner, const char *expected) {
    if (!scanner_peek(scanner) || is_line_break(*scanner->at))
        return scanner_fail(scanner, "the line ends too soon; expected %s", expected);
    buffer_add(scanner->error, "found ");
    quote_next(scanner);
    Scanner after = *scanner;
    const bool is_comment = take(&after, "//") || take(&after, "/*");
    return scanner_fail(scanner, "; expected %s", is_comment ? "# before a comment" : expected);
}

bool check_characters(Scanner *scanner) {
    for (const char *at = scanner->at; at < scanner->end;) {
        const size_t length = utf8_length(at, (size_t)(scanner->end - at));
        const unsigned byte = (unsigned char)*at;
        const bool is_control = (byte < ' ' && byte != '\t' && !is_line_break(*at)) || byte == 0x7f;
        scanner->at = length == 0 || is_control ? at : scanner->at;
        if (length == 0)
            return scanner_fail(scanner,
                                "the byte 0x%02X is not UTF-8, perhaps Latin-1 or Windows-1252; "
                                "expected a file saved as UTF-8",
                                byte);
        if (is_control)
            return scanner_fail(scanner, "the control character U+%04X; expected plain text", byte);
        at += length;
    }
    return true;
}

bool scan_end(Scanner *scanner) {
    scanner_skip_lines(scanner);
    return !scanner_peek(scanner) || scanner_expected(scanner, "the end of the line");
}

/* ---- Numbers ---- */

/* Takes a sign that starts just here, if there is one, and says whether it was a minus. */
static bool take_minus(Scanner *scanner) {
    return !take(scanner, "+") && (take(scanner, "-") || take(scanner, "\u2212"));
}

static bool at_digit(const Scanner *scanner) {
    return scanner->at < scanner->end && is_digit(*scanner->at);
}

static void take_digits(Scanner *scanner, Buffer *text) {
    const char *start = scanner->at;
    while (at_digit(scanner))
        scanner->at++;
    buffer_append(text, start, (size_t)(scanner->at - start));
}

static void take_exponent(Scanner *scanner, Buffer *text) {
    Scanner after = *scanner;
    if (!take(&after, "e"))
        return;
    const bool is_negative = take_minus(&after);
    if (!at_digit(&after))
        return;
    buffer_add(text, is_negative ? "e-" : "e");
    take_digits(&after, text);
    *scanner = after;
}

/* C's form, such as 0x1.8p-3. With no exponent it is something else, and nothing is taken. */
static bool take_hex_float(Scanner *scanner, Buffer *text) {
    Scanner after = *scanner;
    if (!take(&after, "0x"))
        return false;
    const char *digits = after.at;
    size_t points = 0;
    for (; after.at < after.end && (isxdigit((unsigned char)*after.at) || *after.at == '.');
         after.at++)
        points += *after.at == '.';
    if (points > 1 || after.at == digits + points || !take(&after, "p"))
        return false;
    (void)(take(&after, "+") || take(&after, "-"));
    if (!at_digit(&after))
        return false;
    buffer_append(text, scanner->at, (size_t)(after.at - scanner->at));
    take_digits(&after, text);
    *scanner = after;
    return true;
}

bool scanner_sees_number(Scanner *scanner) {
    skip_spaces(scanner);
    Scanner after = *scanner;
    take_minus(&after);
    skip_spaces(&after);
    take(&after, ".");
    return at_digit(&after);
}

static bool explain_missing_number(Scanner *scanner) {
    Scanner after = *scanner;
    if (take(&after, "\u2013") || take(&after, "\u2014"))
        return scanner_expected(scanner, "a minus sign, -, and not a dash");
    take_minus(&after);
    if (take(&after, "inf") || take(&after, "nan") || take(&after, "∞")) {
        quote_next(scanner);
        return scanner_fail(scanner, " is not finite; expected a number such as -2.5");
    }
    return scanner_expected(scanner, "a number such as -2.5");
}

/* A comma counts as a decimal mark only if a digit follows it. */
static bool take_decimal_mark(Scanner *scanner, bool may_be_comma) {
    Scanner after = *scanner;
    if (!take(&after, ".") && !(may_be_comma && take(&after, ",") && at_digit(&after)))
        return false;
    *scanner = after;
    return true;
}

/* Adds a decimal or a hex float to `text`, in plain ASCII. */
static bool scan_literal(Scanner *scanner, bool may_have_comma, Buffer *text) {
    if (!scanner_sees_number(scanner))
        return explain_missing_number(scanner);
    const char *start = scanner->at;
    buffer_add(text, take_minus(scanner) ? "-" : "");
    skip_spaces(scanner);

    bool may_be_thousands = false;
    if (!take_hex_float(scanner, text)) {
        take_digits(scanner, text);
        const char *mark = scanner->at;
        buffer_add(text, take_decimal_mark(scanner, may_have_comma) ? "." : "");
        take_digits(scanner, text);
        may_be_thousands = scanner->at - mark == 4 && *mark == ',';
        take_exponent(scanner, text);
    }
    if (scanner->at < scanner->end && tolower((unsigned char)*scanner->at) == 'f')
        scanner_accept(scanner, "f");
    return !may_be_thousands ||
           scanner_fail_at(scanner, start, scanner->at,
                           "has a decimal comma, or thousands; expected a decimal point, or no "
                           "comma");
}

Number scanner_round_if_asked(Scanner *scanner, Number number) {
    Numerals *numerals = scanner->numerals;
    if (!numerals->as_doubles || number_is_double(number))
        return number;
    numerals->rounded++;
    return number_of_double(numerals->arena, number.nearest);
}

/* `text` is the tidy form of all that the scanner has taken since `start`. */
static bool interpret(Scanner *scanner, const char *start, const Buffer *text, Number *number) {
    _Static_assert(NUMBER_LENGTH_LIMIT == 1000, "the message names the limit");
    static const char *const FAULTS[] = {
        [READING_MALFORMED] = "is not a number; expected one such as -2.5",
        [READING_TOO_LONG] = "is too long to save; expected at most the limit of 1,000 characters",
        [READING_TOO_LARGE] = "is not finite as a double; expected at most 1.79e308",
        [READING_TOO_SMALL] = "is too small for a double; expected 0, or at least 5e-324",
        [READING_DIVIDES_BY_ZERO] = "is a division by zero; expected a finite number"};
    Numerals *numerals = scanner->numerals;
    const Reading reading = number_read(numerals->arena, text->bytes, text->length, number);
    if (reading != READING_DONE)
        return scanner_fail_at(scanner, start, scanner->at, FAULTS[reading]);
    numerals->has_double |= number_text_is_double(text->bytes, text->length);
    *number = scanner_round_if_asked(scanner, *number);
    return true;
}

static bool scan_number(Scanner *scanner, bool may_have_comma, bool may_be_fraction,
                        Number *number) {
    skip_spaces(scanner);
    const char *start = scanner->at;
    Buffer text = {0};
    bool read = scan_literal(scanner, may_have_comma, &text);
    Scanner after = *scanner;
    if (read && may_be_fraction && scanner_accept(&after, "/") && scanner_sees_number(&after)) {
        *scanner = after;
        buffer_add(&text, "/");
        read = scan_literal(scanner, may_have_comma, &text);
    }
    read = read && interpret(scanner, start, &text, number);
    buffer_free(&text);
    return read;
}

bool scan_decimal(Scanner *scanner, Number *number) {
    return scan_number(scanner, false, false, number);
}

bool scan_coordinate(Scanner *scanner, bool may_have_comma, Number *number) {
    return scan_number(scanner, may_have_comma, true, number);
}

bool scan_lone_number(Scanner *scanner, Number *number) {
    if (!scan_coordinate(scanner, false, number))
        return false;
    Scanner after = *scanner;
    if (take(&after, ",") && at_digit(&after))
        return scanner_fail(scanner, "a decimal comma; expected a decimal point, as in 1.5");
    return true;
}

bool scan_whole_number(Scanner *scanner, const char *what, int low, int high, int *number) {
    skip_spaces(scanner);
    const char *start = scanner->at;
    Number value = {0};
    if (!scan_lone_number(scanner, &value))
        return false;
    if (!number_is_whole(value) || value.nearest < low || value.nearest > high) {
        buffer_format(scanner->error, "%s is ", what);
        scanner_quote(scanner, start, scanner->at);
        return scanner_fail(scanner, "; expected a whole number from %d to %d", low, high);
    }
    *number = (int)value.nearest;
    return true;
}

/* ---- Words ---- */

bool scan_choice(Scanner *scanner, const char *what, const char *const *words, int *choice) {
    for (*choice = 0; words[*choice]; ++*choice)
        if (scanner_accept(scanner, words[*choice]))
            return true;
    if (scanner_peek(scanner)) {
        buffer_format(scanner->error, "unknown %s ", what);
        quote_next(scanner);
    } else {
        buffer_format(scanner->error, "the %s is missing", what);
    }
    for (size_t i = 0; words[i]; i++) {
        const char *before = i == 0 ? "; expected " : words[i + 1] ? ", " : " or ";
        buffer_format(scanner->error, "%s%s", before, words[i]);
    }
    return false;
}

void scan_words(Scanner *scanner, Buffer *words) {
    for (skip_spaces(scanner); scanner->at < scanner->end; skip_spaces(scanner)) {
        Scanner after = *scanner;
        if (take(&after, "#") && at_word_break(after))
            return;
        while (!at_word_break(after))
            after.at++;
        buffer_add(words, words->length ? " " : "");
        buffer_append(words, scanner->at, (size_t)(after.at - scanner->at));
        *scanner = after;
    }
}

/* ---- Names of points and lists ---- */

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

/* How many bytes at `at` continue a word such as glm::vec2, np.array or vector<Point>, or 0. */
static size_t word_goes_on(const char *at, const char *end) {
    if (at < end && (is_letter(*at) || is_digit(*at) || *at == '_' || *at == '<' || *at == '>'))
        return 1;
    if (end - at > 1 && at[0] == '.' && is_letter(at[1]))
        return 2;
    return end - at > 2 && at[0] == ':' && at[1] == ':' ? 2 : 0;
}

/* Takes a word, also in quotes as in JSON, or after a full stop as in C. If there is none, the
 * result has a length of 0. */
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

/* Whether it names a type of point: any prefix, a stem and an ending, as in sf::Vector2f. */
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

/* As in v[3][2] or Vector2[]. These cannot be points, which have at least two numbers. */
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
        scanner_sees_one_of(&after, "([{"))
        return NO_AXIS;
    *scanner = after;
    return axis_of(*word.start);
}

/* Whether the word names a list of one coordinate's values. Before a round bracket it may instead
 * name a point, as in X(0, 0) Y(4, 0) Z(1, 3), or belong to WKT's POINT Z (1 2 3). */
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
