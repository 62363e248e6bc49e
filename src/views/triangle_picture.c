/* Triangles, and the one in focus with its directed edges and their signs. */
#include "views/picture.h"

static const double LIT_OPACITY = 0.27;

static bool is_being_dragged(const ViewState *state, size_t shape) {
    return state->dragging && handle_is_on_shape(state->selected) && state->selected.index == shape;
}

static bool is_tiny(const View *view, const hp_vec3 corners[3]) {
    const double most = 12 * view->camera->unit;
    for (int i = 1; i < 3; i++)
        if (fabs(corners[i].x - corners[0].x) > most || fabs(corners[i].y - corners[0].y) > most)
            return false;
    return true;
}

void triangles_draw_resting(const View *view) {
    /* A tiny triangle's faint fill is lost in its outline, and there may be thousands. */
    const Paint paint = resting_paint(view), outline = {.edge = paint.edge, .width = paint.width};
    for (size_t i = 0; i < view->scene->shape_count; i++) {
        const Shape *shape = view->scene->shapes[i];
        /* The one that moves stays out of the backdrop, so that the backdrop can be kept. */
        if (shape->kind == SHAPE_TRIANGLE && !is_being_dragged(view->state, i))
            plot_polygon(view->canvas, view->camera, shape->points, 3,
                         is_tiny(view, shape->points) ? outline : paint);
    }
}

static void light(const View *view, const Shape *shape, int sign) {
    const Color color = theme_sign(view->theme, sign);
    plot_polygon(view->canvas, view->camera, shape->points, 3,
                 (Paint){color_faded(color, LIT_OPACITY), color, 2.25});
}

bool triangles_draw_lit(const View *view) {
    const ViewState *state = view->state;
    const bool by_rule = state->setup.topic == TOPIC_OWNERS && state->setup.view == VIEW_BOARD;
    /* Beside a polygon, a free P is only where the pointer once was, unless the pointer is there.
     */
    const bool is_live = view->study->subject != SUBJECT_POLYGON || state->setup.pinned ||
                         (!state->dragging && box_contains(view->camera->box, state->pointer));
    if (!state->has_probe || !is_live || state->setup.hidden)
        return false;
    bool any = false;
    for (size_t i = 0; i < view->scene->shape_count; i++) {
        const Shape *shape = view->scene->shapes[i];
        if (shape->kind != SHAPE_TRIANGLE || (i == view->study->index && !by_rule))
            continue;
        const hp_location location = triangle_locate(shape, state->probe);
        if (by_rule ? !triangle_owns(shape, state->probe, state->setup.rule)
                    : location.place == HP_OUTSIDE)
            continue;
        const int sign = shared_sign(&location);
        light(view, shape, sign);
        any = true;
        if (!by_rule)
            mark_sign(view->frame, on_screen(view, shape_centre(shape)), 7, sign,
                      theme_sign(view->theme, sign));
    }
    return any;
}

/* Far from the triangle a free P is only passing by, and the tint would be a distraction. */
static double tint_strength(const View *view) {
    const Point p = on_screen(view, point_on_floor(view->state->probe));
    double nearest = INFINITY;
    for (int i = 0; i < 3; i++)
        nearest = fmin(
            nearest, segment_distance(on_screen(view, view->study->shape->points[i]),
                                      on_screen(view, view->study->shape->points[(i + 1) % 3]), p));
    return view->state->setup.pinned ? 1 : clamp((260 - nearest) / 140, 0, 1);
}

/* Tints P's side of the edge being worked out, or else of each edge that rejects P. */
static void draw_half_planes(const View *view) {
    const Study *study = view->study;
    const TriangleStudy *triangle = &study->triangle;
    const double strength = tint_strength(view);
    for (int edge = 0; edge < 3 && strength > 0; edge++) {
        const hp_step *side = triangle->sides[edge];
        const bool rejects = study->complete && triangle->winding &&
                             triangle->location.signs[edge] == -triangle->winding;
        if (!side || (side != study->current && !rejects))
            continue;
        const hp_line line = {triangle->corners.corners[side->from],
                              triangle->corners.corners[side->to]};
        const Color color = theme_sign(view->theme, side->sign);
        Point ends[2];
        if (side->sign)
            plot_half_plane(view->canvas, view->camera, line, side->sign,
                            color_faded(color, 0.11 * strength));
        if (plot_visible_line(view->camera, line, ends))
            canvas_line(view->canvas, ends[0], ends[1], 1, color_faded(color, 0.6 * strength));
    }
}

static void draw_weights(const View *view) {
    static const char *const names[] = {"for C", "for A", "for B"};
    const hp_vec3 *corners = view->study->shape->points, p = point_on_floor(view->state->probe);
    for (int edge = 0; edge < 3; edge++) {
        const int sign = study_edge_sign(view->study, edge);
        if (sign == SIGN_UNKNOWN || sign == 0)
            continue;
        const hp_vec3 part[] = {corners[edge], corners[(edge + 1) % 3], p};
        const Color color = theme_sign(view->theme, sign);
        plot_polygon(
            view->canvas, view->camera, part, 3,
            (Paint){color_faded(color, 0.14 + 0.13 * edge), color_faded(color, 0.7), 1.25});
        const Point a = on_screen(view, part[0]), b = on_screen(view, part[1]);
        const Point centre = point_between(point_between(a, b, 0.5), on_screen(view, p), 0.4);
        const Box box = {centre.x - 19, centre.y - 8, 38, 16};
        if (line_distance(a, b, centre) > 22 && mark_is_free(view->frame, box)) {
            canvas_text(view->canvas, centre, ALIGN_CENTRE,
                        (TextStyle){FONT_BOLD, 14, view->theme->ink}, names[edge]);
            mark_take(view->frame, box);
        }
    }
}

static void draw_offsets(const View *view) {
    const Study *study = view->study;
    const hp_vec3 p = point_on_floor(view->state->probe);
    for (int edge = 0; edge < 3; edge++) {
        const hp_step *side = study->triangle.sides[edge];
        Point ends[2];
        if (!side || !plot_visible_segment(view->camera, study->shape->points[side->from], p, ends))
            continue;
        if (side == study->current && point_distance(ends[0], ends[1]) > 26)
            mark_arrow(view->frame, ends[0],
                       point_step(ends[1], point_direction(ends[1], ends[0]), 7), view->theme->ink);
        else
            canvas_stroke(view->canvas, ends, 2, PATH_DASHED, 1,
                          color_faded(view->theme->ink, 0.55 * tint_strength(view)));
    }
}

static void draw_edge(const View *view, int edge) {
    const Study *study = view->study;
    const bool reversed = study->triangle.shortcut && edge == 2;
    const hp_vec3 a = study->shape->points[edge], b = study->shape->points[(edge + 1) % 3];
    Point ends[2];
    if (!plot_visible_segment(view->camera, reversed ? b : a, reversed ? a : b, ends))
        return;
    const int sign = study_edge_sign(study, edge);
    const Color color = sign_color(view->frame, sign);
    canvas_line(view->canvas, ends[0], ends[1], sign == SIGN_UNKNOWN ? 2 : 3, color);
    mark_avoid(view->frame, ends[0], ends[1]);
    const double length = point_distance(ends[0], ends[1]);
    if (length > 44)
        mark_arrow_head(view->frame, point_between(ends[0], ends[1], 0.74),
                        point_direction(ends[0], ends[1]), color);
    if (length < 80 || sign == SIGN_UNKNOWN)
        return;
    /* The badge steps aside for P. */
    Point at = point_between(ends[0], ends[1], 0.4);
    if (point_distance(at, on_screen(view, point_on_floor(view->state->probe))) < 22)
        at = point_step(at, point_direction(ends[1], ends[0]), fmin(44, length * 0.25));
    mark_badge(view->frame, at, 10, sign);
    mark_take(view->frame, box_around(at, 10));
}

static void draw_corners(const View *view) {
    static const char *const names[] = {"A", "B", "C"};
    const Shape *shape = view->study->shape;
    const Point centre = on_screen(view, shape_centre(shape));
    for (int i = 0; i < 3; i++) {
        mark_knob(view->frame, on_screen(view, shape->points[i]), 6.5, view->theme->ink);
        mark_take(view->frame, box_around(on_screen(view, shape->points[i]), 7));
    }
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(view, shape->points[i]);
        mark_label(view->frame, at, point_minus(at, centre), view->theme->ink, names[i]);
    }
}

void triangle_draw_study(const View *view) {
    const Study *study = view->study;
    const TriangleStudy *triangle = &study->triangle;
    const Topic topic =
        view->state->setup.view == VIEW_BOARD ? view->state->setup.topic : TOPIC_SIGNS;
    if (is_being_dragged(view->state, study->index))
        plot_polygon(view->canvas, view->camera, study->shape->points, 3, resting_paint(view));
    if (topic == TOPIC_OWNERS) {
        draw_corners(view);
        return;
    }
    if (topic == TOPIC_WEIGHTS) {
        draw_weights(view);
    } else {
        draw_half_planes(view);
        const bool inside = triangle->shortcut ? triangle->shortcut_says_inside
                                               : triangle->location.place != HP_OUTSIDE;
        if (study->complete && inside)
            light(view, study->shape, shared_sign(&triangle->location));
        draw_offsets(view);
    }
    for (int edge = 0; edge < 3; edge++)
        draw_edge(view, edge);
    draw_corners(view);
}

void probe_draw(const View *view) {
    const ViewState *state = view->state;
    const Point at = on_screen(view, point_on_floor(state->probe));
    const Color ink = view->theme->ink;
    if (probe_is_held(state)) {
        mark_ring(view->frame, at, 10, 1.5, ink);
        frame_add_handle(view->frame, (Handle){HANDLE_PROBE, 0, 0}, at);
    } else {
        canvas_disc(view->canvas, at, 13, color_faded(ink, 0.2));
    }
    canvas_disc(view->canvas, at, 5, ink);
    mark_take(view->frame, box_around(at, 8));
    mark_label(view->frame, at, (Point){1, -1.1}, ink, "P");
}
