/* Each side is worked out as a linear form over a common denominator. Whole numbers are exact in
 * doubles until they grow long, and each operation notes if they have. */
#include "scene/format/equation.h"

#include "library/explain.h"
#include "scene/format/decimal.h"
#include "scene/format/names.h"

#include <math.h>
#include <string.h>

enum { CONSTANT = 3, PARTS, DEEPEST = 8, LONGEST_EQUATION = 1000 };

typedef struct {
    double parts[PARTS]; /* of x, y, z and 1 */
    double denominator;  /* above 0 */
} Form;

typedef struct {
    Scanner *scanner;
    const char *start;
    int depth;
    bool is_rounded, is_out_of_range, names_z;
} Parser;

static double times(Parser *parser, double a, double b) {
    const double product = a * b;
    parser->is_rounded |= fma(a, b, -product) != 0;
    parser->is_out_of_range |= !isfinite(product) || (product == 0 && a != 0 && b != 0);
    return parser->is_out_of_range ? 1 : product;
}

static double plus(Parser *parser, double a, double b) {
    parser->is_rounded |= !hp_difference_value(a, -b).exact;
    parser->is_out_of_range |= !isfinite(a + b);
    return parser->is_out_of_range ? 1 : a + b;
}

/* Cancels the common factor, which Euclid's algorithm finds exactly for any doubles. */
static Form reduced(Form form) {
    double factor = form.denominator;
    for (int i = 0; i < PARTS; i++)
        for (double other = fabs(form.parts[i]); other != 0;) {
            const double rest = fmod(factor, other);
            factor = other;
            other = rest;
        }
    if (factor < 1)
        return form;
    for (int i = 0; i < PARTS; i++)
        form.parts[i] /= factor;
    form.denominator /= factor;
    return form;
}

static Form scaled(Parser *parser, Form form, double numerator, double denominator) {
    for (int i = 0; i < PARTS; i++)
        form.parts[i] = times(parser, form.parts[i], denominator < 0 ? -numerator : numerator);
    form.denominator = times(parser, form.denominator, fabs(denominator));
    return reduced(form);
}

static Form added(Parser *parser, Form a, double sign, Form b) {
    Form sum = {.denominator = times(parser, a.denominator, b.denominator)};
    for (int i = 0; i < PARTS; i++)
        sum.parts[i] = plus(parser, times(parser, a.parts[i], b.denominator),
                            sign * times(parser, b.parts[i], a.denominator));
    return reduced(sum);
}

/* 0.1 is a tenth. A number with more digits than people type stands for its double. */
static Form form_of_number(double number) {
    const Decimal decimal = decimal_shortest(number);
    if (decimal.exponent >= 0 || decimal.exponent < -12 || decimal_digit_count(decimal) > 12)
        return (Form){.parts[CONSTANT] = number, .denominator = 1};
    Form form = {.parts[CONSTANT] = (double)decimal.digits, .denominator = 1};
    for (int i = decimal.exponent; i < 0; i++)
        form.denominator *= 10;
    return reduced(form);
}

static bool is_constant(Form form) {
    return form.parts[0] == 0 && form.parts[1] == 0 && form.parts[2] == 0;
}

static bool fail(const Parser *parser, const char *fault) {
    const Scanner whole = {parser->start, parser->scanner->end, NULL};
    return scanner_fail_at(parser->scanner, whole.at, scanner_line_end(&whole), fault);
}

static bool fail_not_linear(const Parser *parser) {
    return fail(parser, "is not linear; expected an equation such as y = 2x - 1");
}

/* 1 or -1, or 0 if there is none. */
static int take_sign(Scanner *scanner) {
    if (scanner_accept(scanner, "-") || scanner_accept(scanner, "\u2212"))
        return -1;
    return scanner_accept(scanner, "+");
}

/* In "xy" both are variables, and in "exp" or "x1" none is. */
static bool sees_variable(Scanner scanner) {
    if (axis_of(scanner_peek(&scanner)) == NO_AXIS)
        return false;
    while (scanner.at < scanner.end && axis_of(*scanner.at) != NO_AXIS)
        scanner.at++;
    return scanner.at == scanner.end ||
           !(is_letter(*scanner.at) || is_digit(*scanner.at) || *scanner.at == '_');
}

static bool read_sum(Parser *parser, Form *sum);

/* NOLINTBEGIN(misc-no-recursion): brackets nest, to a limit */
static bool read_factor(Parser *parser, Form *factor) {
    Scanner *scanner = parser->scanner;
    *factor = (Form){.denominator = 1};
    if (sees_variable(*scanner)) {
        scanner_peek(scanner);
        const int axis = axis_of(*scanner->at++);
        factor->parts[axis == NO_AXIS ? 0 : axis] = 1;
        parser->names_z |= axis == 2;
        return true;
    }
    if (scanner_accept(scanner, "(")) {
        if (++parser->depth > DEEPEST)
            return scanner_fail(scanner, "too many brackets; expected at most %d deep", DEEPEST);
        const bool read =
            read_sum(parser, factor) &&
            (scanner_accept(scanner, ")") || scanner_expected(scanner, "a closing bracket, )"));
        parser->depth--;
        return read;
    }
    double number = 0;
    if (!is_digit(scanner_peek(scanner)) && scanner_peek(scanner) != '.')
        return fail_unknown(scanner, "a number, x, y or z");
    if (!scan_decimal(scanner, &number))
        return false;
    *factor = form_of_number(number);
    return scanner->at == scanner->end || *scanner->at != ',' ||
           fail(parser, "has a decimal comma; expected a decimal point, as in y = 1.5x");
}

/* From left to right, so 1/2x is half of x. */
static bool read_product(Parser *parser, Form *product) {
    Scanner *scanner = parser->scanner;
    *product = (Form){.parts[CONSTANT] = 1, .denominator = 1};
    for (bool divides = false;;) {
        const double sign = take_sign(scanner) < 0 ? -1 : 1;
        Form factor;
        if (!read_factor(parser, &factor))
            return false;
        if ((!is_constant(factor) && (divides || !is_constant(*product))) ||
            scanner_accept(scanner, "^") || scanner_accept(scanner, "**") ||
            scanner_accept(scanner, "²") || scanner_accept(scanner, "³"))
            return fail_not_linear(parser);
        if (divides && factor.parts[CONSTANT] == 0)
            return fail(parser, "has a division by zero; expected finite coefficients");
        const Form form = is_constant(factor) ? *product : factor;
        const Form by = is_constant(factor) ? factor : *product;
        *product = divides ? scaled(parser, form, sign * by.denominator, by.parts[CONSTANT])
                           : scaled(parser, form, sign * by.parts[CONSTANT], by.denominator);
        divides = scanner_accept(scanner, "/");
        if (!divides && !scanner_accept(scanner, "*") && !scanner_accept(scanner, "·") &&
            scanner_peek(scanner) != '(' && !sees_variable(*scanner))
            return true;
    }
}

static bool read_sum(Parser *parser, Form *sum) {
    *sum = (Form){.denominator = 1};
    for (int sign = 1; sign != 0; sign = take_sign(parser->scanner)) {
        Form product;
        if (!read_product(parser, &product))
            return false;
        *sum = added(parser, *sum, sign, product);
    }
    return true;
}
/* NOLINTEND(misc-no-recursion) */

/* As in "g: y = 2x". */
static void skip_label(Scanner *scanner) {
    Scanner after = *scanner;
    if (!is_letter(scanner_peek(&after)) || axis_of(*after.at) != NO_AXIS)
        return;
    for (after.at++; after.at < after.end && is_digit(*after.at);)
        after.at++;
    if (scanner_accept(&after, ":"))
        *scanner = after;
}

static bool sees_more(Scanner *scanner) {
    scanner_skip_lines(scanner);
    return scanner_peek(scanner);
}

bool sees_equation(Scanner scanner) {
    scanner_skip_lines(&scanner);
    skip_label(&scanner);
    size_t relations = 0, depth = 0;
    bool has_variable = false;
    for (char before = ' '; sees_more(&scanner); before = *scanner.at++) {
        const char next = *scanner.at;
        if (strchr("[{:", next) || (depth > 0 && strchr(",;|", next)) || relations > 1)
            return false;
        depth += next == '(';
        depth -= next == ')' && depth > 0;
        relations += next == '<' || next == '>' || (next == '=' && !strchr("<>=", before));
        has_variable = has_variable || (!is_letter(before) && sees_variable(scanner));
    }
    return has_variable && relations == 1;
}

bool read_equation(Scanner *scanner, Equation *equation) {
    scanner_skip_lines(scanner);
    skip_label(scanner);
    scanner_peek(scanner);
    Parser parser = {.scanner = scanner, .start = scanner->at};
    Form left, right;
    Scanner text = *scanner;
    while (scanner_peek(&text))
        text.at++;
    if (text.at - scanner->at > LONGEST_EQUATION)
        return scanner_fail(scanner, "the equation is too long; expected at most %d characters",
                            LONGEST_EQUATION);
    if (!read_sum(&parser, &left) ||
        !(scanner_accept(scanner, "==") || scanner_accept(scanner, "=") ||
          fail_unknown(scanner, "+, - or =")) ||
        !read_sum(&parser, &right))
        return false;
    if (sees_more(scanner))
        return fail_unknown(scanner, "+, - or the end of the equation");
    const Form form = added(&parser, left, -1, right);
    if (parser.is_out_of_range)
        return fail(&parser, "is out of range; expected coefficients that doubles can hold");
    if (is_constant(form))
        return fail(&parser, "has no direction; expected x, y or z not to cancel");
    /* Adding to 0 turns -0 into 0. */
    *equation = (Equation){{0 + form.parts[0], 0 + form.parts[1], 0 + form.parts[2]},
                           0 - form.parts[CONSTANT],
                           form.denominator,
                           parser.is_rounded,
                           parser.names_z};
    const hp_plane plane = equation_plane(equation);
    int sign = 0;
    return hp_plane_side(&plane, (hp_vec3){0, 0, 0}, &sign) == HP_OK ||
           fail(&parser, "is out of range; expected coefficients that doubles can hold");
}

hp_plane equation_plane(const Equation *equation) {
    const hp_vec3 n = equation->normal;
    const double scale = equation->scale;
    return hp_plane_from_normal((hp_vec3){n.x / scale, n.y / scale, n.z / scale},
                                equation->constant / scale);
}
