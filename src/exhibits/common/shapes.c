/* Draws the shapes that the crowd has chosen: at rest, lit by P, or split into pieces. */
#include "exhibits/common/shapes.h"

#include "exhibits/common/labels.h"
#include "exhibits/common/outline.h"

#include <string.h>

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
    /* Beside a polygon, a free P is only where the pointer once was, unless the pointer is there.
     */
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
    if (probe_is_held(display) || drawing->camera->orbits) {
        mark_ring(drawing->frame, at, 10, 1.5, ink);
        frame_add_handle(drawing->frame, (Handle){HANDLE_PROBE, 0, 0}, at);
    } else {
        canvas_disc(drawing->canvas, at, 13, color_faded(ink, 0.2));
    }
    canvas_disc(drawing->canvas, at, 5, ink);
    mark_take(drawing->frame, box_around(at, 8));
    label_point(drawing, probe_in_space(display), (Point){1, -1.1}, "P");
}

static bool is_plain(const Drawing *drawing, const Shape *shape) {
    return drawing->crowd->is_plain && shape != drawing->shape;
}

/* Filling a tangle shows nothing, and takes longer the more its edges cross. */
static bool is_large_tangle(const Shape *shape) {
    return shape->count > MOST_TANGLE_FILLED && !shape_is_convex(shape);
}

void shape_draw(const Drawing *drawing, const Shape *shape, Paint paint) {
    if (is_plain(drawing, shape) || is_large_tangle(shape))
        paint = outline_only(drawing, paint);
    outline_draw(drawing, shape->nearest, shape->count, paint);
}

/* One is stronger than the other, so that they differ in grey too. */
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
    const bool has_badges = shape == drawing->shape && shape->count <= MOST_BADGES;
    if (has_badges || count < 3 || count > MOST_DOTS || is_plain(drawing, shape))
        return;
    Point centre = {0, 0};
    for (size_t i = 0; i < count; i++)
        centre = point_step(centre, on_screen(drawing, points[i]), 1 / (double)count);
    for (size_t i = 0; i < count; i++)
        if (segment_distance(on_screen(drawing, points[i]),
                             on_screen(drawing, points[(i + 1) % count]), centre) < 11)
            return;
    mark_sign(drawing->frame, centre, 7, side, color);
    mark_take(drawing->frame, box_around(centre, 8));
}

static void draw_invalid(const Drawing *drawing, const Shape *shape) {
    shape_draw(drawing, shape, (Paint){resting_paint(drawing).fill, drawing->theme->dim, 1.25});
    if (defect_vertex(shape->check) == NO_VERTEX || is_plain(drawing, shape))
        return;
    const Point at = on_screen(drawing, shape->nearest[shape->check.vertex]);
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
    shape_draw(drawing, drawing->scene->shapes[index],
               (Paint){color_faded(theme->shape, index % 2 ? 0.34 : 0.14), theme->dim, 1.25});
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
