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
 * that would not be linear. Only the first fault is reported, and it ends every loop. The last
 * section finds two points on a line from its equation. */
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
    Span text;
    int depth;
    bool names_z, is_sound;
} Parser;

static bool is_constant(Linear a) {
    return vector_is_zero(a.slope);
}

static void require(Parser *parser, bool holds, const char *fault) {
    if (!holds && parser->is_sound)
        parser->is_sound = scanner_fail_at(parser->scanner, parser->text, fault);
}

static void expect(Parser *parser, bool is_there, const char *expected) {
    parser->is_sound = parser->is_sound && (is_there || fail_unknown(parser->scanner, expected));
}

/* Checking after every operation keeps the numbers short, and so the arithmetic quick. */
static Linear in_range(Parser *parser, Linear a) {
    require(parser, vector_can_be_saved(a.slope) && number_can_be_saved(a.offset),
            "is out of range; expected coefficients that doubles and 1,000 characters can hold");
    return a;
}

static Linear scaled(Parser *parser, Linear a, Number factor) {
    a.slope = vector_scale(parser->arena, a.slope, factor);
    return in_range(parser, (Linear){a.slope, number_multiply(parser->arena, a.offset, factor)});
}

/* a + b, or with a sign of -1, a - b. */
static Linear added(Parser *parser, Linear a, int sign, Linear b) {
    b = scaled(parser, b, number_whole(sign));
    a.slope = vector_add(parser->arena, a.slope, b.slope);
    return in_range(parser, (Linear){a.slope, number_add(parser->arena, a.offset, b.offset)});
}

/* In "xy" both are variables, and in "exp" or "x1" none is. */
static bool sees_variable(Scanner scanner) {
    const bool has_axes = scanner_peek(&scanner) && take_all(&scanner, "xyzXYZ");
    const char next = next_byte(&scanner);
    return has_axes && !is_letter(next) && !is_digit(next) && next != '_';
}

static Linear read_sum(Parser *parser);

/* NOLINTBEGIN(misc-no-recursion): brackets nest, to a limit */
static Linear read_factor(Parser *parser, NumberForm form) {
    Scanner *scanner = parser->scanner;
    Linear factor = {0};
    const int axis = axis_of(scanner_peek(scanner));
    if (sees_variable(*scanner)) {
        scanner->at++;
        factor.slope = vector_whole(axis == 0, axis == 1, axis == 2);
        parser->names_z |= axis == 2;
    } else if (scanner_accept(scanner, "(|\\left(")) {
        require(parser, ++parser->depth <= BRACKET_LIMIT, "has too many brackets; expected fewer");
        factor = read_sum(parser);
        expect(parser, scanner_accept(scanner, ")|\\right)"), "a closing bracket, )");
        parser->depth--;
    } else {
        expect(parser, scanner_sees(*scanner, "0|1|2|3|4|5|6|7|8|9|.|\\"), "a number, x, y or z");
        parser->is_sound = parser->is_sound && scan_number(scanner, form, &factor.offset);
        require(parser, !scanner_sees_decimal_comma(*scanner),
                "has a decimal comma; expected a decimal point, as in y = 1.5x");
    }
    return factor;
}

/* It works from left to right, so 1/2x is half of x, and x/2/3 is not x over 2/3. */
static Linear read_product(Parser *parser) {
    Scanner *scanner = parser->scanner;
    Linear product = {.offset = number_whole(1)};
    for (bool divides = false, goes_on = true; goes_on && parser->is_sound;) {
        product = scaled(parser, product, number_whole(scanner_take_sign(scanner) < 0 ? -1 : 1));
        Linear factor = read_factor(parser, divides ? NO_FRACTION : DECIMAL_POINTS);
        const bool is_linear = is_constant(factor) || (is_constant(product) && !divides);
        require(parser, is_linear && !scanner_sees(*scanner, "^|**|²|³"),
                "is not linear; expected an equation such as y = 2x - 1");
        require(parser, !divides || number_sign(factor.offset),
                "has a division by zero; expected finite coefficients");
        if (divides && parser->is_sound)
            factor.offset = number_divide(parser->arena, number_whole(1), factor.offset);
        product = is_constant(factor) ? scaled(parser, product, factor.offset)
                                      : scaled(parser, factor, product.offset);
        divides = scanner_accept(scanner, "/");
        goes_on = divides || scanner_accept(scanner, "*|·|\\cdot") ||
                  scanner_sees(*scanner, "(|\\left(") || sees_variable(*scanner);
    }
    return product;
}

static Linear read_sum(Parser *parser) {
    Linear sum = {0};
    for (int sign = 1; sign && parser->is_sound; sign = scanner_take_sign(parser->scanner))
        sum = added(parser, sum, sign, read_product(parser));
    return sum;
}
/* NOLINTEND(misc-no-recursion) */

/* ---- Rows ---- */

/* As in "g: y = 2x". */
static Span take_label(Scanner *scanner) {
    Scanner after = *scanner;
    const Token label = take_token(&after);
    const bool is_label = (label.kind == TOKEN_WORD || label.kind == TOKEN_NUMBER) &&
                          !span_is(label.text, "x|y|z") && scanner_accept(&after, ":");
    return is_label && scanner_go_to(scanner, after) ? label.text : (Span){0};
}

bool sees_equation(Scanner row) {
    size_t equals = 0, inequalities = 0;
    long depth = 0;
    bool has_variable = false;
    row.end = row.end - row.at > 2L * LONGEST_EQUATION ? row.at + 2L * LONGEST_EQUATION : row.end;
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
        has_variable |= token.kind == TOKEN_WORD && sees_variable(scanner_on(token.text));
    }
    return has_variable && depth <= 0 && equals == (inequalities == 0);
}

int axis_of_row(Scanner row) {
    Scanner rest = row;
    Span name = {0};
    Token token;
    while ((token = take_token(&rest)).kind == TOKEN_WORD || span_is(token.text, ":"))
        name = token.kind == TOKEN_WORD ? token.text : name;
    token = span_is(token.text, "=") ? take_token(&rest) : token;
    scanner_accept(&rest, ",|;");
    if (token.kind != TOKEN_NUMBER || span_length(name) != 1)
        return NO_AXIS;
    return scanner_at_line_end(&rest) || !sees_equation(row) ? axis_of(*name.start) : NO_AXIS;
}

bool sees_coordinates(Scanner text) {
    const int first = axis_of_row(text);
    size_t rows = 0;
    for (int axis = first; axis != NO_AXIS && !(rows == 1 && axis == first); rows++) {
        text.at = scanner_line_end(&text);
        axis = scanner_skip_lines(&text) ? axis_of_row(text) : NO_AXIS;
    }
    return rows > 1 && !sees_equation(text);
}

static void read_chain(Parser *parser, Equations *equations) {
    Scanner *scanner = parser->scanner, after = *scanner;
    /* f(x) on the left is another name for y. */
    const Token name = take_token(&after);
    const bool is_function =
        name.kind == TOKEN_WORD && is_letter_name(name.text) && !span_is(name.text, "x|z") &&
        scanner_accept(&after, "(x)|\\left(x\\right)") && scanner_go_to(scanner, after);
    Linear left = is_function ? (Linear){.slope = vector_whole(0, 1, 0)} : read_sum(parser);
    const int sign = scanner_take_inequality(scanner);
    equations->are_inequalities = sign != 0;
    expect(parser, sign || scanner_accept(scanner, "=|=="), "+, -, =, <= or >=");
    for (bool goes_on = true; goes_on && parser->is_sound;) {
        const Linear right = read_sum(parser);
        const Linear excess = added(parser, sign < 0 ? right : left, -1, sign < 0 ? left : right);
        const int next = sign ? scanner_take_inequality(scanner) : 0;
        require(parser, !is_constant(excess), "has no direction; expected x, y or z not to cancel");
        require(parser, next * sign >= 0, "has both < and >; expected one way, as in 3 <= x <= 7");
        require(parser, equations->count < HALF_SPACE_LIMIT, "has too many lines; expected fewer");
        if (parser->is_sound)
            equations->items[equations->count++] =
                (Equation){excess.slope, number_negate(excess.offset)};
        left = right;
        goes_on = next != 0;
    }
}

bool read_equations(Scanner *scanner, Equations *equations) {
    *equations = (Equations){.name = take_label(scanner)};
    scanner_accept(scanner, "$");
    Scanner text = *scanner;
    while (!scanner_at_line_end(&text))
        text.at++;
    Parser parser = {scanner, scanner->numerals->arena, {scanner->at, text.at}, .is_sound = true};
    require(&parser, span_length(parser.text) <= LONGEST_EQUATION,
            "is too long an equation; expected at most 1000 characters");
    for (bool goes_on = true; goes_on && parser.is_sound && !scanner_at_line_end(scanner);) {
        read_chain(&parser, equations);
        scanner_accept(scanner, "$");
        goes_on = scanner_accept(scanner, ",|;|and|, and|; and|&&");
    }
    expect(&parser, scanner_at_line_end(scanner), "+, - or the end of the equation");
    equations->names_z = parser.names_z;
    return parser.is_sound;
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
