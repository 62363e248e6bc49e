/* Reads and writes the `option` statement, and the arguments of any term.
 *
 * A few options are common to every view, and are fields of the Setup. The rest belong to exhibits,
 * which describe each by a Term: its word and the kinds of its arguments. A lesson's conditions,
 * quantities and sketches are terms too, so the same code reads their arguments. */
#include "scene/format/reader.h"

#include "number/text.h"

const char FOCUS_WORD[] = "focus";

enum { TOPIC, PINNED, Y_DOWN, HIDDEN, FOCUS, EXTENT, VIEWPOINT, COMMON_COUNT };
static const char *const COMMON[] = {
    [TOPIC] = "topic",    [PINNED] = "pinned", [Y_DOWN] = "y-down",      [HIDDEN] = "hide-answers",
    [FOCUS] = FOCUS_WORD, [EXTENT] = "frame",  [VIEWPOINT] = "viewpoint"};

const char *option_word(const Vocabulary *vocabulary, size_t index) {
    if (index < COMMON_COUNT)
        return COMMON[index];
    const Term *option = vocabulary->options[index - COMMON_COUNT];
    return option ? option->word : NULL;
}

/* ---- Reading ---- */

static bool read_positive(Scanner *scanner, const char *what, Number *number) {
    return scan_lone_number(scanner, number) &&
           (number_sign(*number) > 0 ||
            scanner_fail(scanner, "%s is too low; expected a number above 0", what));
}

static bool read_sign(Scanner *scanner, int *sign) {
    *sign = scanner_take_sign(scanner);
    return *sign || scanner_accept(scanner, "0") || scanner_expected(scanner, "a sign: +, - or 0");
}

static bool read_edge(Scanner *scanner, int *edge) {
    *edge = scanner_accept(scanner, "X0") ? -1 : scanner_accept(scanner, "X1") ? -2 : 0;
    if (!*edge)
        scanner_accept(scanner, "V");
    return *edge || scan_whole_number(scanner, "the edge", 0, LESSON_POINT_LIMIT, edge);
}

static bool read_argument(Scanner *scanner, const Argument *argument, Number *value) {
    const char *name = argument->name;
    int whole = 0;
    bool read = true;
    switch (argument->kind) {
    case ARGUMENT_NUMBER: return scan_lone_number(scanner, value);
    case ARGUMENT_POSITIVE: return read_positive(scanner, name, value);
    case ARGUMENT_PERCENT:
        read = read_positive(scanner, name, value);
        scanner_accept(scanner, "%");
        return read;
    case ARGUMENT_CHOICE: read = scan_choice(scanner, name, argument->words, &whole); break;
    case ARGUMENT_WHOLE:
        if (argument->letter)
            scanner_accept(scanner, argument->letter);
        read = scan_whole_number(scanner, name, argument->low, argument->high, &whole);
        break;
    case ARGUMENT_SIGN: read = read_sign(scanner, &whole); break;
    case ARGUMENT_EDGE: read = read_edge(scanner, &whole); break;
    case ARGUMENT_VALUE:
    case ARGUMENT_NONE: break;
    }
    *value = number_whole(whole);
    return read;
}

bool read_exact_arguments(Scanner *scanner, const Term *term, Number *values) {
    for (size_t i = 0; i < ARGUMENT_LIMIT; i++)
        if (!read_argument(scanner, &term->arguments[i], &values[i]))
            return false;
    return true;
}

bool read_arguments(Scanner *scanner, const Term *term, double *values) {
    Number exact[ARGUMENT_LIMIT] = {0};
    const bool read = read_exact_arguments(scanner, term, exact);
    for (size_t i = 0; i < ARGUMENT_LIMIT; i++)
        values[i] = exact[i].nearest;
    return read;
}

static bool read_extent(Scanner *scanner, Setup *setup) {
    Vector corners[2] = {0};
    setup->has_extent = read_two_2d_points(scanner, "frame", corners);
    for (size_t i = 0; i < 2; i++)
        setup->extent[i] = vector_nearest_xy(corners[i]);
    return setup->has_extent;
}

bool read_option(Scanner *scanner, const Vocabulary *vocabulary, Setup *setup, const char **word) {
    const char *words[COMMON_COUNT + OPTION_LIMIT + 1] = {NULL};
    for (size_t i = 0; option_word(vocabulary, i); i++)
        words[i] = option_word(vocabulary, i);
    int choice = 0, value = 0;
    if (!scan_choice(scanner, "option", words, &choice))
        return false;
    *word = words[choice];
    switch (choice) {
    case TOPIC:
        scan_choice(scanner, "topic", vocabulary->topics, &value);
        return (setup->topics[0] = vocabulary->topics[value]) != NULL;
    case PINNED: return setup->pinned = true;
    case Y_DOWN: return setup->y_down = true;
    case HIDDEN: return setup->hidden = true;
    case FOCUS:
        scan_whole_number(scanner, "the focus", 1, SCENE_POINT_LIMIT, &value);
        return (setup->focus = (size_t)value) > 0;
    case EXTENT: return read_extent(scanner, setup);
    case VIEWPOINT:
        return setup->has_viewpoint =
                   scan_whole_number(scanner, "the yaw", 0, 359, &setup->yaw) &&
                   scan_whole_number(scanner, "the pitch", LEAST_PITCH, 90, &setup->pitch);
    default: break;
    }
    const Term *option = vocabulary->options[choice - COMMON_COUNT];
    return read_arguments(scanner, option, setup_add(setup, option));
}

/* ---- Writing ---- */

static void write_exact_argument(const Argument *argument, Number value, Buffer *text) {
    const int sign = number_sign(value);
    if (argument->kind == ARGUMENT_CHOICE)
        buffer_add(text, argument->words[(int)value.nearest]);
    else if (argument->kind == ARGUMENT_SIGN)
        buffer_add(text, sign > 0 ? "+" : sign < 0 ? "-" : "0");
    else if (argument->kind == ARGUMENT_EDGE && sign < 0)
        buffer_format(text, "X%d", -1 - (int)value.nearest);
    else
        number_write(value, text);
}

void write_exact_term(const Term *term, const Number *values, Buffer *text) {
    buffer_add(text, term->word);
    for (size_t i = 0; i < ARGUMENT_LIMIT && term->arguments[i].kind != ARGUMENT_NONE; i++) {
        buffer_add(text, " ");
        write_exact_argument(&term->arguments[i], values[i], text);
    }
}

static void write_setting(const Term *option, const double *values, Buffer *text) {
    buffer_format(text, "option %s", option->word);
    for (size_t i = 0; i < ARGUMENT_LIMIT && option->arguments[i].kind != ARGUMENT_NONE; i++) {
        buffer_add(text, " ");
        if (option->arguments[i].kind == ARGUMENT_CHOICE)
            buffer_add(text, option->arguments[i].words[(int)values[i]]);
        else
            buffer_add(text, double_text(values[i]).text);
    }
}

void write_option(const Vocabulary *vocabulary, const Scene *scene, const char *word,
                  Buffer *text) {
    const Setup *setup = &scene->setup;
    if ((word == COMMON[PINNED] && setup->pinned) || (word == COMMON[Y_DOWN] && setup->y_down) ||
        (word == COMMON[HIDDEN] && setup->hidden))
        buffer_format(text, "option %s", word);
    if (word == COMMON[TOPIC] && setup->topics[0])
        buffer_format(text, "option %s %s", word, setup->topics[0]);
    if (word == COMMON[FOCUS] && setup->focus > 0 && setup->focus <= scene->shape_count)
        buffer_format(text, "option %s %zu", word, setup->focus);
    if (word == COMMON[VIEWPOINT] && setup->has_viewpoint)
        buffer_format(text, "option %s %d %d", word, setup->yaw, setup->pitch);
    if (word == COMMON[EXTENT] && setup->has_extent) {
        buffer_format(text, "option %s", word);
        for (size_t i = 0; i < 2; i++)
            buffer_format(text, " (%s, %s)", double_text(setup->extent[i].x).text,
                          double_text(setup->extent[i].y).text);
    }
    for (const Term *const *option = vocabulary->options; *option; option++)
        if (word == (*option)->word && setup_find(setup, *option))
            write_setting(*option, setup_find(setup, *option), text);
}
