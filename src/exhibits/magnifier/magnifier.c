/* The Magnifier's view, keys and goal. It alone looks at the nearest doubles of the scene. */
#include "exhibits/magnifier/magnifier.h"

#include "exhibits/magnifier/controls.h"
#include "exhibits/magnifier/panel.h"
#include "exhibits/magnifier/picture.h"

/* The maps take the rest. */
static Box arrange(const Display *display, Box picture) {
    (void)display;
    box_take_bottom(&picture, round(fmin(picture.width / 3 + 56, picture.height * 0.66)));
    return picture;
}

static void aim(const Display *display, Viewport *viewport) {
    const Bounds bounds = view_bounds(MAGNIFIER_EXHIBIT.view, display, focused_shape(display));
    viewport_aim(viewport, &bounds);
}

static const View VIEW = {.word = "magnifier",
                          .label = "Magnifier",
                          .key = '3',
                          .hint = "What floating point does to an edge.\tKey 3.",
                          .shows = shows_flat_triangle,
                          .arrange = arrange,
                          .aim = aim};

/* The triangle above the maps is of the same doubles as they are, so that its signs are theirs. */
static Steps compute(void *own, const Display *display, Arena *arena) {
    MagnifierState *state = own;
    const Shape *triangle = focused_shape(display);
    const Vector p = vector_of_doubles(arena, vector_nearest(probe_on_floor(display)));
    state->has_maps = triangle && magnifier_compute(&state->maps, triangle, p, &display->setup);
    if (!triangle)
        return (Steps){0};
    Vector corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = vector_of_doubles(arena, triangle->nearest[i]);
    const TriangleFacts facts = triangle_facts(arena, corners, p, false);
    return triangle_compute(&state->triangle, &facts, display, TAB_SIGNS, arena);
}

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned
               ? "Drag P along an edge to magnify another spot.\tPoint at a cell to see its "
                 "arithmetic.\tSpace frees P."
               : "Move along an edge to magnify it.\tPoint at a cell to see its arithmetic.";
}

static void change_epsilon(Change *change, int steps) {
    set_epsilon(change, epsilon_step(change->setup) + steps);
}

static void switch_precision(Change *change, int by) {
    set_precision(change, magnifier_in_floats(change->setup) ^ by);
}

static void next_example(Change *change, int by) {
    open_example(change, (change->display->example - 1 + by) % EXAMPLE_COUNT);
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"Larger epsilon", ']', change_epsilon, 1, NULL},
    {"Smaller epsilon", '[', change_epsilon, -1, NULL},
    {"Float or double", 'p', switch_precision, 1, NULL},
    {"Next example", 'x', next_example, 1, display_is_no_lesson},
    {0}};

/* The epsilon has cured every reversed sign. Only the triangle in focus counts, because its maps
 * are the ones on the screen, and those of a whole mesh would take minutes. */
static bool none_is_reversed(const Attempt *attempt, const Number *none) {
    (void)none;
    const size_t focus = attempt->setup->focus;
    if (attempt->shape != attempt->scene->shapes[focus ? focus - 1 : 0])
        return false;
    Magnifier maps;
    return magnifier_compute(&maps, attempt->shape, attempt->p, attempt->setup) &&
           maps.reversed[MAP_PLAIN] > 0 && maps.reversed[MAP_EPSILON] == 0;
}

static const Condition CONDITIONS[] = {
    {{.word = "none-reversed"}, ABOUT_ANY_TRIANGLE, none_is_reversed, false}, {.holds = NULL}};

const Exhibit MAGNIFIER_EXHIBIT = {.view = &VIEW,
                                   .can_explain = explains_triangle_or_none,
                                   .uses_probe = true,
                                   .options =
                                       (const Term *const[]){&FLOAT_OPTION, &EPSILON_OPTION, NULL},
                                   .commands = OWN_COMMANDS,
                                   .conditions = CONDITIONS,
                                   .state_size = sizeof(MagnifierState),
                                   .compute = compute,
                                   .picture = magnifier_picture,
                                   .explain = magnifier_panel,
                                   .hint = hint,
                                   .press_arrow = move_cell};
