/* The Clip tab's panel, with the corners that are left, and what is said of each line of code. */
#include "exhibits/clip/words.h"

#include "exhibits/clip/results.h"
#include "exhibits/common/panel.h"
#include "explain/working.h"

enum { MOST_NAMES = 20 };

static Phrase outcome(const ClipResults *results, const char **reason) {
    if (results->facts.clipped.count == 0) {
        *reason = "No area is on the positive side of every line.";
        return phrase_of("Nothing is left");
    }
    if (!results->facts.is_cut) {
        *reason = "No vertex is on the negative side of any line.";
        return phrase_of("Nothing is cut away");
    }
    *reason = "Each line keeps its positive side, and hands that to the next. Any order gives the "
              "same.";
    return phrase_of("%zu corners are left", results->facts.clipped.count);
}

static void add_corners(const Drawing *drawing, Blocks *out) {
    const ClipFacts *facts = &clip_results(drawing)->facts;
    Table table = list_in_view(drawing, facts->clipped.count, 0);
    table.headings[0] = "What meets there";
    table.headings[2] = "Position";
    Corner *corners = facts->clipped.points + table.first;
    const Neighbours set = neighbours_of_outline(drawing->arena, (Outline){corners, table.count});
    for (size_t i = 0; i < table.count; i++) {
        Row *row = &table.rows[i];
        row->name = blocks_keep(out, clip_name(facts, corners[i]).text);
        if (corners[i].vertex == NO_VERTEX)
            row->cells[0] = blocks_keep(out, clip_meeting_name(facts, corners[i]).text);
        row->cells[2] = blocks_keep(out, vector_text(corners[i].at, false, PRINT_PLAIN, &set).text);
    }
    add_heading(out, "THE CORNERS, AND WHAT MEETS THERE");
    add_table(out, "corners", table);
}

void clip_panel(const Drawing *drawing, Blocks *out) {
    const ClipResults *results = clip_results(drawing);
    if (flat_explain_unusable(drawing, out) || lines_explain_none(drawing, out))
        return;
    const char *reason;
    const Phrase title = outcome(results, &reason);
    add_answer(drawing, out, 0, title.text, reason, 2);
    lines_list(drawing, out);
    if (drawing->steps.is_complete && results->facts.clipped.count)
        add_corners(drawing, out);
}

static Phrase name_of(const Drawing *drawing, Corner corner) {
    return clip_name(&clip_results(drawing)->facts, corner);
}

static LineValue value_of(const Drawing *drawing, const Step *step) {
    const ClipResults *results = clip_results(drawing);
    /* The loop's variables end with it. */
    if (clip_is_at_edge(step) && !clip_is_at_edge(&results->trace.step))
        return (LineValue){0};
    switch (step->kind) {
    case CLIP_LINE_LAP: return (LineValue){phrase_of("k = %d", step->value), 0};
    case CLIP_LINE: return (LineValue){phrase_of("L%d", step->value + 1), 0};
    case CLIP_EDGE_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case CLIP_EDGE:
        return (LineValue){phrase_of("%s, %s", name_of(drawing, results->a).text,
                                     name_of(drawing, results->b).text),
                           0};
    case CLIP_SIDE_A:
    case CLIP_SIDE_B: return value_of_sign(step->value);
    case CLIP_KEEP:
    case CLIP_CROSS:
        return step->value
                   ? (LineValue){name_of(drawing,
                                         step->kind == CLIP_KEEP ? results->a : results->newest),
                                 0}
                   : value_of_truth(false);
    default: return (LineValue){0};
    }
}

static Working list_of(const Drawing *drawing, const char *name, Outline list) {
    Buffer names = {0};
    buffer_add(&names, list.count == 0 ? " nothing" : list.count > MOST_NAMES ? " …" : "");
    for (size_t i = list.count > MOST_NAMES ? list.count - MOST_NAMES : 0; i < list.count; i++)
        buffer_format(&names, " %s", name_of(drawing, list.points[i]).text);
    const Working working = {.name = phrase_of("%-3s", name),
                             .result = phrase_of("=%s", names.bytes)};
    buffer_free(&names);
    return working;
}

static void narrate_side_of(const Drawing *drawing, Narration *narration, const Step *step) {
    const ClipResults *results = clip_results(drawing);
    const Corner point = step->kind == CLIP_SIDE_A ? results->a : results->b;
    narration->title = phrase_of("%s is on %sL%zu", name_of(drawing, point).text,
                                 step->value > 0   ? "the positive side of "
                                 : step->value < 0 ? "the negative side of "
                                                   : "",
                                 results->line + 1);
    narration->workings[0] =
        working_corner_height(&drawing->scene->half_spaces[results->line], point.at, NULL);
}

static void narrate_crossing(const Drawing *drawing, Narration *narration, const Step *step) {
    const ClipResults *results = clip_results(drawing);
    if (!step->value) {
        narration->title = phrase_of("The signs are not opposite: no crossing");
        return;
    }
    const Phrase name = name_of(drawing, results->newest);
    narration->title = phrase_of("The edge crosses L%zu at %s", results->line + 1, name.text);
    narration->workings[0] =
        (Working){name, clip_meeting_name(&results->facts, results->newest),
                  .result = phrase_of(
                      "= %s", vector_text(results->newest.at, false, PRINT_PLAIN, NULL).text)};
}

void clip_narrate(const Drawing *drawing, Narration *narration) {
    const ClipResults *results = clip_results(drawing);
    const Step *step = &results->trace.step;
    const size_t line = results->line + 1;
    const char *remark = "";
    values_fill(drawing, narration, value_of);
    narration->workings[0] = list_of(drawing, "in", results->in);
    if (!drawing->steps.is_complete) {
        narration->workings[1] = list_of(drawing, "out", results->out);
        narration->progress = phrase_of("L%zu of %zu", line, scene_line_count(drawing->scene));
    }
    switch (step->kind) {
    case CLIP_LINE:
        narration->title = phrase_of("Clip by L%zu", line);
        remark = "This is the cut edge by edge, with the negative piece thrown away.";
        break;
    case CLIP_EDGE:
        narration->title =
            phrase_of("Take the edge from %s to %s", name_of(drawing, results->a).text,
                      name_of(drawing, results->b).text);
        break;
    case CLIP_SIDE_A:
    case CLIP_SIDE_B:
        narrate_side_of(drawing, narration, step);
        remark = "The line runs from Q, at its label, to R, at its signs.";
        break;
    case CLIP_KEEP:
        narration->title = phrase_of("%s is %s", name_of(drawing, results->a).text,
                                     step->value ? "kept" : "dropped");
        break;
    case CLIP_CROSS: narrate_crossing(drawing, narration, step); break;
    case CLIP_AREA:
        narration->title = phrase_of("%s", step->value ? "Some area is left" : "No area is left");
        remark =
            step->value
                ? "The list is a ring, so an edge along the line bridges whatever was cut away."
                : "Points that are all on one line make no polygon, so the list is emptied.";
        break;
    case CLIP_SWAP: narration->title = phrase_of("What L%zu left goes in next", line); break;
    default: narration->title = outcome(results, &remark);
    }
    buffer_add(&narration->remark, remark);
}
