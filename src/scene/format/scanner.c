/* Words and numbers as people type and paste them. A number is first tidied into plain ASCII, and
 * number/text.h then says what it means. */
#include "scene/format/scanner.h"

#include "base/memory.h"
#include "base/text.h"
#include "number/text.h"

#include <ctype.h>
#include <string.h>

enum { QUOTE_LIMIT = 32 };

/* Unlike scanner_accept, skips no spaces and minds no word's end. */
static bool take(Scanner *scanner, const char *text) {
    const char *at = scanner->at;
    for (; *text; text++, at++)
        if (at == scanner->end || tolower((unsigned char)*at) != tolower((unsigned char)*text))
            return false;
    scanner->at = at;
    return true;
}

/* Text pasted from a web page or a slide brings the no-break, thin and invisible ones. */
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

/* Takes a sign if there is one, and says whether it was a minus. */
static bool take_sign(Scanner *scanner) {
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
    const bool is_negative = take_sign(&after);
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
    take_sign(&after);
    skip_spaces(&after);
    take(&after, ".");
    return at_digit(&after);
}

static bool explain_missing_number(Scanner *scanner) {
    Scanner after = *scanner;
    if (take(&after, "\u2013") || take(&after, "\u2014"))
        return scanner_expected(scanner, "a minus sign, -, and not a dash");
    take_sign(&after);
    if (take(&after, "inf") || take(&after, "nan") || take(&after, "∞")) {
        quote_next(scanner);
        return scanner_fail(scanner, " is not finite; expected a number such as -2.5");
    }
    return scanner_expected(scanner, "a number such as -2.5");
}

/* The mark may be a comma only between digits. */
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
    buffer_add(text, take_sign(scanner) ? "-" : "");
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

Number scanner_settle(Scanner *scanner, Number number) {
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
    *number = scanner_settle(scanner, *number);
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
