#include "exhibits/clip/words.h"

#include "exhibits/clip/results.h"
#include "exhibits/common/cards.h"
#include "exhibits/common/lines.h"
#include "exhibits/common/list.h"
#include "exhibits/common/values.h"
#include "report/corners.h"

enum { MOST_NAMES = 20 };

static Phrase outcome(const ClipResults *results, const char **reason) {
    if (results->clipped.count == 0) {
        *reason = "No area is on the positive side of every line.";
        return phrase_of("Nothing is left");
    }
    if (!results->is_cut) {
        *reason = "No vertex is on the negative side of any line.";
        return phrase_of("Nothing is cut away");
    }
    *reason = results->clipped.count < 3
                  ? "What is left is so thin that its corners round together."
                  : "Each line keeps its positive side, and hands that to the next. Any order "
                    "gives the same.";
    return phrase_of("%zu corner%s left", results->clipped.count,
                     results->clipped.count == 1 ? " is" : "s are");
}

static void draw_corner(const Drawing *drawing, Box row, hp_corner corner, const Neighbours *set) {
    const ClipResults *results = clip_results(drawing);
    const Phrase name = clip_name(results, corner),
                 place = corner_text(&results->figure, corner, set),
                 borders = corner_name(&results->figure, corner);
    const double y = box_centre(row).y;
    const double left = fmax(38, 8 + text_fitted(drawing->frame, (Point){row.x, y}, ALIGN_LEFT,
                                                 (TextStyle){FONT_BOLD, 15, drawing->theme->ink},
                                                 row.width, name.text));
    TextStyle style = {FONT_MONO, 14, drawing->theme->ink};
    if (canvas_text_width(drawing->canvas, style, place.text) > row.width - left)
        style.size = 11;
    const double room = row.width - left - 8 -
                        text_fitted(drawing->frame, (Point){box_right(row), y}, ALIGN_RIGHT, style,
                                    row.width - left, place.text);
    style = (TextStyle){FONT_TEXT, 13, drawing->theme->dim};
    if (*name.text == 'X' && canvas_text_width(drawing->canvas, style, borders.text) <= room)
        canvas_text(drawing->canvas, (Point){row.x + left, y}, ALIGN_LEFT, style, borders.text);
}

static void draw_corners(const Drawing *drawing, Column *column) {
    const ClipResults *results = clip_results(drawing);
    const hp_corner *corners = results->clipped.corners;
    column->y += 14;
    column_heading(column, "THE CORNERS, AND WHAT MEETS THERE");
    List list = list_begin(drawing, column, results->clipped.count, 0);
    Neighbours set =
        neighbours_of_corners(&results->figure, corners + list.first, list.end - list.first);
    for (size_t i = list.first; i < list.end; i++)
        draw_corner(drawing, list_row(&list), corners[i], &set);
    neighbours_free(&set);
    list_end(drawing, column, &list);
}

void clip_panel(const Drawing *drawing, Column *column) {
    const ClipResults *results = clip_results(drawing);
    if (flat_explain_unusable(drawing, column, &results->flat) ||
        lines_explain_none(drawing, column))
        return;
    const char *reason;
    const Phrase title = outcome(results, &reason);
    card_headline(drawing, column, drawing->theme->ink, title.text, reason, 2);
    column->y += 8;
    lines_list(drawing, column);
    if (drawing->steps.is_complete && results->clipped.count)
        draw_corners(drawing, column);
}

static Phrase name_of(const Drawing *drawing, hp_point point) {
    return clip_name(clip_results(drawing), corner_of(point));
}

static LineValue value_of(const Drawing *drawing, const hp_trace_step *step) {
    switch (step->kind) {
    case HP_CLIP_LINE_LAP: return (LineValue){phrase_of("k = %zu", step->lap), 0};
    case HP_CLIP_LINE: return (LineValue){phrase_of("L%zu", step->lap + 1), 0};
    case HP_CLIP_EDGE_LAP: return (LineValue){phrase_of("i = %zu", step->number), 0};
    case HP_CLIP_EDGE:
        return (LineValue){
            phrase_of("%s, %s", name_of(drawing, step->a).text, name_of(drawing, step->b).text), 0};
    case HP_CLIP_SIDE_A:
    case HP_CLIP_SIDE_B: return value_of_sign(step->sign);
    case HP_CLIP_KEEP:
    case HP_CLIP_CROSS:
        return step->truth
                   ? (LineValue){name_of(drawing, step->kind == HP_CLIP_KEEP ? step->a : step->x),
                                 0}
                   : value_of_truth(false);
    default: return (LineValue){0};
    }
}

static Working list_of(const Drawing *drawing, const char *name, hp_list list) {
    Buffer names = {0};
    buffer_add(&names, list.count == 0 ? " nothing" : list.count > MOST_NAMES ? " …" : "");
    for (size_t i = list.count > MOST_NAMES ? list.count - MOST_NAMES : 0; i < list.count; i++)
        buffer_format(&names, " %s", name_of(drawing, list.points[i]).text);
    const Working working = {.name = phrase_of("%-3s", name),
                             .result = phrase_of("=%s", names.bytes)};
    buffer_free(&names);
    return working;
}

static void narrate_side_of(const Drawing *drawing, Narration *narration,
                            const hp_trace_step *step) {
    const hp_point point = step->kind == HP_CLIP_SIDE_A ? step->a : step->b;
    narration->title = phrase_of("%s is on %sL%zu", name_of(drawing, point).text,
                                 step->sign > 0   ? "the positive side of "
                                 : step->sign < 0 ? "the negative side of "
                                                  : "",
                                 step->lap + 1);
    narration->workings[0] =
        working_corner_side(&clip_results(drawing)->figure, corner_of(point), step->lap);
}

static void narrate_crossing(const Drawing *drawing, Narration *narration,
                             const hp_trace_step *step) {
    const hp_figure *figure = &clip_results(drawing)->figure;
    if (!step->truth) {
        narration->title = phrase_of("The signs are not opposite: no crossing");
        return;
    }
    const Phrase name = name_of(drawing, step->x);
    narration->title = phrase_of("The edge crosses L%zu at %s", step->lap + 1, name.text);
    narration->workings[0] =
        (Working){name, corner_name(figure, corner_of(step->x)),
                  .result = phrase_of("= %s", corner_text(figure, corner_of(step->x), NULL).text)};
}

void clip_narrate(const Drawing *drawing, Narration *narration) {
    const ClipResults *results = clip_results(drawing);
    const hp_trace_step *step = &results->trace.step;
    const size_t line = step->lap + 1;
    const char *remark = "";
    values_fill(drawing, narration, value_of);
    narration->workings[0] = list_of(drawing, "in", results->in);
    if (!drawing->steps.is_complete) {
        narration->workings[1] = list_of(drawing, "out", results->out);
        narration->progress = phrase_of("L%zu of %zu", line, drawing->scene->line_count);
    }
    switch (step->kind) {
    case HP_CLIP_LINE:
        narration->title = phrase_of("Clip by L%zu", line);
        remark = "This is the cut edge by edge, with the negative piece thrown away.";
        break;
    case HP_CLIP_EDGE:
        narration->title = phrase_of("Take the edge from %s to %s", name_of(drawing, step->a).text,
                                     name_of(drawing, step->b).text);
        break;
    case HP_CLIP_SIDE_A:
    case HP_CLIP_SIDE_B:
        narrate_side_of(drawing, narration, step);
        remark = "The line runs from Q, at its label, to R, at its signs.";
        break;
    case HP_CLIP_KEEP:
        narration->title =
            phrase_of("%s is %s", name_of(drawing, step->a).text, step->truth ? "kept" : "dropped");
        break;
    case HP_CLIP_CROSS: narrate_crossing(drawing, narration, step); break;
    case HP_CLIP_CLOSE:
        narration->title = phrase_of("%s", step->truth ? "Close the ring" : "No area is left");
        remark = step->truth
                     ? "An edge along the line bridges what was cut away. Every corner remembers "
                       "the two lines that meet there, so no rounded point is ever cut again."
                     : "";
        break;
    case HP_CLIP_SWAP: narration->title = phrase_of("What L%zu left goes in next", line); break;
    default: narration->title = outcome(results, &remark);
    }
    buffer_add(&narration->remark, remark);
}
