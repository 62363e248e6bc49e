/* The two exhibits of a triangle in space: one for the 3D view, and one for the Board. */
#include "exhibits/foot/foot.h"

#include "exhibits/common/board.h"
#include "exhibits/common/panel.h"
#include "exhibits/foot/panel.h"
#include "exhibits/foot/picture.h"
#include "exhibits/foot/results.h"
#include "exhibits/space/space.h"
#include "exhibits/triangle/picture.h"

enum { SIGNS, WEIGHTS };
static const Topic TOPICS[] = {
    [SIGNS] = {"signs", "Signs"}, [WEIGHTS] = {"weights", "Weights"}, {NULL, NULL}};

static Steps compute(void *state, const Display *display, Arena *arena) {
    FootResults *results = state;
    results->facts =
        triangle_facts(arena, focused_shape(display)->points, probe_in_space(display), true);
    results->has_area = !results->facts.location.degenerate;
    results->is_answered = display->probe && results->has_area && !display->setup.hidden;
    results->shows_weights = topic_shown(TOPICS, display) == WEIGHTS;
    return (Steps){0};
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
                              .state_size = sizeof(FootResults),
                              .compute = compute,
                              .picture = foot_picture,
                              .explain = foot_panel,
                              .hint = hint};

static void picture_from_above(const Drawing *drawing) {
    board_draw_ground(drawing);
    board_draw_lines(drawing);
    triangles_draw_lit(drawing, false);
    shape_draw(drawing, drawing->shape, (Paint){.edge = drawing->theme->dim, 2});
    triangle_draw_corners(drawing, drawing->shape);
    board_draw_handles(drawing, true);
    board_finish(drawing);
}

static void panel_from_above(const Drawing *drawing, Blocks *out) {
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
                                         .explain = panel_from_above,
                                         .hint = hint_from_above};
