/* Tokens: words, numbers and symbols as people type and paste them.
 *
 * A number is first tidied into plain ASCII, and number/text.h then says what it means. */
#include "scene/format/scanner.h"

#include "base/text.h"
#include "number/text.h"

#include <string.h>

enum { QUOTE_LIMIT = 32 };
static const char DIGITS[] = "0123456789", SIGNS[] = "+|-|\u2212";

/* ---- Spaces and symbols ---- */

bool take(Scanner *scanner, const char *choices) {
    const char *start = scanner->at;
    for (; *choices; choices += *choices == '|') {
        const char *at = start;
        while (at < scanner->end && *choices != '|' && lower_case(*at) == lower_case(*choices))
            at++, choices++;
        if ((*choices == '|' || !*choices) && at > scanner->at)
            scanner->at = at;
        while (*choices && *choices != '|')
            choices++;
    }
    return scanner->at > start;
}

bool take_all(Scanner *scanner, const char *characters) {
    const char *start = scanner->at;
    while (scanner->at < scanner->end && strchr(characters, *scanner->at))
        scanner->at++;
    return scanner->at > start;
}

char next_byte(const Scanner *scanner) {
    return (char)(scanner->at < scanner->end ? *scanner->at : '\0');
}

/* Text pasted from a web page or a slide may have no-break, thin and invisible spaces. */
static bool take_space(Scanner *scanner) {
    const char next = next_byte(scanner);
    if (is_ascii(next))
        return (next == ' ' || next == '\t') && ++scanner->at;
    return take(scanner, "\u00A0|\u2002|\u2003|\u2007|\u2009|\u200B|\u202F|\u3000|\uFEFF");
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
        if (scanner->comments && start && start < text.at)
            buffer_format(scanner->comments, "%.*s\n", (int)(text.at - start), start);
    }
    scanner->at = end;
}

bool scanner_accept(Scanner *scanner, const char *choices) {
    skip_spaces(scanner);
    Scanner after = *scanner;
    return take(&after, choices) && !(is_letter(after.at[-1]) && is_letter(next_byte(&after))) &&
           scanner_go_to(scanner, after);
}

bool scanner_sees(Scanner scanner, const char *choices) {
    return scanner_accept(&scanner, choices);
}

bool span_is(Span span, const char *choices) {
    Scanner rest = scanner_on(span);
    return span.start && take(&rest, choices) && rest.at == rest.end;
}

int scanner_take_sign(Scanner *scanner) {
    return scanner_accept(scanner, "+") ? 1 : -scanner_accept(scanner, SIGNS);
}

int scanner_take_inequality(Scanner *scanner) {
    skip_spaces(scanner);
    return take(scanner, "<|<=|≤|⩽|\\le|\\leq") ? -1 : take(scanner, ">|>=|≥|⩾|\\ge|\\geq");
}

/* ---- Faults ---- */

bool scanner_fail(Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(scanner->error, format, arguments);
    va_end(arguments);
    return false;
}

void scanner_quote(Scanner *scanner, Span span) {
    char text[4 * (QUOTE_LIMIT + 1)];
    size_t length = 0;
    for (const char *at = span.start; at < span.end && length < sizeof text; at++)
        text[length++] = (char)(*at == '\t' || is_line_break(*at) ? ' ' : *at);
    buffer_add(scanner->error, "\"");
    utf8_add_printable(scanner->error, text, length, QUOTE_LIMIT);
    buffer_add(scanner->error, "\"");
}

bool scanner_fail_at(Scanner *scanner, Span span, const char *fault) {
    scanner_quote(back_to(scanner, span.start), span);
    return scanner_fail(scanner, " %s", fault);
}

/* Up to a space or a separator, which is enough to find it by. */
static Span next_piece(Scanner scanner) {
    const char *start = scanner.at++;
    while (!at_word_break(scanner) && !strchr("()[]{},:;", *scanner.at))
        scanner.at++;
    return (Span){start, scanner.at};
}

/* As in: found "x"; expected a number. */
static bool fail_found(Scanner *scanner, const char *found, Span span, const char *expected) {
    buffer_format(scanner->error, "%s ", found);
    scanner_quote(scanner, span);
    return scanner_fail(scanner, "; expected %s", expected);
}

bool scanner_expected(Scanner *scanner, const char *expected) {
    if (scanner_at_line_end(scanner))
        return scanner_fail(scanner, "the line ends too soon; expected %s", expected);
    return fail_found(scanner, "found", next_piece(*scanner), expected);
}

bool fail_unknown(Scanner *scanner, const char *expected) {
    const Span word = word_of(take_token((Scanner[]){*scanner}));
    return word.start ? fail_found(scanner, "unknown word", word, expected)
                      : scanner_expected(scanner, expected);
}

bool check_characters(Scanner *scanner) {
    for (const char *at = scanner->at; at < scanner->end;) {
        const size_t length = utf8_length(at, (size_t)(scanner->end - at));
        const unsigned byte = (unsigned char)*at;
        if (length == 0)
            return scanner_fail(back_to(scanner, at),
                                "the byte 0x%02X is not UTF-8, perhaps Latin-1 or Windows-1252; "
                                "expected a file saved as UTF-8",
                                byte);
        if ((byte < ' ' && byte != '\t' && !is_line_break(*at)) || byte == 0x7f)
            return scanner_fail(back_to(scanner, at),
                                "the control character U+%04X; expected plain text", byte);
        at += length;
    }
    return true;
}

bool scan_end(Scanner *scanner) {
    scanner_skip_lines(scanner);
    return !scanner_peek(scanner) || scanner_expected(scanner, "the end of the line");
}

/* ---- Numbers ---- */

static bool take_exponent(Scanner *scanner, const char *starts) {
    Scanner after = *scanner;
    return take(&after, starts) && take_all(&after, DIGITS) && scanner_go_to(scanner, after);
}

bool scanner_sees_number(Scanner scanner) {
    scanner_take_sign(&scanner);
    scanner_accept(&scanner, ".");
    return is_digit(next_byte(&scanner));
}

bool scanner_sees_decimal_comma(Scanner scanner) {
    return take(&scanner, ",") && is_digit(next_byte(&scanner));
}

/* Takes a decimal, or C's hex float such as 0x1.8p-3. `text` gets it without its suffix. */
static bool take_literal(Scanner *scanner, NumberForm form, Span *text) {
    if (!scanner_sees_number(*scanner))
        return false;
    text->start = scanner->at;
    scanner_take_sign(scanner);
    skip_spaces(scanner);
    Scanner hex = *scanner;
    if (take(&hex, "0x") && take_all(&hex, "0123456789abcdefABCDEF.") &&
        take_exponent(&hex, "p|p+|p-|p\u2212")) {
        *scanner = hex;
    } else {
        take_all(scanner, DIGITS);
        take(scanner, form == DECIMAL_COMMAS && scanner_sees_decimal_comma(*scanner) ? "," : ".");
        take_all(scanner, DIGITS);
        take_exponent(scanner, "e|e+|e-|e\u2212");
    }
    text->end = scanner->at;
    Scanner after = *scanner;
    if (take(&after, "f|f32|f64|_f32|_f64") && !is_letter(next_byte(&after)))
        *scanner = after;
    return true;
}

/* `parts` gets a literal, or the two of a fraction. NumPy and TeX wrap theirs. */
static bool take_number(Scanner *scanner, NumberForm form, Span parts[2]) {
    const bool is_plain = take_literal(scanner, form, &parts[0]);
    Scanner after = *scanner;
    if (is_plain) {
        if (form != NO_FRACTION && scanner_accept(&after, "/") &&
            take_literal(&after, form, &parts[1]))
            *scanner = after;
        return true;
    }
    take(&after, "np.|numpy.");
    const bool is_whole = take(&after, "int32(|int64(");
    if (is_whole || take(&after, "float(|float16(|float32(|float64(|double("))
        return take_literal(&after, form, &parts[0]) && scanner_accept(&after, ")") &&
               !(is_whole && memchr(parts->start, '.', span_length(*parts))) &&
               scanner_go_to(scanner, after);
    scanner_take_sign(&after);
    return scanner_accept(&after, "\\frac{|\\dfrac{|\\tfrac{") &&
           take_literal(&after, form, &parts[0]) && take(&after, "}{") &&
           take_literal(&after, form, &parts[1]) && take(&after, "}") &&
           scanner_go_to(scanner, after);
}

/* Adds a literal in plain ASCII, with a decimal point and no spaces. */
static void add_tidy(Buffer *tidy, Span literal) {
    for (Scanner text = scanner_on(literal); scanner_peek(&text);) {
        const bool is_minus = take(&text, "\u2212");
        buffer_append(tidy, is_minus ? "-" : *text.at == ',' ? "." : text.at, 1);
        text.at += !is_minus;
    }
}

bool fail_not_number(Scanner *scanner) {
    scanner_peek(scanner);
    Scanner after = *scanner;
    take(&after, SIGNS);
    if (scanner_sees(after, "inf|infinity|nan|∞"))
        return scanner_fail_at(scanner, next_piece(*scanner), "is not finite; expected a number");
    const bool is_dash = scanner_sees(*scanner, "\u2013|\u2014");
    return fail_unknown(scanner, is_dash ? "a minus, -, and not a dash" : "a number such as -2.5");
}

Number scanner_round_if_asked(Scanner *scanner, Number number) {
    Numerals *numerals = scanner->numerals;
    if (!numerals->as_doubles || number_is_double(number))
        return number;
    numerals->rounded++;
    return number_of_double(numerals->arena, number.nearest);
}

bool scan_number(Scanner *scanner, NumberForm form, Number *number) {
    _Static_assert(NUMBER_LENGTH_LIMIT == 1000, "the message names the limit");
    static const char *const FAULTS[] = {
        [READING_MALFORMED] = "is not a number; expected one such as -2.5",
        [READING_TOO_LONG] = "is too long to save; expected at most the limit of 1,000 characters",
        [READING_TOO_LARGE] = "is not finite as a double; expected at most 1.79e308",
        [READING_TOO_SMALL] = "is too small for a double; expected 0, or at least 5e-324",
        [READING_DIVIDES_BY_ZERO] = "is a division by zero; expected a finite number"};
    skip_spaces(scanner);
    const Scanner start = *scanner;
    Span parts[2] = {{0}};
    if (!take_number(scanner, form, parts))
        return fail_not_number(scanner);
    Buffer text = {0};
    /* The minus of -\frac{1}{2} stands outside both parts. */
    const bool is_negated = parts[0].start != start.at && scanner_sees(start, "-|\u2212");
    add_tidy(&text, parts[0]);
    buffer_add(&text, !parts[1].start ? "" : is_negated ? "/-" : "/");
    add_tidy(&text, parts[1]);
    const Reading reading = number_read(scanner->numerals->arena, text.bytes, text.length, number);
    scanner->numerals->has_double |= number_text_is_double(text.bytes, text.length);
    buffer_free(&text);
    if (reading != READING_DONE)
        return scanner_fail_at(scanner, (Span){start.at, scanner->at}, FAULTS[reading]);
    *number = scanner_round_if_asked(scanner, *number);
    return true;
}

bool scan_lone_number(Scanner *scanner, Number *number) {
    return scan_number(scanner, DECIMAL_POINTS, number) &&
           (!scanner_sees_decimal_comma(*scanner) ||
            scanner_fail(scanner, "a decimal comma; expected a decimal point, as in 1.5"));
}

bool scan_whole_number(Scanner *scanner, const char *what, int low, int high, int *number) {
    skip_spaces(scanner);
    const char *start = scanner->at;
    Number value = {0};
    if (!scan_lone_number(scanner, &value))
        return false;
    if (!number_is_whole(value) || value.nearest < low || value.nearest > high)
        return fail_found(scanner, phrase_of("%s is", what).text, (Span){start, scanner->at},
                          phrase_of("a whole number from %d to %d", low, high).text);
    *number = (int)value.nearest;
    return true;
}

/* ---- Words ---- */

bool scan_choice(Scanner *scanner, const char *what, const char *const *words, int *choice) {
    for (*choice = 0; words[*choice]; ++*choice)
        if (scanner_accept(scanner, words[*choice]))
            return true;
    if (scanner_peek(scanner))
        fail_found(scanner, phrase_of("unknown %s", what).text, next_piece(*scanner), "");
    else
        buffer_format(scanner->error, "the %s is missing; expected ", what);
    for (size_t i = 0; words[i]; i++)
        buffer_format(scanner->error, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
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

/* Beyond ASCII, all is a letter but Unicode's blocks of symbols, and spaces. */
static bool take_letter(Scanner *scanner, bool is_first) {
    const char next = next_byte(scanner);
    if (is_ascii(next))
        return (is_letter(next) || next == '_' ||
                (!is_first && (is_digit(next) || next == '\''))) &&
               ++scanner->at;
    if (next == '\xE2')
        return !is_first && take(scanner, "′|\xE2\x82"); /* a prime, or the start of a subscript */
    return next != '\xC2' && !at_word_break(*scanner) && ++scanner->at;
}

/* A word of prose or of any programming language: glm::vec2, np.array, .x, vec!, \quad. */
static bool take_word(Scanner *scanner) {
    Scanner word = *scanner;
    word.at += strchr(".\\%@", *word.at) != NULL;
    if (!take_letter(&word, true))
        return false;
    for (Scanner after = word; take_letter(&after, take(&after, ".|::"));)
        word = after;
    take(&word, "!");
    return scanner_go_to(scanner, word);
}

/* What TeX, typography and C's comments put round points, and which says nothing about them. */
static bool take_ornament(Scanner *scanner) {
    static const char ORNAMENTS[] =
        "/>|“|”|‘|’|⟨|⟩|\\left|\\right|\\quad|\\qquad|\\(|\\)|\\[|\\]|\\,|\\;|\\ ";
    const char next = scanner_peek(scanner);
    if (next == '/' && take(scanner, "/*")) {
        while (!strchr("\r\n", next_byte(scanner)) && !take(scanner, "*/"))
            scanner->at++;
        return true;
    }
    return take_all(scanner, "$`") ||
           ((!is_ascii(next) || next == '\\' || next == '/') &&
            take(scanner, scanner_sees(*scanner, "\\{|\\}") ? "\\" : ORNAMENTS));
}

static TokenKind take_token_text(Scanner *scanner) {
    const char first = *scanner->at;
    if (strchr("([{)]},;|", first)) {
        scanner->at++;
        return strchr("([{", first) ? TOKEN_OPEN : strchr(")]}", first) ? TOKEN_CLOSE : TOKEN_MARK;
    }
    if (take_number(scanner, DECIMAL_POINTS, (Span[2]){{0}}))
        return TOKEN_NUMBER;
    if (take(scanner, "=|:|:=|==|=>|<- "))
        return TOKEN_ASSIGNMENT;
    if (!is_letter(first) && scanner_take_inequality(scanner))
        return TOKEN_INEQUALITY;
    if (take_word(scanner))
        return TOKEN_WORD;
    if (first != '"' && first != '\'') {
        for (scanner->at++; ((unsigned char)next_byte(scanner) & 0xC0) == 0x80;)
            scanner->at++; /* the rest of a character */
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
