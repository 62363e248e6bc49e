/* A lesson's question on the corners that the first few lines leave, and its sketches of them. */
#include "exhibits/clip/teaching.h"

#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/key.h"

static const char *lacks_lines(const Scene *figure, const double *values) {
    return (size_t)*values > scene_line_count(figure) ? "that many lines"
                                                      : lacks_flat_cut(figure, values);
}

static Outline left_by(Arena *arena, const Scene *figure, size_t line_count) {
    return clip_facts(arena, scene_subject(figure, KEYWORD_POLYGON), figure, line_count, false)
        .clipped;
}

static void ask_corners(const Scene *figure, const double *values, AnswerKey *key) {
    const size_t line = (size_t)*values;
    const int32_t right = (int32_t)left_by(key->arena, figure, line).count,
                  before = (int32_t)left_by(key->arena, figure, line - 1).count;
    key->name = (Phrase){"corners"};
    key->right = value_of(number_whole(right));
    key->hint = phrase_of(
        "Count the corners on the + side of L%zu, and add one for each edge that it crosses.",
        line);
    key_slip(key, value_of(number_whole(right - 2)), "leaves out the crossings",
             "Each edge that the line crosses gives a new corner.");
    key_slip(key, value_of(number_whole(before)), "is the number before this cut", key->hint.text);
}

/* A later cut that is revealed takes the place of an earlier one. */
static void paint_kept(const Drawing *drawing, const double *values) {
    const Page *page = display_page(drawing->display);
    for (const Layer *layer = page->layers; layer < page->layers + page->layer_count; layer++)
        if (layer->sketch->paint == paint_kept && layer->waits && *layer->values > *values &&
            page_is_done(drawing->display))
            return;
    const Outline clipped = left_by(drawing->arena, drawing->scene, (size_t)*values);
    const hp_vec3 *points = outline_nearest(drawing->arena, clipped);
    if (clipped.count)
        plot_polygon(drawing->canvas, drawing->camera, points, clipped.count,
                     (Paint){piece_fill(drawing->theme, 1), drawing->theme->positive, 2.25});
    for (size_t i = 0; i < clipped.count; i++)
        canvas_disc(drawing->canvas, on_screen(drawing, points[i]), 4.5, drawing->theme->positive);
}

static void paint_stress(const Drawing *drawing, const double *values) {
    board_stress_line(drawing, (size_t)*values - 1);
}

#define LINE_ARGUMENT                                                                              \
    {                                                                                              \
        .kind = ARGUMENT_WHOLE, .name = "the line", .low = 1, .high = HALF_SPACE_LIMIT,            \
        .letter = "L"                                                                              \
    }

const Quantity CLIP_QUANTITIES[] = {{{"corners", {LINE_ARGUMENT}}, lacks_lines, ask_corners},
                                    {.lacks = NULL}};
const Sketch CLIP_SKETCHES[] = {
    {{"kept", {LINE_ARGUMENT}}, lacks_lines, paint_kept, NULL, true},
    {{"stress", {LINE_ARGUMENT}}, lacks_lines, paint_stress, NULL, false},
    {.lacks = NULL}};
