/* The Camera view's words for lessons. They are about the triangle ABC and the frustum. */
#include "exhibits/common/lessons.h"

#include "exhibits/camera/camera.h"
#include "exhibits/key.h"

static const char *const CORNERS[] = {"A", "B", "C", NULL}, *const EDGES[] = {"AB", "BC", "CA",
                                                                              NULL};
#define CORNER                                                                                     \
    { ARGUMENT_CHOICE, "corner", .words = CORNERS }
#define EDGE                                                                                       \
    { ARGUMENT_CHOICE, "edge", .words = EDGES }

/* End 0 is the corner, or the start of the edge, that the page names. End 1 is the next corner. */
static size_t end_index(const double *values, int end) {
    return (size_t)(*values + end) % 3;
}

static Corner end_of(const Scene *scene, const double *values, int end) {
    return shape_corner(triangle_named(scene), end_index(values, end));
}

static Number depth_of(const Scene *scene, const double *values, int end) {
    return number_negate(end_of(scene, values, end).at.z);
}

static void give_ends(const Scene *scene, const double *values, int count, AnswerKey *key) {
    for (int end = 0; end < count; end++)
        key_give_point(key, CORNERS[end_index(values, end)], end_of(scene, values, end).at, true);
}

/* ---- What the scene must have ---- */

static const char *lacks_camera(const Scene *scene, const double *values) {
    (void)values;
    const Shape *triangle = triangle_named(scene);
    return triangle && shape_is_convex(triangle) && scene_has_frustum(scene)
               ? NULL
               : "a triangle with an area, and a frustum";
}

static const char *lacks_corner(const Scene *scene, const double *values) {
    const char *lack = lacks_camera(scene, values);
    return lack || number_sign(depth_of(scene, values, 0)) ? lack : "a corner whose z is not 0";
}

static const char *lacks_cut(const Scene *scene, const double *values) {
    const Plane *near = &scene->half_spaces[0].plane;
    const char *lack = lacks_camera(scene, values);
    return lack || plane_side(near, end_of(scene, values, 0).at) *
                           plane_side(near, end_of(scene, values, 1).at) <
                       0
               ? lack
               : "an edge that the near plane crosses";
}

static const char *lacks_cut_value(const Scene *scene, const double *values) {
    const char *lack = lacks_cut(scene, values);
    return lack || triangle_named(scene)->values ? lack : "a triangle with values";
}

static const char *lacks_edge_in_front(const Scene *scene, const double *values) {
    const char *lack = lacks_camera(scene, values);
    return lack || (number_sign(depth_of(scene, values, 0)) > 0 &&
                    number_sign(depth_of(scene, values, 1)) > 0)
               ? lack
               : "an edge that is all in front of the eye";
}

static const char *lacks_pixel(const Scene *scene, const double *values) {
    const char *lack = lacks_camera(scene, values);
    Arena arena = {0};
    if (!lack && !sight_of_page(&arena, scene).has_pixel)
        lack = "a triangle that covers a pixel";
    arena_free(&arena);
    return lack;
}

/* ---- Quantities ---- */

static void ask_screen(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Vector size = screen_size(&scene->setup), at = end_of(scene, values, 0).at;
    const Vector place = screen_place(arena, scene, size, at),
                 half = vector_scale(arena, size, number_fraction(1, 2));
    const ClipPoint point = clip_point(arena, scene, at);
    key->form = FORM_POINT;
    key->name = phrase_of("%s", CORNERS[end_index(values, 0)]);
    key->right = value_of_point(place, false);
    key->shape_size = size.x;
    key->hint = (Phrase){"Divide x' by w, add 1, and multiply by half of W. Do the same for y'."};
    key_give_point(key, "(x', y', w)", (Vector){point.x, point.y, point.w}, true);
    key_give(key, phrase_of("W = %.0f, H = %.0f", size.x.nearest, size.y.nearest));
    key_work(key, working_place(key->name.text, point, size, place));
    key_slip(key, value_of_point(vector_subtract(arena, size, place), false), "divides by z",
             "The eye looks down −z, so w is −z.");
    key_slip(key, value_of_point(vector_subtract(arena, place, half), false),
             "is measured from the middle", "Add 1 first: the screen starts at its bottom left.");
    key_slip(key,
             value_of_point((Vector){.x = number_divide(arena, point.x, point.w),
                                     .y = number_divide(arena, point.y, point.w)},
                            false),
             "is only the division", "That runs from −1 to 1. Now turn it into pixels.");
}

/* The corner that is t of the way along the page's edge. */
static Corner along(Arena *arena, const Scene *scene, const double *values, Number t) {
    return corner_between(arena, end_of(scene, values, 0), end_of(scene, values, 1), t);
}

static Number rest_of(Arena *arena, Number t) {
    return number_subtract(arena, number_whole(1), t);
}

static Number near_t(Arena *arena, const Scene *scene, const double *values) {
    return plane_crossing_t(arena, &scene->half_spaces[0].plane, end_of(scene, values, 0).at,
                            end_of(scene, values, 1).at);
}

static void ask_near_t(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Number near = scene_frustum(scene).low.z, from = depth_of(scene, values, 0),
                 fall = number_subtract(arena, from, depth_of(scene, values, 1));
    const Number t = near_t(arena, scene, values);
    key->name = (Phrase){"t"};
    key->right = value_of(t);
    key->hint = (Phrase){"Find w = −z at each end. How much of that change brings w to near?"};
    give_ends(scene, values, 2, key);
    key_give(key, phrase_of("near = %s", number_text(near, PRINT_GIVEN, NULL).text));
    const char *a = CORNERS[end_index(values, 0)], *b = CORNERS[end_index(values, 1)];
    key_work(key, working_quotient("t", phrase_of("(w%s - near) / (w%s - w%s)", a, a, b).text,
                                   number_subtract(arena, from, near), fall));
    key_slip(key, value_of(rest_of(arena, t)), "is measured from the other end",
             "t is 0 at the edge's first corner.");
    key_slip(key, value_of(number_divide(arena, from, fall)), "is level with the eye",
             "There w is 0, which cannot be divided by. Stop at the near plane.");
}

static void give_t(AnswerKey *key, Number t) {
    key_give(key, phrase_of("t = %s", number_text(t, PRINT_SHARE, NULL).text));
}

static void ask_near_crossing(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Number t = near_t(arena, scene, values);
    const Corner x = corner_crossing(arena, &scene->half_spaces[0].plane, end_of(scene, values, 0),
                                     end_of(scene, values, 1));
    key->form = FORM_POINT;
    key->name = (Phrase){"X"};
    key->right = value_of_point(x.at, true);
    key->shape_size = scene_frustum(scene).low.z;
    key->hint = (Phrase){"X = a + t·(b − a), one coordinate at a time. Its z must be −near."};
    give_ends(scene, values, 2, key);
    give_t(key, t);
    const Crossing crossing = crossing_of(arena, triangle_named(scene), x);
    Working working = working_crossing(&crossing, NULL);
    working.name = key->name;
    key_work(key, working);
    key_slip(key, value_of_point(along(arena, scene, values, rest_of(arena, t)).at, true),
             "starts from the other end", "t is measured from the edge's first corner.");
}

static void ask_near_value(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Number t = near_t(arena, scene, values);
    const Corner x = corner_crossing(arena, &scene->half_spaces[0].plane, end_of(scene, values, 0),
                                     end_of(scene, values, 1));
    key->name = phrase_of("%s", triangle_named(scene)->value_names[0].text);
    key->right = value_of(x.values->of[0]);
    key->hint = (Phrase){"Start from the first corner's value, and add t times the change."};
    for (int end = 0; end < 2; end++)
        key_give(key, phrase_of("%s at %s = %s", key->name.text, CORNERS[end_index(values, end)],
                                number_text((end ? x.origin->b : x.origin->a).values->of[0],
                                            PRINT_GIVEN, NULL)
                                    .text));
    give_t(key, t);
    key_work(key, working_carried(triangle_named(scene), x, "X", 0));
    key_slip(key, value_of(along(arena, scene, values, rest_of(arena, t)).values->of[0]),
             "starts from the other end", "t is measured from the edge's first corner.");
    key_slip(key, value_of(number_subtract(arena, x.values->of[0], x.origin->a.values->of[0])),
             "is only the change", "Add it to the value at the first corner.");
}

/* How far along the edge, in space, the point is that is seen half way along it. */
static Number middle_t(Arena *arena, const Scene *scene, const double *values) {
    const Number half = number_fraction(1, 2), one = number_whole(1);
    return perspective_blend(
        arena, (Number[3]){half, half},
        (Number[]){depth_of(scene, values, 0), depth_of(scene, values, 1), one},
        (Number[3]){[1] = one}, NULL);
}

static void ask_middle(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Number t = middle_t(arena, scene, values), half = number_fraction(1, 2);
    Number shares[2];
    for (int end = 0; end < 2; end++) {
        shares[end] = number_divide(arena, half, depth_of(scene, values, end));
        key_give(key, phrase_of("w%s = %s", CORNERS[end_index(values, end)],
                                number_text(depth_of(scene, values, end), PRINT_GIVEN, NULL).text));
    }
    key->name = (Phrase){"t"};
    key->right = value_of(t);
    key->hint = (Phrase){"Divide each end's 1/2 by its w. t is the second end's part of the sum."};
    const char *a = CORNERS[end_index(values, 0)], *b = CORNERS[end_index(values, 1)];
    key_work(key, working_quotient("t", phrase_of("(0.5/w%s) / (0.5/w%s + 0.5/w%s)", b, a, b).text,
                                   shares[1], number_add(arena, shares[0], shares[1])));
    key_slip(key, value_of(half), "is the middle in space", "That lands elsewhere on the screen.");
    key_slip(key, value_of(rest_of(arena, t)), "is the first end's part",
             "t is 0 at the first end, so it is the part of the second.");
}

static void ask_pixel_value(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const Sight sight = sight_of_page(key->arena, scene);
    key->name = sight.value_name;
    key->right = value_of(sight.blend.right);
    key->hint = (Phrase){"Divide each weight by its w. Blend with those, and divide by their sum."};
    for (int i = 0; i < 3; i++)
        key_give(key,
                 phrase_of("%s: weight %s, w %s, %s %s",
                           clip_name(&sight.clip.facts, sight.sample.corners[i]).text,
                           number_text(sight.sample.weights[i], PRINT_SHARE, NULL).text,
                           number_text(sight.sample.w[i], PRINT_PLAIN, NULL).text, key->name.text,
                           number_text(sight.blend.values[i], PRINT_PLAIN, NULL).text));
    key_work(key, working_perspective(key->name.text, &sight.blend));
    key_slip(key, value_of(sight.blend.flat), "uses the screen's weights as they are",
             "That gives the picture on the left. Divide each weight by its w first.");
    key_slip(key, value_of(sight.blend.tops[2]), "is only the top",
             "Divide it by the sum of the three shares.");
}

const Quantity CAMERA_QUANTITIES[] = {{{"screen", {CORNER}}, lacks_corner, ask_screen},
                                      {{"near-t", {EDGE}}, lacks_cut, ask_near_t},
                                      {{"near-crossing", {EDGE}}, lacks_cut, ask_near_crossing},
                                      {{"near-value", {EDGE}}, lacks_cut_value, ask_near_value},
                                      {{"middle", {EDGE}}, lacks_edge_in_front, ask_middle},
                                      {{.word = "pixel-value"}, lacks_pixel, ask_pixel_value},
                                      {.lacks = NULL}};

/* ---- Sketches and goals ---- */

/* The edge on the screen, and a point of it both there and in the world. */
static void paint_on_edge(const Drawing *drawing, const double *values, Number t,
                          const char *name) {
    if (!drawing->camera->y_is_up || camera_tab(drawing->display) == CAMERA_VALUES)
        return;
    const Scene *scene = drawing->scene;
    const Camera screen = camera_of_screen(drawing->display, false);
    const Vector points[] = {end_of(scene, values, 0).at, end_of(scene, values, 1).at,
                             along(drawing->arena, scene, values, t).at};
    const char *names[] = {CORNERS[end_index(values, 0)], CORNERS[end_index(values, 1)], name};
    hp_vec3 places[3];
    camera_mark_point(drawing, points[2], name);
    for (int i = 0; i < 3; i++)
        places[i] =
            space_scaled(vector_nearest(screen_place(drawing->arena, scene,
                                                     screen_size(drawing->setup), points[i])),
                         1);
    plot_segment(drawing->canvas, &screen, places[0], places[1], PATH_OPEN, 1.75,
                 drawing->theme->ink);
    for (int i = 0; i < 3; i++) {
        const Point at = camera_project(&screen, places[i]);
        if (!box_contains(screen.box, at) || !mark_is_free(drawing->frame, box_around(at, 1)))
            continue;
        canvas_disc(drawing->canvas, at, 4.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 5));
        mark_label(drawing->frame, at, (Point){1, -0.4}, drawing->theme->ink, names[i]);
    }
}

static void paint_middle(const Drawing *drawing, const double *values) {
    paint_on_edge(drawing, values, number_fraction(1, 2), "M");
}

static void paint_screen_middle(const Drawing *drawing, const double *values) {
    paint_on_edge(drawing, values, middle_t(drawing->arena, drawing->scene, values), "S");
}

const Sketch CAMERA_SKETCHES[] = {
    {{"middle", {EDGE}}, lacks_edge_in_front, .paint = paint_middle},
    {{"screen-middle", {EDGE}}, lacks_edge_in_front, .paint = paint_screen_middle},
    {.lacks = NULL}};

static bool has_corner_behind(const Attempt *attempt, const Number *values) {
    (void)values;
    for (size_t i = 0; i < attempt->shape->count; i++)
        if (number_sign(attempt->shape->points[i].z) > 0)
            return true;
    return false;
}

const Condition CAMERA_CONDITIONS[] = {
    {{.word = "behind-eye"}, ABOUT_ANY_POLYGON, .holds = has_corner_behind}, {.holds = NULL}};
