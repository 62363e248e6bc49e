/* Draws the pixels, then the edges with their marks, and last the pixel that is explained. */
#include "exhibits/pixels/picture.h"

#include "exhibits/common/picture.h"
#include "exhibits/pixels/cells.h"

enum { TICK_SPACING = 9, MOST_HATCHED = 64 };

/* A mere sample of the outlines would not match the pixels, so then none is drawn. */
static void draw_other_outlines(const Drawing *drawing) {
    const Coverage *coverage = &pixel_results(drawing)->coverage;
    const Crowd *crowd = drawing->crowd;
    const Paint paint = {.edge = color_faded(drawing->theme->ink, 0.4), .width = 1};
    const bool is_sample = crowd->shown.count < crowd->in_view;
    for (size_t i = 0; i < crowd->shown.count && !is_sample; i++) {
        const size_t index = crowd->shown.indices[i];
        const Shape *shape = drawing->scene->shapes[index];
        if (index != drawing->index && index >= coverage->first_drawn)
            shape_draw(drawing, shape, paint);
    }
    drawing->frame->omissions.shapes = coverage->triangles;
    if (is_sample)
        drawing->frame->omissions.edges = (Share){3, 3 * coverage->triangles.total};
}

static bool find_edge(const Drawing *drawing, const Shape *shape, int edge, Point ends[2]) {
    const hp_vec3 *corners = shape->nearest;
    return plot_visible_segment(drawing->camera, corners[edge], corners[(edge + 1) % 3], ends);
}

/* As in a graph of an inequality, an edge that does not count is dashed. */
static void draw_edges(const Drawing *drawing) {
    Point ends[2];
    for (int edge = 0; edge < 3; edge++) {
        if (!find_edge(drawing, drawing->shape, edge, ends))
            continue;
        const bool is_owned = edge_is_owned(pixel_results(drawing), edge);
        canvas_stroke(drawing->canvas, ends, 2, is_owned ? PATH_OPEN : PATH_DASHED,
                      is_owned ? 2.75 : THIN_LINE, drawing->theme->ink);
        mark_avoid(drawing->frame, ends[0], ends[1]);
    }
}

/* Across the edge with these ends on the screen, into its triangle. */
static Point inwards(const Drawing *drawing, const Vector corners[3], const Point ends[2]) {
    const int winding = cross_sign(corners[0], corners[1], corners[2]);
    const bool is_clockwise_on_screen = (winding < 0) != drawing->setup->y_down;
    return point_turned(
        point_direction(ends[!is_clockwise_on_screen], ends[is_clockwise_on_screen]));
}

/* Neighbours share an edge, so its mark goes on the side of the one whose top or left it is. */
static void hatch_top_and_left_edges(const Drawing *drawing, const Shape *shape) {
    Point ends[2];
    for (int edge = 0; edge < 3; edge++) {
        if (edge_kind(shape->points, edge, drawing->setup->y_down) == EDGE_OTHER ||
            !find_edge(drawing, shape, edge, ends))
            continue;
        const Point along = point_direction(ends[0], ends[1]),
                    in = inwards(drawing, shape->points, ends);
        for (int distance = TICK_SPACING;
             distance < point_distance(ends[0], ends[1]) - TICK_SPACING; distance += TICK_SPACING) {
            const Point at = point_step(ends[0], along, distance);
            canvas_line(drawing->canvas, at, point_step(at, in, 6), THIN_LINE,
                        color_faded(drawing->theme->ink, 0.8));
        }
    }
}

static void name_edge(const Drawing *drawing, int edge, const char *name) {
    const PixelResults *results = pixel_results(drawing);
    Point ends[2];
    if (!find_edge(drawing, drawing->shape, edge, ends) || point_distance(ends[0], ends[1]) < 70)
        return;
    const TextStyle style = {FONT_BOLD, 14, drawing->theme->ink};
    const double half = canvas_text_width(drawing->canvas, style, name) / 2 + 6;
    const Point in = inwards(drawing, drawing->shape->points, ends);
    const double distance = 12 + fabs(in.x) * half + fabs(in.y) * 11;
    const Point middle = point_between(ends[0], ends[1], 0.5);
    Point at = point_step(middle, in, -distance);
    /* Among neighbours, a name outside the triangle would seem to be another's. */
    if (results->request.tab == PIXELS_OWNERS ||
        !mark_is_free(drawing->frame, (Box){at.x - half, at.y - 11, 2 * half, 22}))
        at = point_step(middle, in, distance);
    const Box box = {at.x - half, at.y - 11, 2 * half, 22};
    if (!mark_is_free(drawing->frame, box))
        return;
    canvas_box(drawing->canvas, box, 5, color_faded(drawing->theme->background, 0.8));
    canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, name);
    mark_take(drawing->frame, box);
}

static void mark_top_and_left_edges(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const bool shows_owners = results->request.tab == PIXELS_OWNERS;
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count && shows_owners && shown.count <= MOST_HATCHED &&
                       !drawing->crowd->is_plain;
         i++)
        hatch_top_and_left_edges(drawing, drawing->scene->shapes[shown.indices[i]]);
    for (int edge = 0; edge < 3 && (shows_owners || results->request.view.rule == RULE_TOP_LEFT);
         edge++) {
        const EdgeKind kind = edge_kind(drawing->shape->points, edge, drawing->setup->y_down);
        if (kind != EDGE_OTHER)
            name_edge(drawing, edge, kind == EDGE_TOP ? "top edge" : "left edge");
    }
}

static void draw_corners(const Drawing *drawing) {
    const Point centre = on_screen(drawing, shape_centre(drawing->shape));
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(drawing, drawing->shape->nearest[i]);
        /* In Owners a ring means a gap. */
        if (pixel_results(drawing)->request.tab == PIXELS_OWNERS)
            canvas_disc(drawing->canvas, at, 2.5, drawing->theme->ink);
        else
            mark_knob(drawing->frame, at, 7, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 9));
    }
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(drawing, drawing->shape->nearest[i]);
        label_point(drawing, drawing->shape->points[i], point_minus(at, centre),
                    (char[]){(char)('A' + i), '\0'});
    }
}

static void frame_pixel(const Drawing *drawing) {
    const Point at = vector_on_screen(drawing, pixel_results(drawing)->facts.p);
    const Box box = box_around(at, fmax(4, cell_points(drawing) / 2 + 1));
    const Point corners[] = {{box.x, box.y},
                             {box_right(box), box.y},
                             {box_right(box), box_bottom(box)},
                             {box.x, box_bottom(box)}};
    if (!box_overlaps(box, drawing->camera->box))
        return;
    canvas_stroke(drawing->canvas, corners, 4, PATH_CLOSED, 4.5,
                  color_faded(drawing->theme->background, 0.6));
    canvas_stroke(drawing->canvas, corners, 4, PATH_CLOSED, 2.5, drawing->theme->ink);
}

/* It goes in the picture, because that may be exported without the panel. */
static void draw_note(const Drawing *drawing, const char *text) {
    const Box picture = drawing->camera->box;
    const TextStyle style = {FONT_TEXT, 13, drawing->theme->ink};
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, text) + 20, picture.width - 16);
    const Box box = {box_right(picture) - 8 - width, box_bottom(picture) - 62, width, 24};
    canvas_box(drawing->canvas, box, 6, drawing->theme->card);
    text_fitted(drawing->frame, box_centre(box), ALIGN_CENTRE, style, width - 8, text);
}

void pixels_picture(const Drawing *drawing) {
    const size_t in_space = pixel_results(drawing)->coverage.in_space;
    cells_paint(drawing);
    draw_other_outlines(drawing);
    if (drawing->shape) {
        draw_edges(drawing);
        draw_corners(drawing);
        mark_top_and_left_edges(drawing);
    }
    cells_mark_faults(drawing);
    if (drawing->shape)
        frame_pixel(drawing);
    handles_add_shapes(drawing);
    if (drawing->display->probe && probe_is_held(drawing->display))
        probe_draw(drawing);
    labels_finish(drawing);
    handles_finish(drawing);
    if (in_space > 0)
        draw_note(drawing, phrase_of("%zu triangle%s tested in space, and left out", in_space,
                                     in_space == 1 ? " is" : "s are")
                               .text);
}
