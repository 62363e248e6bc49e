/* Tokens: words, numbers and symbols as people type and paste them.
 *
 * A number is first tidied into plain ASCII, and number/text.h then says what it means. */
#include "scene/format/scanner.h"

#include "base/memory.h"
#include "base/text.h"
#include "number/text.h"

#include <ctype.h>
#include <string.h>

enum { QUOTE_LIMIT = 32 };

/* ---- Spaces and symbols ---- */

/* Unlike scanner_accept, this skips no spaces, and may take just the start of a word. */
static bool take(Scanner *scanner, const char *text) {
    const char *at = scanner->at;
    for (; *text; text++, at++)
        if (at == scanner->end || (*at != *text && !(is_letter(*at) && (*at ^ ' ') == *text)))
            return false;
    scanner->at = at;
    return true;
}

/* One of `texts`, which end with NULL. */
static bool take_any(Scanner *scanner, const char *const *texts) {
    while (*texts && !take(scanner, *texts))
        texts++;
    return *texts != NULL;
}

/* The next byte, even if it is a space, or '\0' at the end. */
static char next_byte(const Scanner *scanner) {
    return (char)(scanner->at < scanner->end ? *scanner->at : '\0');
}

/* Text pasted from a web page or a slide may have no-break, thin and invisible spaces. */
static bool take_space(Scanner *scanner) {
    static const char *const SPACES[] = {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009",
                                         "\u200B", "\u202F", "\u3000", "\uFEFF", NULL};
    const char next = next_byte(scanner);
    scanner->at += next == ' ' || next == '\t';
    return next == ' ' || next == '\t' || (!is_ascii(next) && take_any(scanner, SPACES));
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
    Scanner after = *scanner;
    const char next = next_byte(scanner);
    /* 1//2 is arithmetic in some languages. */
    const bool is_comment = next == '/' && take(&after, "//") && !is_digit(next_byte(&after));
    return (char)(is_comment || next == '#' ? '\0' : next);
}

const char *scanner_line_end(const Scanner *scanner) {
    const char *at = scanner->at;
    while (at < scanner->end && !is_line_break(*at))
        at++;
    return at;
}

bool scanner_at_line_end(Scanner *scanner) {
    return !scanner_peek(scanner) || is_line_break(*scanner->at);
}

bool scanner_skip_lines(Scanner *scanner) {
    for (bool has_skipped = false;; has_skipped = true) {
        if (!scanner_at_line_end(scanner) || scanner_line_end(scanner) == scanner->end)
            return has_skipped;
        scanner->at = scanner_line_end(scanner) + 1;
    }
}

void keep_comments(Scanner *scanner, const char *end) {
    for (Scanner text = scanner_between(scanner, scanner->at, end); text.at < end; text.at++) {
        const char *start = scanner_peek(&text) ? NULL : text.at;
        text.at = scanner_line_end(&text);
        if (scanner->comments && start && start < text.at) {
            buffer_append(scanner->comments, start, (size_t)(text.at - start));
            buffer_add(scanner->comments, "\n");
        }
    }
    scanner->at = end;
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
    if (scanner_at_line_end(scanner))
        return scanner_fail(scanner, "the line ends too soon; expected %s", expected);
    buffer_add(scanner->error, "found ");
    quote_next(scanner);
    return scanner_fail(scanner, "; expected %s", expected);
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

static bool take_digits(Scanner *scanner) {
    const char *start = scanner->at;
    while (is_digit(next_byte(scanner)))
        scanner->at++;
    return scanner->at > start;
}

static bool take_exponent(Scanner *scanner, const char *letter) {
    Scanner after = *scanner;
    if (!take(&after, letter))
        return false;
    take_minus(&after);
    return take_digits(&after) && scanner_go_to(scanner, after);
}

/* C's form, such as 0x1.8p-3. With no exponent it is something else, and nothing is taken. */
static bool take_hex_float(Scanner *scanner) {
    Scanner after = *scanner;
    size_t points = 0, digits = 0;
    if (!take(&after, "0x"))
        return false;
    for (char next; isxdigit((unsigned char)(next = next_byte(&after))) || next == '.'; after.at++)
        ++*(next == '.' ? &points : &digits);
    return points <= 1 && digits > 0 && take_exponent(&after, "p") && scanner_go_to(scanner, after);
}

bool scanner_sees_number(Scanner *scanner) {
    skip_spaces(scanner);
    Scanner after = *scanner;
    take_minus(&after);
    skip_spaces(&after);
    take(&after, ".");
    return is_digit(next_byte(&after));
}

/* Takes a decimal or a hex float, and adds it to `tidy` in plain ASCII unless that is NULL. A comma
 * counts as a decimal mark only if a digit follows it. */
static bool take_literal(Scanner *scanner, bool may_have_comma, Buffer *tidy) {
    if (!scanner_sees_number(scanner))
        return false;
    Scanner text = *scanner;
    take_minus(scanner);
    skip_spaces(scanner);
    if (!take_hex_float(scanner)) {
        take_digits(scanner);
        Scanner after = *scanner;
        if (take(scanner, "."))
            take_digits(scanner);
        else if (may_have_comma && take(&after, ",") && take_digits(&after))
            *scanner = after;
        take_exponent(scanner, "e");
    }
    for (text.end = scanner->at; tidy && scanner_peek(&text);) {
        const bool is_minus = !is_ascii(*text.at) && take(&text, "\u2212");
        buffer_append(tidy, is_minus ? "-" : *text.at == ',' ? "." : text.at, 1);
        text.at += !is_minus;
    }
    static const char *const SUFFIXES[] = {"_f32", "_f64", "f32", "f64", "f", NULL};
    Scanner after = *scanner;
    if (take_any(&after, SUFFIXES) && !is_letter(next_byte(&after)))
        *scanner = after;
    return true;
}

static void add_slash(Buffer *tidy, bool is_negative) {
    if (tidy)
        buffer_add(tidy, is_negative ? "/-" : "/");
}

static bool take_tex_fraction(Scanner *scanner, Buffer *tidy) {
    static const char *const OPENINGS[] = {"\\frac{", "\\dfrac{", "\\tfrac{", NULL};
    Scanner after = *scanner;
    const bool is_negative = scanner_take_sign(&after) < 0;
    if (scanner_peek(&after) != '\\' || !take_any(&after, OPENINGS) ||
        !take_literal(&after, false, tidy) || !take(&after, "}{"))
        return false;
    add_slash(tidy, is_negative);
    return take_literal(&after, false, tidy) && take(&after, "}") && scanner_go_to(scanner, after);
}

static bool take_number(Scanner *scanner, bool may_have_comma, bool may_be_fraction, Buffer *tidy) {
    if (!take_literal(scanner, may_have_comma, tidy))
        return take_tex_fraction(scanner, tidy);
    Scanner after = *scanner;
    if (may_be_fraction && scanner_accept(&after, "/") && scanner_sees_number(&after)) {
        add_slash(tidy, false);
        take_literal(&after, may_have_comma, tidy);
        *scanner = after;
    }
    return true;
}

bool fail_not_number(Scanner *scanner) {
    scanner_peek(scanner);
    Scanner after = *scanner;
    if (take(&after, "\u2013") || take(&after, "\u2014"))
        return scanner_expected(scanner, "a minus sign, -, and not a dash");
    take_minus(&after);
    if (scanner_accept(&after, "inf") || scanner_accept(&after, "infinity") ||
        scanner_accept(&after, "nan") || take(&after, "∞")) {
        quote_next(scanner);
        return scanner_fail(scanner, " is not finite; expected a number such as -2.5");
    }
    return fail_unknown(scanner, "a number such as -2.5");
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
    const bool read = take_number(scanner, may_have_comma, may_be_fraction, &text)
                          ? interpret(scanner, start, &text, number)
                          : fail_not_number(scanner);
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
    if (take(&after, ",") && take_digits(&after))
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

/* ---- Tokens ---- */

/* The types in vector<Point> or array<double, 2>. */
static bool take_type_arguments(Scanner *scanner) {
    enum { LONGEST = 128 };
    Scanner after = *scanner;
    for (int depth = 0; after.at - scanner->at < LONGEST; after.at++) {
        const char next = next_byte(&after);
        depth += (next == '<') - (next == '>');
        if (strchr("()[]{}=\r\n", next) || depth == 0 || depth > BRACKET_LIMIT)
            return next == '>' && depth == 0 && take(&after, ">") && scanner_go_to(scanner, after);
    }
    return false;
}

/* Beyond ASCII, all is a letter but Unicode's blocks of symbols, and spaces. */
static bool take_letter(Scanner *scanner, bool is_first) {
    const unsigned char next = (unsigned char)next_byte(scanner);
    if (!is_first && next == 0xE2 && (take(scanner, "′") || take(scanner, "\xE2\x82")))
        return true; /* a prime, or the start of a subscript */
    Scanner after = *scanner;
    const bool is_taken = next >= 0x80 ? next != 0xC2 && next != 0xE2 && !take_space(&after)
                                       : is_letter((char)next) || next == '_' ||
                                             (!is_first && (is_digit((char)next) || next == '\''));
    scanner->at += is_taken;
    return is_taken;
}

/* A word of prose or of any programming language: glm::vec2, np.array, .x, vec!, \quad. */
static bool take_word(Scanner *scanner) {
    Scanner word = *scanner;
    word.at += strchr(".\\%@", *word.at) != NULL;
    if (!take_letter(&word, true))
        return false;
    for (Scanner after = word;; word = after) {
        const char next = next_byte(&after);
        const bool is_joined = (next == '.' && take(&after, ".")) || take(&after, "::");
        if (next == '<' ? after.at - scanner->at == 1 || !take_type_arguments(&after)
                        : !take_letter(&after, is_joined))
            break;
    }
    take(&word, "!");
    return scanner_go_to(scanner, word);
}

/* What TeX and typography put round points, and which says nothing about them. */
static bool take_ornament(Scanner *scanner) {
    static const char *const ORNAMENTS[] = {
        "$",   "\\left", "\\right", "\\quad", "\\qquad", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;",
        "\\ ", "/>",     "“",       "”",      "‘",       "’",   "⟨",   "⟩",   "`",   NULL};
    const char next = scanner_peek(scanner);
    Scanner after = *scanner;
    if (next == '/' && take(&after, "/*")) {
        while (!strchr("\r\n", next_byte(&after)) && !take(&after, "*/"))
            after.at++;
        return scanner_go_to(scanner, after);
    }
    if (next == '\\' && (take(&after, "\\{") || take(&after, "\\}")))
        return take(scanner, "\\");
    return (!is_ascii(next) || (next && strchr("$\\/`", next))) && take_any(scanner, ORNAMENTS);
}

static TokenKind take_token_text(Scanner *scanner) {
    static const char *const ASSIGNMENTS[] = {":=", "==", "=>", "<- ", "=", ":", NULL};
    const char first = *scanner->at;
    if (strchr("([{)]},;|", first)) {
        scanner->at++;
        return strchr("([{", first) ? TOKEN_OPEN : strchr(")]}", first) ? TOKEN_CLOSE : TOKEN_MARK;
    }
    if (!is_letter(first) && take_number(scanner, false, true, NULL))
        return TOKEN_NUMBER;
    if (strchr(":=<", first) && take_any(scanner, ASSIGNMENTS))
        return TOKEN_ASSIGNMENT;
    if (!is_letter(first) && scanner_take_inequality(scanner))
        return TOKEN_INEQUALITY;
    if (take_word(scanner))
        return TOKEN_WORD;
    if (first != '"' && first != '\'') {
        do
            scanner->at++;
        while (((unsigned char)next_byte(scanner) & 0xC0) == 0x80); /* the rest of a character */
        return TOKEN_SYMBOL;
    }
    for (scanner->at++; scanner->at < scanner->end && *scanner->at != first; scanner->at++)
        scanner->at += *scanner->at == '\\' && scanner->at + 1 < scanner->end;
    return take(scanner, (char[]){first, '\0'}) ? TOKEN_QUOTED : TOKEN_OPEN_QUOTE;
}

Token take_token(Scanner *scanner) {
    while (take_ornament(scanner))
        continue;
    const char *start = scanner->at;
    const TokenKind kind = scanner_at_line_end(scanner) ? TOKEN_END : take_token_text(scanner);
    return (Token){kind, {start, scanner->at}};
}

int scanner_take_inequality(Scanner *scanner) {
    static const char *const LESS[] = {"<=", "<", "≤", "⩽", "\\leq", "\\le", NULL};
    static const char *const GREATER[] = {">=", ">", "≥", "⩾", "\\geq", "\\ge", NULL};
    skip_spaces(scanner);
    return take_any(scanner, LESS) ? -1 : take_any(scanner, GREATER);
}

bool span_is_among(Span span, const char *const *words) {
    for (; span.start && *words; words++) {
        Scanner rest = {.at = span.start, .end = span.end};
        if (take(&rest, *words) && rest.at == rest.end)
            return true;
    }
    return false;
}

bool fail_unknown(Scanner *scanner, const char *expected) {
    Scanner after = *scanner;
    const Token token = take_token(&after);
    const Span word = token.kind == TOKEN_QUOTED ? span_inside(token.text) : token.text;
    if (token.kind != TOKEN_WORD && token.kind != TOKEN_QUOTED)
        return scanner_expected(scanner, expected);
    buffer_add(scanner->error, "unknown word ");
    scanner_quote(scanner, word.start, word.end);
    return scanner_fail(scanner, "; expected %s", expected);
}
