/* Finds the points that a lesson names, and draws a page's picture. A page shows the bare scene, so
 * that no answer is given away, and over it the sketches that its `draw` statements ask for. */
#include "exhibits/common/lessons.h"

#include "exhibits/common/picture.h"

/* ---- Named points ---- */

const char *const ARROW_WORDS[] = {"AB", "BC", "CA", "AC", "QR", "AP", "BP", "CP", "QP", NULL};
const char *const EDGE_WORDS[] = {"AB", "BC", "CA", "AC", "QR", NULL};

Vector point_named(const Scene *scene, char name) {
    switch (name) {
    case 'P': return vector_shadow(scene_probe(scene), 2);
    case 'Q': return scene->half_spaces[0].q;
    case 'R': return scene->half_spaces[0].r;
    default: return triangle_named(scene)->points[name - 'A'];
    }
}

Arrow arrow_named(const Scene *scene, double word) {
    const char *name = ARROW_WORDS[(int)word];
    return (Arrow){name, point_named(scene, name[0]), point_named(scene, name[1]),
                   point_named(scene, 'P')};
}

TriangleFacts facts_named(Arena *arena, const Scene *scene) {
    return triangle_facts(arena, triangle_named(scene)->points, scene_probe(scene), false);
}

static const char *lacks_nothing(const Scene *scene, const double *values) {
    (void)scene, (void)values;
    return NULL;
}

const char *lacks_line(const Scene *scene, const double *values) {
    (void)values;
    return scene_line_count(scene) ? NULL : "a line";
}

const char *lacks_triangle(const Scene *scene, const double *values) {
    (void)values;
    const Shape *triangle = triangle_named(scene);
    return triangle && scene_tests_on_floor(scene, triangle) ? NULL : "a 2D triangle";
}

static const char *lacks_probe(const Scene *scene, const char *earlier) {
    return earlier ? earlier : scene->probe && scene->probe->is_2d ? NULL : "a 2D probe";
}

const char *lacks_triangle_or_probe(const Scene *scene, const double *values) {
    return lacks_probe(scene, lacks_triangle(scene, values));
}

const char *lacks_arrow(const Scene *scene, const double *values) {
    const char *name = ARROW_WORDS[(int)*values];
    const char *lack = (name[0] == 'Q' ? lacks_line : lacks_triangle)(scene, values);
    return name[1] == 'P' ? lacks_probe(scene, lack) : lack;
}

const char *lacks_arrow_or_probe(const Scene *scene, const double *values) {
    return lacks_probe(scene, lacks_arrow(scene, values));
}

const char *lacks_flat_cut(const Scene *scene, const double *values) {
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    return !polygon || !polygon->is_2d || !shape_is_convex(polygon) ? "a convex 2D polygon"
                                                                    : lacks_line(scene, values);
}

/* ---- Sketches ---- */

enum { BARE, COORDINATES, LINE_ENDS };
const Sketch FIGURE_SKETCHES[] = {[BARE] = {{.word = "figure"}, .lacks = lacks_nothing},
                                  [COORDINATES] = {{.word = "coordinates"}, .lacks = lacks_nothing},
                                  [LINE_ENDS] = {{.word = "line"}, .lacks = lacks_line},
                                  {.lacks = NULL}};

void sketch_arrow(const Drawing *drawing, hp_vec2 from, hp_vec2 to, double short_by, Color color) {
    Point ends[2];
    if (plot_visible_segment(drawing->camera, point_on_floor(from), point_on_floor(to), ends) &&
        point_distance(ends[0], ends[1]) > short_by + 14)
        mark_arrow(drawing->frame, ends[0],
                   point_step(ends[1], point_direction(ends[1], ends[0]), short_by), color);
}

void sketch_segment(const Drawing *drawing, hp_vec2 a, hp_vec2 b, PathStyle path, double width,
                    Color color) {
    plot_segment(drawing->canvas, drawing->camera, point_on_floor(a), point_on_floor(b), path,
                 width, color);
    mark_avoid(drawing->frame, floor_on_screen(drawing, a), floor_on_screen(drawing, b));
}

void sketch_label_beside(const Drawing *drawing, hp_vec2 a, hp_vec2 b, hp_vec2 away, Color color,
                         const char *text) {
    const Point from = floor_on_screen(drawing, a), to = floor_on_screen(drawing, b);
    const Point across = point_turned(point_direction(from, to));
    const bool faces_it = point_dot(across, point_minus(floor_on_screen(drawing, away), from)) > 0;
    mark_label(drawing->frame, point_between(from, to, 0.5),
               faces_it ? point_minus((Point){0, 0}, across) : across, color, text);
}

void sketch_label_within(const Drawing *drawing, const hp_vec3 *points, size_t count, Color color,
                         const char *text) {
    const TextStyle style = {FONT_BOLD, 18, color};
    Point centre = {0, 0};
    for (size_t i = 0; i < count; i++)
        centre = point_between(centre, on_screen(drawing, points[i]), 1 / (double)(i + 1));
    const double width = canvas_text_width(drawing->canvas, style, text);
    const Box box = {centre.x - width / 2, centre.y - 10, width, 20};
    if (mark_is_free(drawing->frame, box)) {
        canvas_text(drawing->canvas, centre, ALIGN_CENTRE, style, text);
        mark_take(drawing->frame, box);
    } else {
        mark_label(drawing->frame, centre, (Point){0, 1}, color, text);
    }
}

void sketch_badge(const Drawing *drawing, Point at, int sign) {
    mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, 10));
}

Phrase signed_text(Number number) {
    return number_text(number, PRINT_SIGNED, NULL);
}

static bool has_layer(const Drawing *drawing, int which) {
    const Page *page = display_page(drawing->display);
    for (size_t i = 0; i < page->layer_count; i++)
        if (page->layers[i].sketch == &FIGURE_SKETCHES[which] &&
            layer_is_shown(drawing->display, &page->layers[i]))
            return true;
    return false;
}

typedef enum { PASS_BACKDROP, PASS_PAINT, PASS_LABELS } Pass;

static void draw_layers(const Drawing *drawing, Pass pass) {
    const Page *page = display_page(drawing->display);
    for (const Layer *layer = page->layers; layer < page->layers + page->layer_count; layer++) {
        const Sketch *sketch = layer->sketch;
        if (!layer_is_shown(drawing->display, layer))
            continue;
        if (sketch->paint && pass == (sketch->is_backdrop ? PASS_BACKDROP : PASS_PAINT))
            sketch->paint(drawing, layer->values);
        if (sketch->label && pass == PASS_LABELS)
            sketch->label(drawing, layer->values);
    }
}

static void draw_outlines(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        shape_draw(drawing, shape,
                   (Paint){resting_paint(drawing).fill, drawing->theme->shape, 1.75});
        for (size_t j = 0; j < shape->count; j++)
            mark_avoid(drawing->frame, on_screen(drawing, shape->nearest[j]),
                       on_screen(drawing, shape->nearest[(j + 1) % shape->count]));
    }
    Point ends[2];
    for (size_t i = 0; i < scene_line_count(scene); i++)
        if (!window_draw_edge(drawing, i) &&
            plot_visible_line(drawing->camera, half_space_nearest_line(&scene->half_spaces[i]),
                              ends)) {
            canvas_line(drawing->canvas, ends[0], ends[1], 1.5,
                        color_faded(drawing->theme->ink, 0.8));
            mark_avoid(drawing->frame, ends[0], ends[1]);
            frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, i, 0}, ends[0], ends[1]);
        }
}

/* Draws the dot, or with `names` the name. All the dots come first, so that no name covers one. */
static void draw_point(const Drawing *drawing, Handle handle, Vector p, Point away,
                       const char *name, bool names) {
    const Point at = floor_on_screen(drawing, vector_nearest_xy(p));
    const Color ink = drawing->theme->ink;
    if (names) {
        const Phrase place = vector_text(p, false, PRINT_PLAIN, NULL);
        mark_label(drawing->frame, at, point_minus(at, away), ink,
                   has_layer(drawing, COORDINATES) ? phrase_of("%s %s", name, place.text).text
                                                   : name);
        return;
    }
    if (handle.kind == HANDLE_PROBE)
        canvas_disc(drawing->canvas, at, 6, ink);
    else if (mark_is_free(drawing->frame, box_around(at, 1)))
        mark_knob(drawing->frame, at, 6, ink);
    mark_take(drawing->frame, box_around(at, 7));
    frame_add_handle(drawing->frame, handle, at);
}

static void draw_points(const Drawing *drawing, bool names) {
    const Scene *scene = drawing->scene;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        const bool is_lettered = shape->written.keyword == KEYWORD_TRIANGLE;
        const bool is_in_mesh = scene->shape_count > 1 && is_lettered && !scene->setup.focus &&
                                !(display_page(drawing->display)->drags >> DRAG_CORNERS);
        if (shape != scene_subject(scene, shape->written.keyword) || is_in_mesh)
            continue;
        const Point middle = on_screen(drawing, shape_centre(shape));
        for (size_t j = 0; j < shape->count; j++)
            draw_point(drawing, (Handle){HANDLE_CORNER, i, j}, shape->points[j], middle,
                       (is_lettered ? phrase_of("%c", "ABC"[j]) : phrase_of("V%zu", j)).text,
                       names);
    }
    for (int end = 0; end < 2 && has_layer(drawing, LINE_ENDS); end++) {
        const HalfSpace *line = scene_cutter(scene);
        const Vector p = end ? line->r : line->q;
        const Point left =
            camera_project_direction(drawing->camera, plane_unit_normal(&line->plane));
        draw_point(drawing, (Handle){end ? HANDLE_R : HANDLE_Q, 0, 0}, p,
                   point_step(vector_on_screen(drawing, p), left, 1), end ? "R" : "Q", names);
    }
    if (scene->probe) {
        const Vector p = point_named(scene, 'P');
        draw_point(drawing, (Handle){HANDLE_PROBE, 0, 0}, p,
                   point_minus(vector_on_screen(drawing, p), (Point){1, -1.1}), "P", names);
    }
}

void sketch_picture(const Drawing *drawing) {
    grid_draw(drawing);
    draw_outlines(drawing);
    draw_layers(drawing, PASS_BACKDROP);
    draw_layers(drawing, PASS_PAINT);
    draw_points(drawing, false);
    for (size_t i = 0; i < scene_line_count(drawing->scene) && scene_line_count(drawing->scene) > 1;
         i++)
        handles_draw_line_ends(drawing, i);
    draw_points(drawing, true);
    draw_layers(drawing, PASS_LABELS);
    grid_draw_numbers(drawing);
    handles_highlight(drawing);
}

void sketch_over_picture(const Drawing *drawing) {
    Display bare = *drawing->display;
    bare.setup.hidden = true;
    Drawing without_answers = *drawing;
    without_answers.display = &bare;
    without_answers.setup = &bare.setup;
    without_answers.steps.shown = 0;
    without_answers.steps.is_complete = false;
    drawing->exhibit->picture(&without_answers);
    for (Pass pass = PASS_BACKDROP; pass <= PASS_LABELS; pass++)
        draw_layers(drawing, pass);
}
