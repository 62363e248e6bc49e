/* P against a triangle in space. There are two questions: which side of the triangle's plane P is
 * on, and where its foot is, which is the point of the plane nearest to P. The facts answer both,
 * and there are no steps.
 *
 * The 3D view gives the answer. The Board has a second exhibit, which only leads there. */
#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/planes.h"
#include "exhibits/space/space.h"
#include "exhibits/triangle/triangle.h"

enum { SIGNS, WEIGHTS };
static const Topic TOPICS[] = {
    [SIGNS] = {"signs", "Signs"}, [WEIGHTS] = {"weights", "Weights"}, {NULL, NULL}};

static Steps compute(void *state, const Display *display, Arena *arena) {
    TriangleFacts *facts = state;
    *facts = triangle_facts(arena, focused_shape(display)->points, probe_in_space(display), true);
    facts->shape = focused_shape(display);
    return (Steps){0};
}

/* ---- The picture ---- */

/* In points on the screen. */
static const double NORMAL_LENGTH = 76, SQUARE_SIDE = 10;

/* The foot of a point near the largest double may itself be too large for one. */
static hp_vec3 foot_of(const TriangleFacts *facts) {
    const hp_vec3 foot = vector_nearest(facts->foot);
    return (hp_vec3){clamp_finite(foot.x), clamp_finite(foot.y), clamp_finite(foot.z)};
}

static void draw_shadow(const Drawing *drawing) {
    hp_vec3 shadow[3];
    for (int i = 0; i < 3; i++) {
        shadow[i] = point_on_floor(point_flat(drawing->shape->nearest[i]));
        height_draw_stick(drawing, drawing->shape->nearest[i]);
    }
    plot_polygon(drawing->canvas, drawing->camera, shadow, 3,
                 (Paint){.fill = color_faded(drawing->theme->shape, 0.1)});
}

/* The triangle is lit only if it contains P itself, and not just P's foot. */
static void draw_triangle(const Drawing *drawing, const TriangleFacts *facts, bool is_answered) {
    const hp_vec3 *corners = drawing->shape->nearest, foot = foot_of(facts);
    if (is_answered && facts->place != HP_OUTSIDE)
        triangle_light(drawing, drawing->shape, 1);
    else
        shape_draw(drawing, drawing->shape, resting_paint(drawing));
    for (int i = 0; i < 3 && is_answered; i++)
        plot_segment(drawing->canvas, drawing->camera, corners[i], foot, PATH_DASHED, 1,
                     color_faded(drawing->theme->ink, 0.45));
    for (int i = 0; i < 3; i++)
        triangle_draw_edge(drawing, corners[i], corners[(i + 1) % 3],
                           is_answered ? facts->location.signs[i] : SIGN_UNKNOWN, foot);
}

/* The mark is square on the screen too, since some direction in the plane always looks so. */
static void draw_right_angle(const Drawing *drawing, Point foot, Point p) {
    const Point up = point_direction(foot, p), across = point_turned(up);
    const Point top = point_step(foot, up, SQUARE_SIDE);
    const Point square[] = {top, point_step(top, across, SQUARE_SIDE),
                            point_step(foot, across, SQUARE_SIDE)};
    if (box_contains(drawing->camera->box, foot))
        canvas_stroke(drawing->canvas, square, 3, PATH_OPEN, 1, drawing->theme->ink);
}

/* The perpendicular from P to its foot. */
static void draw_drop(const Drawing *drawing, const TriangleFacts *facts) {
    const int side = number_sign(facts->height);
    const Point foot = on_screen(drawing, foot_of(facts));
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, foot_of(facts), vector_nearest(facts->p), ends))
        return;
    /* Colour alone must not tell a sign, so a drop too short for the badge is drawn in ink. */
    const bool has_room = point_distance(ends[0], ends[1]) > 52;
    canvas_line(drawing->canvas, ends[0], ends[1], 2.25,
                has_room ? theme_sign(drawing->theme, side) : drawing->theme->ink);
    mark_avoid(drawing->frame, ends[0], ends[1]);
    if (has_room) {
        const Point middle = point_between(ends[0], ends[1], 0.55);
        draw_right_angle(drawing, foot, vector_on_screen(drawing, facts->p));
        mark_badge(drawing->frame, middle, 10, side);
        mark_take(drawing->frame, box_around(middle, 10));
    }
    canvas_disc(drawing->canvas, foot, 4, drawing->theme->ink);
    mark_take(drawing->frame, box_around(foot, 5));
    const Point towards = point_minus(ends[0], ends[1]);
    if (drawing->display->shows_coordinates)
        callout_add(drawing->frame, foot, towards, "F", working_foot(facts).result.text);
    else
        mark_label(drawing->frame, foot, towards, drawing->theme->ink, "F");
}

/* N starts between the centre and the corner that is farthest from the drop on the screen, so that
 * the two do not overlap. */
static void draw_normal(const Drawing *drawing, const TriangleFacts *facts) {
    const Point direction =
        camera_project_direction(drawing->camera, triangle_unit_normal(facts->corners));
    const Point p = vector_on_screen(drawing, facts->p), beyond = point_step(p, direction, 1);
    Point farthest = p;
    for (int i = 0; i < 3; i++) {
        const Point corner = on_screen(drawing, drawing->shape->nearest[i]);
        if (line_distance(p, beyond, corner) >= line_distance(p, beyond, farthest))
            farthest = corner;
    }
    const Point from =
        point_between(on_screen(drawing, shape_centre(drawing->shape)), farthest, 0.35);
    if (!box_contains(drawing->camera->box, from))
        return;
    canvas_disc(drawing->canvas, from, 2.5, drawing->theme->dim);
    handles_draw_normal(drawing, from, point_step(from, direction, NORMAL_LENGTH));
}

static void picture(const Drawing *drawing) {
    const TriangleFacts *facts = drawing->state;
    const bool has_area = !facts->location.degenerate;
    const bool is_answered = drawing->display->probe && has_area && !drawing->setup->hidden;
    space_draw_scene(drawing);
    draw_shadow(drawing);
    draw_triangle(drawing, facts, is_answered);
    for (size_t i = 0; i < 3; i++)
        height_draw_handle(drawing, (Handle){HANDLE_CORNER_HEIGHT, drawing->index, i},
                           drawing->shape->nearest[i]);
    triangle_draw_corners(drawing, drawing->shape);
    if (is_answered && number_sign(facts->height))
        draw_drop(drawing, facts);
    space_draw_probe(drawing);
    if (has_area)
        draw_normal(drawing, facts);
    if (topic_shown(TOPICS, drawing->display) == WEIGHTS)
        triangle_label_values(drawing, is_answered ? facts : NULL);
    space_finish(drawing);
}

/* ---- The panel ---- */

static Phrase foot_sentence(const hp_location *location) {
    switch (location->place) {
    case HP_INSIDE: return (Phrase){"Its foot F is inside: all three signs are positive."};
    case HP_ON_EDGE:
        return phrase_of("Its foot F is on edge %s: one sign is 0 and the others positive.",
                         EDGE_WORDS[location->index]);
    case HP_ON_VERTEX:
        return phrase_of("Its foot F is on corner %c: two signs are 0.", 'A' + location->index);
    default: return (Phrase){"Its foot F is outside: at least one sign is negative."};
    }
}

static Phrase answer_reason(const TriangleFacts *facts) {
    static const char *const in_plane[] = {
        [HP_OUTSIDE] =
            "P is in the plane, so it is its own foot F, and at least one sign is negative.",
        [HP_INSIDE] =
            "P is in the plane, so it is its own foot F, and all three signs are positive.",
        [HP_ON_EDGE] = ("P is in the plane, so it is its own foot F, and one sign is 0 and the "
                        "others positive."),
        [HP_ON_VERTEX] = "P is in the plane, so it is its own foot F, and two signs are 0."};
    const int side = number_sign(facts->height);
    if (facts->location.degenerate)
        return (Phrase){"The triangle has no area, so N is 0 and there is no plane and no foot: "
                        "it is only a segment or a point."};
    if (side == 0)
        return phrase_of("%s", in_plane[facts->place]);
    return phrase_of(side > 0 ? "P is on the positive side, where N points. %s"
                              : "P is on the negative side, away from N. %s",
                     with_corner_names(facts->shape, foot_sentence(&facts->location).text).text);
}

static Working unless_hidden(const Drawing *drawing, Working working) {
    return drawing->setup->hidden ? (Working){working.name, working.formula, .result = {"= ?"}}
                                  : working;
}

static void add_signed(const Drawing *drawing, Blocks *out, Working working, int sign) {
    add_value(out, unless_hidden(drawing, working), drawing->setup->hidden ? SIGN_UNKNOWN : sign);
}

static void add_signs(const Drawing *drawing, const TriangleFacts *facts, Blocks *out) {
    add_heading(out, "WHICH SIDE OF THE PLANE");
    add_working(out, unless_hidden(drawing, working_triangle_normal(facts)));
    add_signed(drawing, out, working_triangle_height(facts), number_sign(facts->height));
    add_heading(out, "WHERE THE FOOT IS");
    for (int edge = 0; edge < 3; edge++)
        add_signed(drawing, out, working_edge(facts, edge), facts->location.signs[edge]);
}

static void add_weights(const Drawing *drawing, const TriangleFacts *facts, Blocks *out) {
    add_heading(out, "THE FOOT");
    add_working(out, unless_hidden(drawing, working_foot(facts)));
    add_heading(out, "ITS WEIGHTS");
    add_sentence(out, "Each is the number of the opposite edge over N·N, so %s.",
                 with_corner_names(facts->shape, "A has (BC×BP)·N / (N·N)").text);
    for (int corner = 0; corner < 3; corner++) {
        Working working = working_weight(facts, corner);
        working.name = phrase_of("Weight of %s", corner_name(facts->shape, (size_t)corner).text);
        add_signed(drawing, out, working, facts->location.signs[(corner + 1) % 3]);
    }
    add_triangle_values(drawing->shape, drawing->setup->hidden ? NULL : facts, out);
}

static void explain(const Drawing *drawing, Blocks *out) {
    static const Button add = {
        "Add P", {.command = "pin"}, BUTTON_PRIMARY, .hint = "Space does the same."};
    const TriangleFacts *facts = drawing->state;
    if (!drawing->display->probe) {
        add_headline(out, "Where is P?", "The scene has no point to test against this triangle.");
        add_buttons(out, &add, 1);
        return;
    }
    const Phrase title = number_sign(facts->height)
                             ? with_corner_names(facts->shape, "P is off ABC's plane")
                             : triangle_place_title(facts);
    add_answer(drawing, out, facts->place == HP_INSIDE, title.text, answer_reason(facts).text, 3);
    add_probe(drawing, out);
    if (facts->location.degenerate)
        return;
    if (topic_shown(TOPICS, drawing->display) == WEIGHTS)
        add_weights(drawing, facts, out);
    else
        add_signs(drawing, facts, out);
}

static const char *hint(const Drawing *drawing) {
    if (handle_is_height(drawing->display->hot))
        return "Drag to raise or lower the point.\tOr click, then Ctrl+↑ and Ctrl+↓.";
    return "Drag P or a corner to move it.\tDrag the arrows over it to raise it.\tDrag elsewhere "
           "to orbit.";
}

const Exhibit FOOT_EXHIBIT = {.view = &SPACE_VIEW,
                              .can_explain = explains_triangle_in_space,
                              .uses_probe = true,
                              .topics = TOPICS,
                              .state_size = sizeof(TriangleFacts),
                              .compute = compute,
                              .picture = picture,
                              .explain = explain,
                              .hint = hint};

/* ---- Seen from above, on the Board ---- */

static void picture_from_above(const Drawing *drawing) {
    board_draw_ground(drawing);
    board_draw_lines(drawing);
    triangles_draw_lit(drawing, false);
    shape_draw(drawing, drawing->shape, (Paint){.edge = drawing->theme->dim, 2});
    triangle_draw_corners(drawing, drawing->shape);
    board_draw_handles(drawing, true);
    board_finish(drawing);
}

static void explain_from_above(const Drawing *drawing, Blocks *out) {
    explain_in_space(drawing, out, "This triangle is in space");
}

static const char *hint_from_above(const Drawing *drawing) {
    (void)drawing;
    return "Key 2 shows the triangle in space.";
}

const Exhibit FOOT_FROM_ABOVE_EXHIBIT = {.view = &BOARD,
                                         .can_explain = explains_triangle_in_space,
                                         .uses_probe = true,
                                         .topics =
                                             (const Topic[]){{"signs", "Signs"}, {NULL, NULL}},
                                         .picture = picture_from_above,
                                         .explain = explain_from_above,
                                         .hint = hint_from_above};
