#include "exhibits/clip/teaching.h"

#include "exhibits/common/board.h"
#include "exhibits/common/sketch.h"
#include "exhibits/key.h"
#include "explain/facts.h"

#include <stdlib.h>

static const char *lacks_lines(const Scene *figure, const double *values) {
    return (size_t)*values > figure->line_count ? "that many lines"
                                                : lacks_flat_cut(figure, values);
}

/* The caller frees it. */
static Clipped left_by(const Scene *figure, size_t line_count) {
    const Shape *polygon = figure_subject(figure, SHAPE_POLYGON);
    Scene first_lines = *figure;
    first_lines.line_count = line_count;
    hp_vec2 *vertices = shape_flat_points(polygon);
    Clipped clipped = {0};
    clipped_find(&clipped, vertices, polygon->count, &first_lines);
    free(vertices);
    return clipped;
}

static double count_corners(const Scene *figure, size_t line_count) {
    Clipped clipped = left_by(figure, line_count);
    const size_t count = clipped.count;
    clipped_free(&clipped);
    return (double)count;
}

static void ask_corners(const Scene *figure, const double *values, AnswerKey *key) {
    const size_t line = (size_t)*values;
    const double right = count_corners(figure, line);
    key->name = (Phrase){"corners"};
    key->right = value_of(right);
    key->hint = phrase_of(
        "Count the corners on the + side of L%zu, and add one for each edge that it crosses.",
        line);
    key_slip(key, value_of(right - 2), "leaves out the crossings",
             "Each edge that the line crosses gives a new corner.");
    key_slip(key, value_of(count_corners(figure, line - 1)), "is the number before this cut",
             key->hint.text);
}

/* A later cut that is revealed takes the place of an earlier one. */
static void paint_kept(const Drawing *drawing, const double *values) {
    const Page *page = display_page(drawing->display);
    for (const Layer *layer = page->layers; layer < page->layers + page->layer_count; layer++)
        if (layer->sketch->paint == paint_kept && layer->waits && *layer->values > *values &&
            page_is_done(drawing->display))
            return;
    Clipped clipped = left_by(drawing->scene, (size_t)*values);
    if (clipped.count)
        plot_polygon(drawing->canvas, drawing->camera, clipped.points, clipped.count,
                     (Paint){piece_fill(drawing->theme, 1), drawing->theme->positive, 2.25});
    for (size_t i = 0; i < clipped.count; i++)
        canvas_disc(drawing->canvas, on_screen(drawing, clipped.points[i]), 4.5,
                    drawing->theme->positive);
    clipped_free(&clipped);
}

static void paint_stress(const Drawing *drawing, const double *values) {
    board_stress_line(drawing, (size_t)*values - 1);
}

#define LINE_ARGUMENT                                                                              \
    {                                                                                              \
        .kind = ARGUMENT_WHOLE, .name = "the line", .low = 1, .high = SCENE_LINE_LIMIT,            \
        .letter = "L"                                                                              \
    }

const Quantity CLIP_QUANTITIES[] = {{{"corners", {LINE_ARGUMENT}}, lacks_lines, ask_corners},
                                    {.lacks = NULL}};
const Sketch CLIP_SKETCHES[] = {
    {{"kept", {LINE_ARGUMENT}}, lacks_lines, paint_kept, NULL, true},
    {{"stress", {LINE_ARGUMENT}}, lacks_lines, paint_stress, NULL, false},
    {.lacks = NULL}};
