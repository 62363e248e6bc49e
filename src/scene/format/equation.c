/* Linear equations and inequalities in x, y and z, such as y - 1 = 2(x - 3).
 *
 * They are read by recursive descent, with one function for each rule:
 *
 *   row      = sum "=" sum | chain (("," | "and") chain)*
 *   chain    = sum ("<=" sum)+ | sum (">=" sum)+
 *   sum      = product (("+" | "-") product)*
 *   product  = factor (("*" | "/")? factor)*
 *   factor   = number | "x" | "y" | "z" | "(" sum ")"
 *
 * No tree is built. Each function works its part out exactly, as ax + by + cz + d, and fails if
 * that would not be linear. The last section finds two points on a line from its equation. */
#include "scene/format/reader.h"

#include "base/memory.h"
#include "number/text.h"

#include <math.h>
#include <string.h>

enum { LONGEST_EQUATION = 1000 };

/* slope · X + offset */
typedef struct {
    Vector slope;
    Number offset;
} Linear;

typedef struct {
    Scanner *scanner;
    Arena *arena;
    const char *start;
    int depth;
    bool names_z;
} Parser;

static Linear scaled(Arena *arena, Linear a, Number factor) {
    return (Linear){vector_scale(arena, a.slope, factor), number_multiply(arena, a.offset, factor)};
}

/* a + b, or with a sign of -1, a - b. */
static Linear added(Arena *arena, Linear a, int sign, Linear b) {
    b = scaled(arena, b, number_whole(sign));
    return (Linear){vector_add(arena, a.slope, b.slope), number_add(arena, a.offset, b.offset)};
}

static bool is_constant(Linear a) {
    return vector_is_zero(a.slope);
}

static bool fail(const Parser *parser, const char *fault) {
    const Scanner whole = scanner_between(parser->scanner, parser->start, parser->scanner->end);
    return scanner_fail_at(parser->scanner, whole.at, scanner_line_end(&whole), fault);
}

static bool fail_not_linear(const Parser *parser) {
    return fail(parser, "is not linear; expected an equation such as y = 2x - 1");
}

/* Checking after every operation keeps the numbers short, and so the arithmetic quick. */
static bool check_range(const Parser *parser, Linear a) {
    return (vector_can_be_saved(a.slope) && number_can_be_saved(a.offset)) ||
           fail(parser, "is out of range; expected coefficients that doubles can hold, of at most "
                        "1,000 characters");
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

static bool read_sum(Parser *parser, Linear *sum);

/* NOLINTBEGIN(misc-no-recursion): brackets nest, to a limit */
static bool read_factor(Parser *parser, bool is_divisor, Linear *factor) {
    Scanner *scanner = parser->scanner;
    *factor = (Linear){0};
    if (sees_variable(*scanner)) {
        scanner_peek(scanner);
        const int axis = axis_of(*scanner->at++);
        factor->slope = vector_whole(axis == 0, axis == 1, axis == 2);
        parser->names_z |= axis == 2;
        return true;
    }
    if (scanner_accept(scanner, "(") || scanner_accept(scanner, "\\left(")) {
        if (++parser->depth > BRACKET_LIMIT)
            return scanner_fail(scanner, "too many brackets; expected at most %d deep",
                                BRACKET_LIMIT);
        const bool read = read_sum(parser, factor) &&
                          (scanner_accept(scanner, ")") || scanner_accept(scanner, "\\right)") ||
                           scanner_expected(scanner, "a closing bracket, )"));
        parser->depth--;
        return read;
    }
    if (!scanner_sees_one_of(scanner, "0123456789.\\"))
        return fail_unknown(scanner, "a number, x, y or z");
    /* A fraction is one number, but x/2/3 is not x over 2/3. */
    if (is_divisor ? !scan_decimal(scanner, &factor->offset)
                   : !scan_coordinate(scanner, false, &factor->offset))
        return false;
    return scanner->end - scanner->at < 2 || *scanner->at != ',' || !is_digit(scanner->at[1]) ||
           fail(parser, "has a decimal comma; expected a decimal point, as in y = 1.5x");
}

/* It works from left to right, so 1/2x is half of x. */
static bool read_product(Parser *parser, Linear *product) {
    Scanner *scanner = parser->scanner;
    *product = (Linear){.offset = number_whole(1)};
    for (bool divides = false;;) {
        const int sign = scanner_take_sign(scanner) < 0 ? -1 : 1;
        Linear factor;
        if (!read_factor(parser, divides, &factor))
            return false;
        if ((!is_constant(factor) && (divides || !is_constant(*product))) ||
            scanner_accept(scanner, "^") || scanner_accept(scanner, "**") ||
            scanner_accept(scanner, "²") || scanner_accept(scanner, "³"))
            return fail_not_linear(parser);
        if (divides && number_sign(factor.offset) == 0)
            return fail(parser, "has a division by zero; expected finite coefficients");
        factor = scaled(parser->arena, factor, number_whole(sign));
        if (divides)
            factor.offset = number_divide(parser->arena, number_whole(1), factor.offset);
        *product = is_constant(factor) ? scaled(parser->arena, *product, factor.offset)
                                       : scaled(parser->arena, factor, product->offset);
        if (!check_range(parser, *product))
            return false;
        divides = scanner_accept(scanner, "/");
        if (!divides && !scanner_accept(scanner, "*") && !scanner_accept(scanner, "·") &&
            !scanner_accept(scanner, "\\cdot") && scanner_peek(scanner) != '(' &&
            !scanner_accept((Scanner[]){*scanner}, "\\left(") && !sees_variable(*scanner))
            return true;
    }
}

static bool read_sum(Parser *parser, Linear *sum) {
    *sum = (Linear){0};
    for (int sign = 1; sign != 0; sign = scanner_take_sign(parser->scanner)) {
        Linear product;
        if (!read_product(parser, &product))
            return false;
        *sum = added(parser->arena, *sum, sign, product);
        if (!check_range(parser, *sum))
            return false;
    }
    return true;
}
/* NOLINTEND(misc-no-recursion) */

/* ---- Rows ---- */

/* As in "g: y = 2x". */
static Span take_label(Scanner *scanner) {
    Scanner after = *scanner;
    const Token label = take_token(&after);
    const bool is_label = (label.kind == TOKEN_WORD || label.kind == TOKEN_NUMBER) &&
                          !SPAN_IS(label.text, "x", "y", "z") && scanner_accept(&after, ":");
    return is_label && scanner_go_to(scanner, after) ? label.text : (Span){0};
}

bool sees_equation(Scanner row) {
    size_t equals = 0, inequalities = 0;
    long depth = 0;
    bool has_variable = false;
    row.end = scanner_line_end(&row);
    take_label(&row);
    if (scanner_take_inequality((Scanner[]){row})) /* it is an angle bracket */
        return false;
    for (Token token; (token = take_token(&row)).kind != TOKEN_END;) {
        const char first = *token.text.start;
        if (strchr("[{:\"", first) || (depth > 0 && token.kind == TOKEN_MARK))
            return false;
        depth += (first == '(') - (first == ')');
        equals += first == '=';
        inequalities += first == '<' || token.kind == TOKEN_INEQUALITY;
        has_variable |= token.kind == TOKEN_WORD &&
                        sees_variable(scanner_between(&row, token.text.start, token.text.end));
    }
    return has_variable && depth <= 0 && equals == (inequalities == 0);
}

int axis_of_row(Scanner row) {
    Token token;
    Span name = {0};
    while ((token = take_token(&row)).kind == TOKEN_WORD || SPAN_IS(token.text, ":"))
        name = token.text;
    const bool has_number = SPAN_IS(token.text, "=") && take_token(&row).kind == TOKEN_NUMBER;
    row.at += scanner_sees_one_of(&row, ",;");
    return has_number && scanner_at_line_end(&row) && span_length(name) == 1 ? axis_of(*name.start)
                                                                             : NO_AXIS;
}

bool sees_coordinates(Scanner text) {
    int axes[2] = {NO_AXIS, NO_AXIS};
    for (size_t row = 0; scanner_peek(&text) && sees_equation(text); row++) {
        const int axis = axis_of_row(text);
        if (axis == NO_AXIS || (row == 1 && axis == axes[0]))
            return false;
        axes[row > 0] = axis;
        text.at = scanner_line_end(&text);
        scanner_skip_lines(&text);
    }
    /* The next row may hold the other two: y = 2, z = 3. */
    const Token next = take_token(&text);
    return axes[1] != NO_AXIS ||
           (axes[0] != NO_AXIS && SPAN_IS(next.text, "x", "y", "z") &&
            take_token(&text).kind == TOKEN_ASSIGNMENT && scanner_sees_number(&text));
}

/* f(x) on the left is another name for y. */
static bool read_left_side(Parser *parser, Linear *left) {
    Scanner after = *parser->scanner;
    *left = (Linear){.slope = vector_whole(0, 1, 0)};
    const Token name = take_token(&after);
    const bool is_function = name.kind == TOKEN_WORD && is_letter_name(name.text) &&
                             SPAN_IS(take_token(&after).text, "(") &&
                             SPAN_IS(take_token(&after).text, "x") &&
                             SPAN_IS(take_token(&after).text, ")") && !SPAN_IS(name.text, "x", "z");
    return is_function ? scanner_go_to(parser->scanner, after) : read_sum(parser, left);
}

static bool read_chain(Parser *parser, Equations *equations) {
    Scanner *scanner = parser->scanner;
    Linear left, right;
    if (!read_left_side(parser, &left))
        return false;
    const int sign = scanner_take_inequality(scanner);
    equations->are_inequalities = sign != 0;
    if (!sign && !scanner_accept(scanner, "==") && !scanner_accept(scanner, "="))
        return fail_unknown(scanner, "+, -, =, <= or >=");
    for (int next = sign; next == sign; left = right) {
        if (!read_sum(parser, &right))
            return false;
        const Linear excess = sign < 0 ? added(parser->arena, right, -1, left)
                                       : added(parser->arena, left, -1, right);
        if (is_constant(excess))
            return fail(parser, "has no direction; expected x, y or z not to cancel");
        if (equations->count == HALF_SPACE_LIMIT)
            return fail(parser, "has too many lines; expected fewer");
        equations->items[equations->count++] =
            (Equation){excess.slope, number_negate(excess.offset)};
        if (!check_range(parser, excess))
            return false;
        if (!sign || !(next = scanner_take_inequality(scanner)))
            return true;
    }
    return fail(parser, "has both < and >; expected a chain that runs one way, as in 3 <= x <= 7");
}

bool read_equations(Scanner *scanner, Equations *equations) {
    *equations = (Equations){.name = take_label(scanner)};
    scanner_accept(scanner, "$");
    Scanner text = *scanner;
    Parser parser = {.scanner = scanner, .arena = scanner->numerals->arena, .start = scanner->at};
    while (!scanner_at_line_end(&text))
        text.at++;
    if (text.at - scanner->at > LONGEST_EQUATION)
        return scanner_fail(scanner, "the equation is too long; expected at most %d characters",
                            LONGEST_EQUATION);
    for (bool goes_on = true; goes_on && !scanner_at_line_end(scanner);) {
        if (!read_chain(&parser, equations))
            return false;
        scanner_accept(scanner, "$");
        goes_on = scanner_accept(scanner, ",") || scanner_accept(scanner, ";");
        goes_on |= scanner_accept(scanner, "and") || scanner_accept(scanner, "&&");
    }
    equations->names_z = parser.names_z;
    return scanner_at_line_end(scanner) || fail_unknown(scanner, "+, - or the end of the equation");
}

/* ---- Two points for ax + by = c ----
 *
 * N is R - Q turned to the left, so one point on the line fixes the other. Any point is right, and
 * the only question is which gives numbers that are pleasant to work with. */

/* R - Q */
static Vector direction(const Equation *equation) {
    return (Vector){.x = equation->normal.y, .y = number_negate(equation->normal.x)};
}

/* The Q with that x. b must not be 0. */
static Vector q_at(Arena *arena, const Equation *equation, Number x) {
    const Number ax = number_multiply(arena, equation->normal.x, x);
    const Number by = number_subtract(arena, equation->constant, ax);
    return (Vector){.x = x, .y = number_divide(arena, by, equation->normal.y)};
}

/* The Q that puts R on the x axis. a must not be 0. */
static Vector q_before_x_axis(Arena *arena, const Equation *equation) {
    const Vector r = {.x = number_divide(arena, equation->constant, equation->normal.x)};
    return vector_subtract(arena, r, direction(equation));
}

/* a minus the nearest multiple of b. */
static Number leftover(Arena *arena, Number a, Number b) {
    return number_subtract(arena, a, number_round(arena, a, number_abs(b)));
}

/* The whole point nearest to the y axis, if the line has any. The extended Euclidean algorithm
 * gives au + bv = g, so x = uc/g solves the equation, and so does that plus any multiple of b/g. */
static Vector whole_q(Arena *arena, const Equation *equation) {
    Number g = equation->normal.x, u = number_whole(1);
    Number next_g = equation->normal.y, next_u = number_whole(0);
    while (number_sign(next_g) != 0) {
        const Number rest = leftover(arena, g, next_g);
        const Number times = number_divide(arena, number_subtract(arena, g, rest), next_g);
        const Number rest_u = number_subtract(arena, u, number_multiply(arena, times, next_u));
        g = next_g;
        u = next_u;
        next_g = rest;
        next_u = rest_u;
    }
    const Number x = number_multiply(arena, u, number_divide(arena, equation->constant, g));
    return q_at(arena, equation, leftover(arena, x, number_divide(arena, equation->normal.y, g)));
}

/* Whole numbers, halves, quarters and so on. */
static bool is_pleasant(Vector p) {
    return number_is_double(p.x) && number_is_double(p.y);
}

static Vector choose_q(Arena *arena, const Equation *equation) {
    const Number a = equation->normal.x, b = equation->normal.y;
    if (number_sign(b) == 0)
        return q_before_x_axis(arena, equation);
    const Vector on_y_axis = q_at(arena, equation, number_whole(0));
    if (number_sign(a) == 0)
        return on_y_axis;
    const Vector before_x_axis = q_before_x_axis(arena, equation);
    if (is_pleasant(equation->normal)) {
        const Vector choices[] = {on_y_axis, before_x_axis, whole_q(arena, equation)};
        for (size_t i = 0; i < COUNT_OF(choices); i++)
            if (is_pleasant(choices[i]) &&
                is_pleasant(vector_add(arena, choices[i], direction(equation))))
                return choices[i];
    }
    /* A line that is nearly upright meets the y axis far away. */
    const bool is_steep = fabs(number_ratio(a, b)) > 100;
    return is_steep || !vector_can_be_saved(on_y_axis) ? before_x_axis : on_y_axis;
}

HalfSpace equation_line(Arena *arena, const Equation *equation) {
    const Vector q = choose_q(arena, equation);
    return half_space_of_line(arena, q, vector_add(arena, q, direction(equation)));
}
