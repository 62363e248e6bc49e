/* Draws the parts that all the exhibits' pictures share. Only the shapes that the crowd has chosen
 * are drawn: see exhibits/crowd.h. Whatever can be dragged is declared to the frame as a handle in
 * the place where it is drawn, which is how the editor finds it. */
#include "exhibits/common/picture.h"

#include "number/print.h"
#include "number/text.h"
#include "scene/window.h"
#include "ui/marks.h"

#include <string.h>

/* ---- Shapes and P ---- */

int shared_sign(const hp_location *location) {
    const int sum = location->signs[0] + location->signs[1] + location->signs[2];
    return (sum > 0) - (sum < 0);
}

/* A polygon of three vertices looks like a triangle while it is tested, or where nothing is cut. */
static bool is_taken_as_triangle(const Drawing *drawing, const Shape *shape) {
    return shape->written.keyword == KEYWORD_TRIANGLE || !view_has_lines(drawing->exhibit->view) ||
           (shape == drawing->shape && exhibit_is_for_triangles(drawing->exhibit));
}

void triangles_draw_resting(const Drawing *drawing) {
    const ShapeList shown = drawing->crowd->shown;
    for (const size_t *i = shown.indices; i < shown.indices + shown.count; i++) {
        const Shape *shape = drawing->scene->shapes[*i];
        if (is_taken_as_triangle(drawing, shape))
            shape_draw(drawing, shape, resting_paint(drawing));
    }
}

void triangle_light(const Drawing *drawing, const Shape *shape, int sign) {
    const Color color = theme_sign(drawing->theme, sign);
    plot_polygon(drawing->canvas, drawing->camera, shape->nearest, 3,
                 (Paint){color_faded(color, 0.27), color, 2.25});
}

void triangles_light(const Drawing *drawing, ShapeList triangles, bool fills, bool marks) {
    ShapeList copy = shape_list_new(drawing->arena, drawing->scene);
    memcpy(copy.indices, triangles.indices, triangles.count * sizeof *copy.indices);
    copy.count = triangles.count;
    const Crowd lit = crowd_choose(drawing->scene, drawing->camera, copy, MOST_TRIANGLES_LIT,
                                   drawing->setup->focus);
    drawing->frame->omissions.lit = (Share){lit.shown.count, lit.in_view};
    for (size_t i = 0; i < lit.shown.count; i++) {
        const Shape *shape = drawing->scene->shapes[lit.shown.indices[i]];
        const hp_location location =
            triangle_locate(shape->points, probe_on_floor(drawing->display), NULL);
        const int sign = shared_sign(&location);
        const Color color = theme_sign(drawing->theme, sign);
        if (!fills) {
            shape_draw(drawing, shape, (Paint){.edge = color_faded(color, 0.7), THIN_LINE});
            continue;
        }
        triangle_light(drawing, shape, sign);
        if (marks)
            mark_sign(drawing->frame, on_screen(drawing, shape_centre(shape)), 7, sign, color);
    }
}

bool triangles_draw_lit(const Drawing *drawing, bool fills) {
    const Display *display = drawing->display;
    /* While a polygon is in focus, a free P lights triangles only if the pointer is in the picture.
     * Otherwise it is just the place where the pointer last was. */
    const bool is_live =
        !drawing->shape || is_taken_as_triangle(drawing, drawing->shape) || display->setup.pinned ||
        (!display->dragging && box_contains(drawing->camera->box, display->pointer));
    if (!display->probe || !is_live || display->setup.hidden)
        return false;
    ShapeList others = shape_list_new(drawing->arena, drawing->scene);
    for (size_t shown = 0; shown < drawing->crowd->shown.count; shown++) {
        const size_t i = drawing->crowd->shown.indices[shown];
        const Shape *shape = drawing->scene->shapes[i];
        if (is_taken_as_triangle(drawing, shape) && scene_tests_on_floor(drawing->scene, shape) &&
            i != drawing->index &&
            triangle_covers(shape->points, probe_on_floor(display), RULE_INCLUSIVE))
            others.indices[others.count++] = i;
    }
    triangles_light(drawing, others, fills, true);
    return others.count > 0;
}

void probe_draw(const Drawing *drawing) {
    const Display *display = drawing->display;
    const Point at = vector_on_screen(drawing, probe_in_space(display));
    const Color ink = drawing->theme->ink;
    const bool is_figure = display->picture_only;
    if (!is_figure && (probe_is_held(display) || drawing->camera->orbits)) {
        mark_ring(drawing->frame, at, 10, 1.5, ink);
        frame_add_handle(drawing->frame, (Handle){HANDLE_PROBE, 0, 0}, at);
    } else if (!is_figure) {
        canvas_disc(drawing->canvas, at, 13, color_faded(ink, 0.2));
    }
    canvas_disc(drawing->canvas, at, is_figure ? 4 : 5, ink);
    mark_take(drawing->frame, box_around(at, is_figure ? 4 : 8));
    label_lesser_point(drawing, probe_in_space(display), (Point){1, -1.1}, "P", PRINT_GIVEN);
}

static bool is_plain(const Drawing *drawing, const Shape *shape) {
    return drawing->crowd->is_plain && shape != drawing->shape;
}

/* Filling a large polygon that is not convex shows little, and is slow if its edges cross. */
static bool is_large_tangle(const Shape *shape) {
    return shape->count > MOST_TANGLE_FILLED && !shape_is_convex(shape);
}

void shape_draw(const Drawing *drawing, const Shape *shape, Paint paint) {
    if (is_plain(drawing, shape) || is_large_tangle(shape))
        paint = outline_only(drawing, paint);
    outline_draw(drawing, shape->nearest, shape->count, paint);
}

/* The negative fill is stronger than the positive, so that they differ in black and white too. */
Color piece_fill(const Theme *theme, int side) {
    return color_faded(theme_sign(theme, side), side > 0 ? 0.24 : 0.44);
}

static void draw_piece(const Drawing *drawing, const Shape *shape, Outline piece, int side) {
    const hp_vec3 *points = outline_nearest(drawing->arena, piece);
    const size_t count = piece.count;
    const Color color = theme_sign(drawing->theme, side);
    const double width = drawing->scene->shape_count > MOST_THICK_OUTLINES ? THIN_LINE : 2.25;
    const Paint paint = {piece_fill(drawing->theme, side), color, width};
    outline_draw(drawing, points, count,
                 is_plain(drawing, shape) ? outline_only(drawing, paint) : paint);
    const bool prints = drawing->theme == &THEME_PRINT;
    const bool has_badges = shape == drawing->shape && shape->count <= MOST_BADGES && !prints;
    if (has_badges || count < 3 || count > MOST_DOTS || is_plain(drawing, shape))
        return;
    Point centre = {0, 0};
    for (size_t i = 0; i < count; i++)
        centre = point_step(centre, on_screen(drawing, points[i]), 1 / (double)count);
    for (size_t i = 0; i < count; i++)
        if (segment_distance(on_screen(drawing, points[i]),
                             on_screen(drawing, points[(i + 1) % count]), centre) < 11)
            return;
    if (prints) /* a bare sign would be lost in the hatching */
        canvas_disc(drawing->canvas, centre, 11, drawing->theme->background);
    mark_sign(drawing->frame, centre, 7, side, color);
    mark_take(drawing->frame, box_around(centre, 8));
}

static void draw_invalid(const Drawing *drawing, const Shape *shape) {
    shape_draw(drawing, shape, (Paint){resting_paint(drawing).fill, drawing->theme->dim, 1.25});
    const size_t vertex = defect_vertex(shape);
    if ((vertex == NO_VERTEX && !shape_is_tangled(shape)) || is_plain(drawing, shape))
        return;
    const Point at =
        on_screen(drawing, vertex == NO_VERTEX ? shape->tangle.at : shape->nearest[vertex]);
    canvas_disc(drawing->canvas, at, 10, drawing->theme->ink);
    canvas_box(drawing->canvas, (Box){at.x - 1.2, at.y - 6, 2.4, 7.5}, 1.2,
               drawing->theme->background);
    canvas_disc(drawing->canvas, (Point){at.x, at.y + 4.6}, 1.5, drawing->theme->background);
}

static void draw_intersection(const Drawing *drawing, const Shape *shape, const SplitFacts *split) {
    const Color ink = drawing->theme->ink;
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        shape_draw(drawing, shape, (Paint){color_faded(ink, 0.22), ink, 3});
    else if (split->intersection_count == 2)
        plot_segment(drawing->canvas, drawing->camera, vector_nearest(split->intersection[0].at),
                     vector_nearest(split->intersection[1].at), PATH_OPEN,
                     is_plain(drawing, shape) ? THIN_LINE : 3, ink);
    else if (split->intersection_count == 1 && !is_plain(drawing, shape))
        canvas_disc(drawing->canvas, vector_on_screen(drawing, split->intersection[0].at), 5, ink);
}

/* Kept pieces share their edges, and come one after another, so every other one is paler. */
static void draw_resting(const Drawing *drawing, size_t index) {
    const Theme *theme = drawing->theme;
    const Color fill = index + 1 == drawing->setup->focus
                           ? focus_paint(drawing).fill
                           : color_faded(theme->shape, index % 2 ? 0.14 : 0.06);
    shape_draw(drawing, drawing->scene->shapes[index], (Paint){fill, theme->dim, 1.25});
}

void polygon_draw_side(const Drawing *drawing, size_t index, const SplitFacts *facts, int side) {
    const Shape *shape = drawing->scene->shapes[index];
    if (side == 0 && !shape_is_convex(shape))
        draw_invalid(drawing, shape);
    else if (side == 0 && !drawing->cutter)
        draw_resting(drawing, index);
    else if (side == 0)
        draw_intersection(drawing, shape, facts);
    else
        draw_piece(drawing, shape, side > 0 ? facts->pieces.positive : facts->pieces.negative,
                   side);
}

void polygons_draw_side(const Drawing *drawing, int side) {
    /* The first line's cut alone would mislead beside an exhibit that uses them all. */
    const bool are_cut = !drawing->setup->hidden && !drawing->exhibit->uses_all_lines;
    for (size_t i = 0; i < drawing->crowd->polygon_count; i++) {
        const CrowdPolygon *polygon = &drawing->crowd->polygons[i];
        if (are_cut)
            polygon_draw_side(drawing, polygon->index, &polygon->facts, side);
        else if (side == 0)
            draw_resting(drawing, polygon->index);
    }
}

/* ---- Outlines ---- */

/* Edges shorter than a point on the screen are joined. */
static void draw_all_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                           double width, Color color) {
    const Camera *camera = drawing->camera;
    for (size_t start = 0, end = 1; end < count; end++) {
        if (end + 1 < count && camera_merges(camera, points[start], points[end], 1))
            continue;
        plot_segment(drawing->canvas, camera, points[start], points[end], PATH_OPEN, width, color);
        start = end;
    }
}

static void draw_some_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                            size_t long_edges, Color color) {
    Share *edges = &drawing->frame->omissions.edges;
    const size_t stride = (long_edges + MOST_EDGES_DRAWN - 1) / MOST_EDGES_DRAWN;
    for (size_t i = 0; i + 1 < count; i += stride, edges->shown++)
        plot_segment(drawing->canvas, drawing->camera, points[i], points[i + 1], PATH_OPEN,
                     THIN_LINE, color);
    edges->total += count;
}

Paint outline_only(const Drawing *drawing, Paint paint) {
    drawing->frame->omissions.fills |= paint.fill.alpha > 0;
    return (Paint){.edge = paint.edge, .width = fmin(paint.width, THIN_LINE)};
}

void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint) {
    const size_t long_edges = count ? plot_count_edges(drawing->camera, points, count) : 0;
    if (long_edges > MOST_EDGES_FILLED)
        paint = outline_only(drawing, paint);
    if (long_edges <= MOST_EDGES_DRAWN)
        plot_polygon(drawing->canvas, drawing->camera, points, count, paint);
    else if (paint.width > 0)
        draw_some_edges(drawing, points, count, long_edges, paint.edge);
}

void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color) {
    const size_t long_edges = count ? plot_count_edges(drawing->camera, points, count) : 0;
    if (long_edges > MOST_EDGES_DRAWN)
        draw_some_edges(drawing, points, count, long_edges, color);
    else if (count > 1)
        draw_all_edges(drawing, points, count, long_edges > MOST_EDGES_FILLED ? THIN_LINE : width,
                       color);
}

/* ---- Labels ---- */

void label_point(const Drawing *drawing, Vector point, Point towards, const char *name) {
    Frame *frame = drawing->frame;
    const Point at = camera_project(drawing->camera, vector_nearest(point));
    if (!drawing->display->shows_coordinates)
        mark_label(frame, at, towards, drawing->theme->ink, name);
    else
        callout_add(
            frame, at, towards, name,
            callouts_are_full(frame)
                ? ""
                : vector_text(point, scene_is_spatial(drawing->scene), PRINT_GIVEN, NULL).text);
}

void label_lesser_point(const Drawing *drawing, Vector point, Point towards, const char *name,
                        PrintStyle style) {
    const Point at = vector_on_screen(drawing, point);
    if (!drawing->display->shows_coordinates)
        mark_label(drawing->frame, at, towards, drawing->theme->ink, name);
    else if (*name || !drawing->display->is_beside_text)
        callout_add(drawing->frame, at, towards, name,
                    drawing->display->is_beside_text || callouts_are_full(drawing->frame)
                        ? ""
                        : vector_text(point, scene_is_spatial(drawing->scene), style, NULL).text);
}

static void label_corners(const Drawing *drawing, const Shape *shape) {
    const Point centre = camera_project(drawing->camera, shape_centre(shape));
    if (shape->count > CALLOUT_LIMIT) {
        drawing->frame->omissions.labels.total += shape->count;
        return;
    }
    for (size_t i = 0; i < shape->count; i++)
        label_point(drawing, shape->points[i],
                    point_minus(camera_project(drawing->camera, shape->nearest[i]), centre), "");
}

void labels_finish(const Drawing *drawing) {
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count && drawing->display->shows_coordinates; i++)
        label_corners(drawing, drawing->scene->shapes[shown.indices[i]]);
    callouts_draw(drawing->frame);
}

/* ---- Handles ---- */

/* Where a long polygon has several vertices on one pixel, only the first gets a handle. */
static void add_shape(const Drawing *drawing, size_t index) {
    const Shape *shape = drawing->scene->shapes[index];
    const Box near = box_grown(drawing->camera->box, 20);
    const Handle selected = drawing->display->selected;
    const bool is_long = shape->count > MOST_DOTS;
    size_t last[2] = {0, 1}; /* the last even and odd ones added, since a zigzag alternates */
    for (size_t i = 0; i < shape->count; i++) {
        const Handle handle = {HANDLE_CORNER, index, i};
        const bool may_skip = is_long && i > 1 && !handle_equal(handle, selected);
        if (may_skip &&
            camera_merges(drawing->camera, shape->nearest[last[i % 2]], shape->nearest[i], 1))
            continue;
        last[i % 2] = i;
        const Point at = on_screen(drawing, shape->nearest[i]);
        if (!may_skip || box_contains(near, at))
            frame_add_handle(drawing->frame, handle, at);
    }
}

static void draw_grip(const Drawing *drawing) {
    if (!drawing->shape || scene_is_guided(drawing->scene) || drawing->frame->is_figure)
        return;
    const Point at = on_screen(drawing, shape_centre(drawing->shape));
    /* Whoever reaches for P or the plane must not move the shape. */
    const HandleKind rival = frame_handle_at(drawing->frame, at).kind;
    if (rival != HANDLE_NONE && rival != HANDLE_LINE && rival != HANDLE_CORNER &&
        drawing->display->selected.kind != HANDLE_GRIP)
        return;
    frame_add_handle(drawing->frame, (Handle){HANDLE_GRIP, drawing->index, 0}, at);
    /* It is a control and not part of the scene, so it shows only when the pointer is near. */
    if (point_distance(drawing->display->pointer, at) > 160 &&
        drawing->display->selected.kind != HANDLE_GRIP)
        return;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column += 2)
            canvas_disc(drawing->canvas, (Point){at.x + column * 2.5, at.y + row * 5}, 1.4,
                        color_faded(drawing->theme->ink, 0.6));
}

void handles_add_shapes(const Drawing *drawing) {
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count; i++)
        if (shown.indices[i] != drawing->index)
            add_shape(drawing, shown.indices[i]);
    /* Last, so that of two corners in one place the focused shape's is dragged. */
    if (drawing->shape)
        add_shape(drawing, drawing->index);
}

static void mark_sides(const Drawing *drawing, Point at, Point right) {
    for (int sign = -1; sign <= 1; sign += 2) {
        const Point badge = point_step(at, right, -22 * sign);
        if (mark_is_free(drawing->frame, box_around(badge, 5))) {
            mark_badge(drawing->frame, badge, 7, sign);
            mark_take(drawing->frame, box_around(badge, 7));
        }
    }
}

bool window_draw_edge(const Drawing *drawing, size_t index) {
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    Point ends[2];
    if (!scene_find_window(drawing->scene, index, NULL))
        return false;
    if (plot_visible_segment(drawing->camera, vector_nearest(line->q), vector_nearest(line->r),
                             ends)) {
        canvas_stroke(drawing->canvas, ends, 2, drawing->frame->is_figure ? PATH_DASHED : PATH_OPEN,
                      1.75, color_faded(drawing->theme->ink, 0.85));
        mark_avoid(drawing->frame, ends[0], ends[1]);
        frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, index, 0}, ends[0], ends[1]);
    }
    return true;
}

/* Near an edge's middle but clear of other marks, or its name would read as part of a corner's. */
static Point quiet_place(const Frame *frame, const Point ends[2]) {
    static const double SHARES[] = {0.5, 0.35, 0.65, 0.2, 0.8};
    for (size_t i = 0; i < COUNT_OF(SHARES); i++)
        if (mark_is_free(frame, box_around(point_between(ends[0], ends[1], SHARES[i]), 32)))
            return point_between(ends[0], ends[1], SHARES[i]);
    return point_between(ends[0], ends[1], 0.5);
}

/* One of several lines has a number at Q and its signs at R, in place of their names and N. A
 * window's edge has only its Q, which is a corner, and a number at its middle. A figure
 * has Q and R only where they give the line's numbers, or where a step may speak of them. */
void handles_draw_line_ends(const Drawing *drawing, size_t index) {
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    const Color ink = drawing->theme->ink;
    const bool is_edge = scene_find_window(drawing->scene, index, NULL);
    const bool is_numbered = is_edge || index > 0 || drawing->exhibit->uses_all_lines;
    const double radius = is_numbered ? 7 : 9;
    Point ends[] = {vector_on_screen(drawing, line->q), vector_on_screen(drawing, line->r)};
    const bool is_bare = drawing->frame->is_figure && !drawing->steps.is_stepping;
    const int end_count = is_bare && !drawing->display->shows_coordinates ? 0 : 2 - is_edge;
    for (int i = 0; i < end_count && !(is_edge && is_bare); i++) {
        /* An end that has snapped to a vertex becomes a ring, to leave the vertex's sign in view.
         */
        if (mark_is_free(drawing->frame, box_around(ends[i], 1)))
            mark_knob(drawing->frame, ends[i], radius, ink);
        else if (!drawing->frame->is_figure)
            mark_ring(drawing->frame, ends[i], radius + 4, 2, ink);
        mark_take(drawing->frame, box_around(ends[i], drawing->frame->is_figure ? 4 : radius));
        frame_add_handle(drawing->frame, (Handle){i ? HANDLE_R : HANDLE_Q, index, 0}, ends[i]);
    }
    const Point right = camera_project_direction(drawing->camera,
                                                 space_scaled(plane_unit_normal(&line->plane), -1));
    /* With no Q and R to stand by, the name and the signs keep out of the way, at the rim. */
    Point rim[2];
    if (!end_count && !is_edge && !drawing->camera->orbits &&
        plot_visible_line(drawing->camera, half_space_nearest_line(line), rim))
        for (int i = 0; i < 2; i++)
            ends[i] = point_step(rim[i], point_direction(rim[i], rim[!i]), 40);
    const Phrase name = line_name(drawing->scene, index);
    const char *corner =
        is_edge && *line->corner.text ? window_corner_name(drawing->scene, line->q) : "";
    if (*corner)
        label_point(drawing, line->q, point_step(right, point_direction(ends[1], ends[0]), 1),
                    corner);
    if (is_edge && (!is_bare || *line->name.text))
        mark_label(drawing->frame, quiet_place(drawing->frame, ends), right, ink, name.text);
    else if (!is_edge && (is_numbered || scene_line_count(drawing->scene) > 1 || *line->name.text))
        mark_label(drawing->frame, ends[0], point_minus((Point){0, 0}, right), ink, name.text);
    if (drawing->exhibit->uses_all_lines && !is_edge)
        mark_sides(drawing, ends[1], right);
    for (int i = 0; i < end_count && (!is_numbered || drawing->display->shows_coordinates); i++)
        label_lesser_point(drawing, i ? line->r : line->q, right,
                           is_numbered ? ""
                           : i         ? "R"
                                       : "Q",
                           PRINT_GIVEN);
}

void handles_draw_normal(const Drawing *drawing, Point from, Point tip) {
    const Color color = drawing->setup->hidden ? drawing->theme->ink : drawing->theme->positive;
    if (drawing->flips_normal)
        tip = point_between(from, tip, -1);
    if (point_distance(from, tip) > 12)
        mark_arrow(drawing->frame, from, tip, color);
    mark_avoid(drawing->frame, from, tip);
    mark_label(drawing->frame, tip, point_minus(tip, from), color, "N");
}

static void draw_coordinates(const Drawing *drawing, Handle handle, Point at) {
    Phrase text;
    if (handle.kind == HANDLE_CORNER) {
        const Shape *shape = drawing->scene->shapes[handle.index];
        text = vector_text(shape->points[handle.vertex], shape->written.has_z, PRINT_PLAIN, NULL);
    } else if (handle.kind == HANDLE_Q || handle.kind == HANDLE_R) {
        const HalfSpace *line = &drawing->scene->half_spaces[handle.index];
        text = vector_text(handle.kind == HANDLE_Q ? line->q : line->r, false, PRINT_PLAIN, NULL);
    } else {
        return;
    }
    const TextStyle style = {FONT_MONO, 13, drawing->theme->ink};
    const double width = canvas_text_width(drawing->canvas, style, text.text) + 12;
    const Box clip = drawing->canvas->clip;
    const Box box = {clamp(at.x - width / 2, clip.x + 2, box_right(clip) - width - 2),
                     at.y - 62 < clip.y ? at.y + 40 : at.y - 60, width, 22};
    if (!box_encloses(clip, box))
        return;
    canvas_box(drawing->canvas, box, 5, drawing->theme->card);
    canvas_text(drawing->canvas, box_centre(box), ALIGN_CENTRE, style, text.text);
}

static void highlight(const Drawing *drawing, Handle handle, bool selected) {
    const PlacedHandle *placed = frame_find_handle(drawing->frame, handle);
    if (!placed)
        return;
    const Color ink = drawing->theme->ink;
    if (!point_equal(placed->a, placed->b))
        canvas_line(drawing->canvas, placed->a, placed->b, 9, color_faded(ink, 0.14));
    else if (selected)
        mark_ring(drawing->frame, placed->a, 16, 1.5, color_faded(ink, 0.7));
    else
        canvas_disc(drawing->canvas, placed->a, 16, color_faded(ink, 0.16));
    if (selected && (drawing->display->dragging || drawing->display->nudging))
        draw_coordinates(drawing, handle, placed->a);
}

void handles_finish(const Drawing *drawing) {
    draw_grip(drawing);
    handles_highlight(drawing);
}

void handles_highlight(const Drawing *drawing) {
    highlight(drawing, drawing->display->hot, false);
    highlight(drawing, drawing->display->selected, true);
}

/* ---- The grid, at 1, 2 or 5 times a power of ten ---- */

/* The grid lines that cross the picture, along one axis. */
typedef struct {
    Number step;
    double first; /* in steps from the origin */
    int count;
} Ruling;

static Ruling rule(const Drawing *drawing, bool vertical) {
    const Camera *camera = drawing->camera;
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    const Number step = camera_grid_step(drawing->arena, camera);
    const double first = ceil((vertical ? low.x : low.y) / step.nearest);
    return (Ruling){step, first,
                    (int)(floor((vertical ? high.x : high.y) / step.nearest) - first) + 1};
}

void grid_draw(const Drawing *drawing) {
    if (drawing->display->hides_grid)
        return;
    const Box box = drawing->camera->box;
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing, vertical);
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step.nearest;
            const Point at = on_screen(drawing, (hp_vec3){value, value, 0});
            canvas_box(drawing->canvas,
                       vertical ? (Box){at.x - 0.5, box.y, 1, box.height}
                                : (Box){box.x, at.y - 0.5, box.width, 1},
                       0, drawing->theme->grid);
        }
    }
    const Point origin = on_screen(drawing, (hp_vec3){0, 0, 0});
    canvas_box(drawing->canvas, (Box){origin.x - 0.5, box.y, 1, box.height}, 0,
               drawing->theme->axis);
    canvas_box(drawing->canvas, (Box){box.x, origin.y - 0.5, box.width, 1}, 0,
               drawing->theme->axis);
}

/* The product is exact, where doubles would make 3 × 0.1 into 0.30000000000000004. No camera comes
 * so close that it would need more digits than these. */
static const char *tick_text(Arena *arena, double steps, Number step) {
    const Number value = number_multiply(arena, number_of_double(arena, steps), step);
    return number_rounded_text(arena, value, DBL_DECIMAL_DIG);
}

/* Whether the step is 0.5, 0.05 and so on. Numbering every second line then saves a digit. */
static bool is_half_of_decimal(Number step) {
    return step.nearest < 1 && step.nearest > 4 * pow(10, number_magnitude(step));
}

void grid_draw_numbers(const Drawing *drawing) {
    if (drawing->display->hides_grid)
        return;
    const Box box = drawing->camera->box, picture = drawing->picture;
    const bool is_figure = drawing->frame->is_figure;
    const bool has_margins = is_figure && box.x > picture.x && box.y > picture.y;
    const TextStyle style = {is_figure ? FONT_TEXT : FONT_MONO, 12, drawing->theme->dim};
    if (has_margins)
        canvas_clip(drawing->canvas, picture);
    const Point origin = on_screen(drawing, (hp_vec3){0, 0, 0});
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing, vertical);
        const bool has_units =
            has_margins && ruling.step.nearest == 1 && drawing->camera->unit < 1.0 / 26;
        const bool has_pairs = has_margins || ruling.count < 16 || is_half_of_decimal(ruling.step);
        const double every = has_units ? 1 : has_pairs ? 2 : 5;
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step.nearest;
            if (fmod(ruling.first + i, every) != 0 || (value == 0 && !has_margins) ||
                !isfinite(value))
                continue;
            const char *text = tick_text(drawing->arena, ruling.first + i, ruling.step);
            const double half = canvas_text_width(drawing->canvas, style, text) / 2 + 3;
            /* When an axis is out of view, its numbers stay at the nearest edge. */
            Point at = on_screen(drawing, (hp_vec3){value, value, 0});
            if (has_margins && vertical)
                at.y = box_bottom(box) + 12;
            else if (has_margins)
                at.x = fmax(box.x - 3 - half, picture.x + half + 1);
            else if (vertical)
                at.y = clamp(origin.y + 12, box.y + 12, box_bottom(box) - 12);
            else
                at.x = clamp(origin.x - 3 - half, box.x + half + 3, box_right(box) - half - 3);
            const Box taken = {at.x - half, at.y - 7, 2 * half, 14};
            if (mark_is_free(drawing->frame, taken)) {
                canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, text);
                mark_take(drawing->frame, taken);
            }
        }
    }
    if (has_margins)
        canvas_clip(drawing->canvas, box);
}
