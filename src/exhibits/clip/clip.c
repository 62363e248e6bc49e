/* The Clip tab of the Board and the 3D view: a convex polygon clipped by one line or plane after
 * another.
 *
 * This is the exhibit to copy for an algorithm that is stepped through. The Exhibit at the bottom
 * is all that the rest of the program sees, and for each frame it is asked three things:
 *
 *   compute              runs algorithms/clip.c, and keeps what it knew at the current step
 *   picture              draws that
 *   explain or narrate   fills the panel: with the answer, or with the step
 *
 * Nothing is remembered from one step to the next. The algorithm simply runs again, so stepping
 * back needs no code, and a line can be dragged in the middle of a run. */
#include "exhibits/clip/clip.h"

#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/key.h"
#include "exhibits/space/space.h"
#include "explain/working.h"
#include "scene/window.h"

enum { MOST_NAMES_LISTED = 20 };

/* ---- Running the algorithm ---- */

/* Clips by the first `line_count` lines, for the sake of the trace. */
static void run(Arena *arena, const ClipFacts *facts, size_t line_count, Trace *trace) {
    polygon_clip(arena, shape_outline(arena, facts->shape), facts->planes, line_count, trace);
}

static bool is_in_edge_loop(StepKind kind) {
    return kind >= CLIP_EDGE_LAP && kind <= CLIP_CROSS;
}

static void read_variables(Clip *clip) {
    const Trace *trace = &clip->trace;
    clip->in = trace->lists[0];
    /* After the exchange, `out` holds the old `in`, which is not worth showing. */
    if (trace->step.kind < CLIP_SWAP)
        clip->out = trace->lists[1];
    clip->line = (size_t)trace_find(trace, CLIP_LINE)->value;
    if (is_in_edge_loop(trace->step.kind)) {
        clip->edge = (size_t)trace_find(trace, CLIP_EDGE)->value;
        clip->a = clip->in.points[clip->edge];
        clip->b = clip->in.points[(clip->edge + 1) % clip->in.count];
    }
}

Steps clip_compute(void *state, const Display *display, Arena *arena) {
    Clip *clip = state;
    const Shape *shape = focused_shape(display);
    const size_t line_count = display->scene.half_space_count;
    *clip = (Clip){.trace = {.wanted = display->step}};
    if (shape_is_convex(shape) && line_count) {
        clip->facts = clip_facts(arena, shape, &display->scene, line_count, false);
        if (shape_can_be_stepped(shape))
            run(arena, &clip->facts, line_count, &clip->trace);
    }
    const Steps steps = steps_of(display, &LISTING_CLIP, &clip->trace, clip->trace.count);
    if (steps.is_stepping)
        read_variables(clip);
    return steps;
}

/* For stepping a whole line at a time: the step that ends the next line's work, or the last's. */
size_t clip_step_after_line(const void *state, const Display *display, bool forwards) {
    const Clip *clip = state;
    const StepKind kind = clip->trace.step.kind;
    const size_t line_count = display->scene.half_space_count;
    const size_t line = kind == CLIP_DONE ? line_count : clip->line;
    const size_t lines_done = forwards ? line + 1 + (kind == CLIP_SWAP) : line;
    if (lines_done == 0)
        return 1;
    if (lines_done > line_count)
        return clip->trace.count;
    /* A clip by only those lines has the same steps, and one more to finish. */
    Arena arena = {0};
    Trace shorter = {0};
    run(&arena, &clip->facts, lines_done, &shorter);
    arena_free(&arena);
    return shorter.count - 1;
}

/* ---- The picture ---- */

static Paint kept_paint(const Drawing *drawing) {
    return (Paint){piece_fill(drawing->theme, 1), drawing->theme->positive, 2.25};
}

static void draw_polygon(const Drawing *drawing, Outline list, Paint paint) {
    if (list.count)
        outline_draw(drawing, outline_nearest(drawing->arena, list), list.count, paint);
}

/* `in` is a polygon. `out` is a path that grows, until the edge loop ends and it is closed. */
void clip_draw_step(const Drawing *drawing, const Clip *clip) {
    const Theme *theme = drawing->theme;
    const StepKind kind = clip->trace.step.kind;
    const Paint waiting = {color_faded(theme->shape, 0.3), theme->dim, 2};
    draw_polygon(drawing, clip->in, kind == CLIP_SWAP ? kept_paint(drawing) : waiting);
    if (!drawing->camera->orbits)
        board_stress_line(drawing, clip->line);
    if (is_in_edge_loop(kind))
        plot_segment(drawing->canvas, drawing->camera, vector_nearest(clip->a.at),
                     vector_nearest(clip->b.at), PATH_OPEN, 11, color_faded(theme->ink, 0.2));
    if (kind == CLIP_AREA)
        draw_polygon(drawing, clip->out, kept_paint(drawing));
    else
        outline_draw_open(drawing, outline_nearest(drawing->arena, clip->out), clip->out.count, 3,
                          theme->positive);
}

/* A badge with the sign, or a dot if that is unknown. A crossing also gets its name, unless a
 * window labels it. */
static void mark_corner(const Drawing *drawing, const Clip *clip, Corner corner, int sign) {
    const Point at = vector_on_screen(drawing, corner.at);
    if (sign == SIGN_UNKNOWN)
        canvas_disc(drawing->canvas, at, drawing->frame->is_figure ? 4 : 4.5, drawing->theme->ink);
    else
        mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, sign == SIGN_UNKNOWN ? 5 : 9));
    if (corner.vertex != NO_VERTEX || *window_corner_name(drawing->scene, corner.at))
        return;
    const Phrase name = clip_name(&clip->facts, corner);
    const Point outwards = point_minus(at, on_screen(drawing, shape_centre(drawing->shape)));
    label_lesser_point(drawing, corner.at, outwards, name.text, PRINT_PLAIN);
}

/* How many points of `in` have been tested against the current line. */
static size_t count_signs_known(const Clip *clip) {
    switch (clip->trace.step.kind) {
    case CLIP_LINE:
    case CLIP_SWAP: return 0;
    case CLIP_EDGE: return clip->edge ? clip->edge + 1 : 0; /* a was the last edge's b */
    case CLIP_SIDE_A: return clip->edge + 1;
    case CLIP_AREA: return clip->in.count;
    default: return clip->edge + 2;
    }
}

void clip_mark_step(const Drawing *drawing, const Clip *clip) {
    const Plane *line = &clip->facts.planes[clip->line];
    for (size_t i = 0; i < clip->in.count; i++) {
        const Corner corner = clip->in.points[i];
        const int sign = i < count_signs_known(clip) ? plane_side(line, corner.at) : SIGN_UNKNOWN;
        mark_corner(drawing, clip, corner, sign);
    }
    /* Only the new crossings in `out` have no mark yet. */
    for (size_t i = 0; i < clip->out.count; i++) {
        const Corner corner = clip->out.points[i];
        const Point at = vector_on_screen(drawing, corner.at);
        if (corner.vertex == NO_VERTEX && mark_is_free(drawing->frame, box_around(at, 1)))
            mark_corner(drawing, clip, corner, SIGN_UNKNOWN);
    }
}

/* From back to front: the polygon and the lines, then what is kept, then marks and handles. */
static void picture(const Drawing *drawing) {
    const Clip *clip = drawing->state;
    const Outline answer = drawing->steps.is_complete ? clip->facts.clipped : (Outline){0};
    const bool is_under_way = drawing->steps.is_stepping && !drawing->steps.is_complete;
    const bool in_space = drawing->camera->orbits;
    const size_t stressed = is_under_way ? clip->line : SIZE_MAX;
    if (in_space)
        space_draw_behind(drawing, stressed);
    else
        board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape, focus_paint(drawing));
    if (!in_space)
        board_draw_lines(drawing);

    draw_polygon(drawing, answer, kept_paint(drawing));
    if (is_under_way)
        clip_draw_step(drawing, clip);
    if (in_space)
        space_draw_in_front(drawing, stressed);

    flat_label_vertices(drawing);
    if (drawing->shape->count <= MOST_BADGES) {
        for (size_t i = 0; i < answer.count; i++)
            mark_corner(drawing, clip, answer.points[i], SIGN_UNKNOWN);
        if (is_under_way)
            clip_mark_step(drawing, clip);
    }
    if (in_space) {
        space_draw_plane_handles(drawing);
        space_finish(drawing);
    } else {
        board_draw_handles(drawing, triangles_draw_lit(drawing, false));
        board_finish(drawing);
    }
}

static const char *hint(const Drawing *drawing) {
    if (drawing->camera->orbits)
        return "Drag to orbit.\tDrag a knob to slide its plane, or click it to turn its arrow.\t"
               "Enter keeps what is left.";
    if (scene_has_plane(drawing->scene))
        return "Key 2 shows the planes.\tEnter keeps what is left.";
    if (!drawing->scene->half_space_count)
        return "Drag anywhere to draw a line.\tShift+A adds a window.";
    if (scene_has_window(drawing->scene))
        return "Drag the window by an edge or a corner.\tDrag anywhere else to add a line.\t"
               "Enter keeps what is left.";
    return "Drag a line, or an end to turn it.\tDrag anywhere else to add one.\t"
           "Enter keeps what is left.";
}

/* ---- The panel, with the answer ---- */

typedef struct {
    Phrase title;
    Phrase reason;
} Outcome;

/* `areas` is NULL if the shape has not been measured. */
static Outcome outcome_of(const ClipFacts *facts, const Areas *areas) {
    const char *word = scene_cutter_word(facts->scene);
    if (facts->clipped.count == 0)
        return (Outcome){
            {"Nothing is left"},
            phrase_of("No area is on the positive side of every %s. %s removes the last of it.",
                      word, line_subject(facts->scene, facts->emptied_by).text)};
    if (!facts->is_cut)
        return (Outcome){{"Nothing is cut away"},
                         phrase_of("No vertex is on the negative side of any %s.", word)};
    return (Outcome){
        phrase_of("%zu corners are left", facts->clipped.count),
        phrase_of("Each %s keeps its positive side, and hands that to the next. %s", word,
                  !areas            ? "The report gives the area."
                  : !*areas->remark ? "Any order gives the same."
                                    : "The polygon is not exactly flat, so the order matters.")};
}

/* Where a corner's values come from. */
static void add_values(const ClipFacts *facts, Corner corner, bool is_step, Blocks *out) {
    const Phrase name = clip_name(facts, corner);
    if (!corner.origin) {
        add_formula(out, "%s: %s", name.text, values_text(facts->shape, corner.values).text)->id =
            "given-values";
        return;
    }
    /* The edge's ends may have been cut away since, and the answer does not list those. */
    Phrase (*const end_name)(const ClipFacts *, Corner) = is_step ? clip_name : clip_meeting_name;
    add_crossing_values(
        out, facts->shape, corner,
        (Phrase[]){name, end_name(facts, corner.origin->a), end_name(facts, corner.origin->b)});
}

static void add_corners(const Drawing *drawing, const ClipFacts *facts, Blocks *out) {
    Table table = list_in_view(drawing, facts->clipped.count, 0);
    table.headings[0] = "What meets there";
    table.headings[2] = "Position";
    Corner *corners = facts->clipped.points + table.first;
    /* Numbers that stand together get enough digits to be told apart. */
    const Neighbours set = neighbours_of_outline(drawing->arena, (Outline){corners, table.count});
    for (size_t i = 0; i < table.count; i++) {
        Row *row = &table.rows[i];
        row->name = blocks_keep(out, clip_name(facts, corners[i]).text);
        if (corners[i].vertex == NO_VERTEX)
            row->cells[0] = blocks_keep(out, clip_meeting_name(facts, corners[i]).text);
        row->cells[2] = blocks_keep(
            out, vector_text(corners[i].at, drawing->shape->written.has_z, PRINT_PLAIN, &set).text);
    }
    add_heading(out, "THE CORNERS, AND WHAT MEETS THERE");
    add_table(out, "corners", table);
    if (facts->shape->values)
        add_heading(out, "THEIR VALUES");
    for (size_t i = 0; facts->shape->values && i < table.count; i++)
        add_values(facts, corners[i], false, out);
}

static void explain(const Drawing *drawing, Blocks *out) {
    const Clip *clip = drawing->state;
    if (explain_not_convex(drawing, out) || lines_explain_none(drawing, out))
        return;
    /* Measuring a huge polygon in space takes seconds, so that is left to the report. */
    const bool is_measured = drawing->shape->is_2d || shape_can_be_stepped(drawing->shape);
    const Areas areas = is_measured ? clip_areas(drawing->arena, &clip->facts) : (Areas){0};
    const Outcome outcome = outcome_of(&clip->facts, is_measured ? &areas : NULL);
    add_answer(drawing, out, 0, outcome.title.text, outcome.reason.text, 2);
    const Working area = working_clip_area(&clip->facts, &areas);
    if (drawing->steps.is_complete && *area.name.text)
        add_formula(out, "area %s%s", area.result.text, decimal_aside(areas.whole).text)->id =
            "area";
    lines_list(drawing, out);
    if (drawing->steps.is_complete && clip->facts.clipped.count)
        add_corners(drawing, &clip->facts, out);
}

static size_t buttons(const Drawing *drawing, Button *out) {
    const Clip *clip = drawing->state;
    const bool can_keep = clip->facts.is_cut && clip->facts.clipped.count;
    out[0] = drawing->camera->orbits ? ADD_PLANE_BUTTON : ADD_LINE_BUTTON;
    out[0].disabled = drawing->scene->half_space_count == HALF_SPACE_LIMIT;
    /* While the answers are hidden, a grey button would give them away. */
    out[1] = (Button){"Keep it",
                      {.command = "keep-cut"},
                      .disabled = !can_keep && !drawing->setup->hidden,
                      .hint = "Replace the polygon by what is left.\tEnter does the same."};
    return 2;
}

/* ---- The panel, at a step ---- */

static Corner last_added(const Clip *clip) {
    return clip->out.points[clip->out.count - 1];
}

/* What is shown beside a line of the listing that has run. */
static LineValue line_value(const Drawing *drawing, const Step *step) {
    const Clip *clip = drawing->state;
    /* The edge loop's variables do not exist outside it. */
    if (is_in_edge_loop(step->kind) && !is_in_edge_loop(clip->trace.step.kind))
        return (LineValue){0};
    const Phrase a = clip_name(&clip->facts, clip->a), b = clip_name(&clip->facts, clip->b);
    switch (step->kind) {
    case CLIP_LINE_LAP: return (LineValue){phrase_of("k = %d", step->value), 0};
    case CLIP_LINE: return (LineValue){line_name(drawing->scene, (size_t)step->value), 0};
    case CLIP_EDGE_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case CLIP_EDGE: return (LineValue){phrase_of("%s, %s", a.text, b.text), 0};
    case CLIP_SIDE_A:
    case CLIP_SIDE_B: return value_of_sign(step->value);
    case CLIP_KEEP: return step->value ? (LineValue){a, 0} : value_of_truth(false);
    case CLIP_CROSS:
        return step->value ? (LineValue){clip_name(&clip->facts, last_added(clip)), 0}
                           : value_of_truth(false);
    default: return (LineValue){0};
    }
}

/* "out = V0 X0 X1". Of a long list, only the end. */
static Working list_working(const Clip *clip, const char *name, Outline list) {
    const size_t most = clip->facts.shape->names ? MOST_NAMES_LISTED / 2 : MOST_NAMES_LISTED;
    const size_t first = list.count > most ? list.count - most : 0;
    Phrase names = phrase_of("%s", list.count == 0 ? "= nothing" : first > 0 ? "= …" : "=");
    for (size_t i = first; i < list.count; i++) {
        phrase_add(&names, " ");
        phrase_add(&names, clip_name(&clip->facts, list.points[i]).text);
    }
    return (Working){.name = phrase_of("%-3s", name), .result = names};
}

static void narrate_sign(const Drawing *drawing, Corner corner, Narration *out) {
    const Clip *clip = drawing->state;
    const Phrase name = clip_name(&clip->facts, corner);
    const int sign = clip->trace.step.value;
    out->title = phrase_of(sign > 0   ? "%s is on the positive side of %s"
                           : sign < 0 ? "%s is on the negative side of %s"
                                      : "%s is on %s",
                           name.text, line_object(drawing->scene, clip->line).text);
    out->workings[0] =
        working_corner_height(&drawing->scene->half_spaces[clip->line], corner.at, NULL);
    buffer_add(&out->remark, line_ends_remark(drawing->scene, clip->line).text);
}

static void narrate_crossing(const Drawing *drawing, Narration *out) {
    const Clip *clip = drawing->state;
    const Corner crossing = last_added(clip);
    const Phrase name = clip_name(&clip->facts, crossing);
    const Phrase position =
        vector_text(crossing.at, drawing->shape->written.has_z, PRINT_PLAIN, NULL);
    out->title = phrase_of("The edge crosses %s at %s",
                           line_object(clip->facts.scene, clip->line).text, name.text);
    out->workings[0] = (Working){name, clip_meeting_name(&clip->facts, crossing),
                                 .result = phrase_of("= %s", position.text)};
    if (*name.text == 'Y' && !*window_corner_name(drawing->scene, crossing.at))
        buffer_format(&out->remark, "A Y is a crossing that a later %s cuts away.",
                      scene_cutter_word(drawing->scene));
    if (crossing.values)
        add_values(&clip->facts, crossing, true, &out->after);
}

/* One case for each marker in the margin of algorithms/clip.c. */
void clip_narrate(const Drawing *drawing, Narration *out) {
    const Clip *clip = drawing->state;
    const Step step = clip->trace.step;
    const Phrase line = line_object(drawing->scene, clip->line);
    const Phrase a = clip_name(&clip->facts, clip->a), b = clip_name(&clip->facts, clip->b);
    values_fill(drawing, out, line_value);
    /* A step with arithmetic to show puts it in the place of `in`. */
    out->workings[0] = list_working(clip, "in", clip->in);
    if (step.kind != CLIP_SWAP && step.kind != CLIP_DONE)
        out->workings[1] = list_working(clip, "out", clip->out);
    if (step.kind != CLIP_DONE)
        out->progress = phrase_of("L%zu of %zu", clip->line + 1, drawing->scene->half_space_count);
    switch (step.kind) {
    case CLIP_LINE:
        out->title = phrase_of("Clip by %s", line.text);
        buffer_add(&out->remark,
                   "This is the cut edge by edge, with the negative piece thrown away.");
        break;
    case CLIP_EDGE: out->title = phrase_of("Take the edge from %s to %s", a.text, b.text); break;
    case CLIP_SIDE_A: narrate_sign(drawing, clip->a, out); break;
    case CLIP_SIDE_B: narrate_sign(drawing, clip->b, out); break;
    case CLIP_KEEP:
        out->title = phrase_of(step.value ? "%s is kept" : "%s is dropped", a.text);
        break;
    case CLIP_CROSS:
        if (step.value)
            narrate_crossing(drawing, out);
        else
            out->title = phrase_of("The signs are not opposite: no crossing");
        break;
    case CLIP_AREA:
        out->title = phrase_of(step.value ? "Some area is left" : "No area is left");
        buffer_add(
            &out->remark,
            step.value
                ? "The list is a ring, so a new edge bridges whatever was cut away."
                : "Points that are all on one line make no polygon, so the list is emptied.");
        break;
    case CLIP_SWAP: out->title = phrase_of("What %s keeps goes in next", line.text); break;
    default: { /* CLIP_DONE */
        const Areas areas = clip_areas(drawing->arena, &clip->facts);
        const Outcome outcome = outcome_of(&clip->facts, &areas);
        out->title = outcome.title;
        buffer_add(&out->remark, outcome.reason.text);
    }
    }
}

/* ---- Words for lessons ---- */

/* A page can say `predict corners 2`, `draw kept 2` and `draw stress 2`. The number of the line
 * arrives in `values[0]`. An exhibit that no lesson uses needs none of this. */

static const char *lacks_lines(const Scene *scene, const double *values) {
    return (size_t)values[0] > scene_line_count(scene) ? "that many lines"
                                                       : lacks_flat_cut(scene, values);
}

static Outline left_by_lines(Arena *arena, const Scene *scene, size_t line_count) {
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    return clip_facts(arena, polygon, scene, line_count, false).clipped;
}

static void ask_corners(const Scene *scene, const double *values, AnswerKey *key) {
    const size_t line = (size_t)values[0];
    const int32_t right = (int32_t)left_by_lines(key->arena, scene, line).count;
    const Outline before = left_by_lines(key->arena, scene, line - 1);
    int32_t kept = 0;
    for (size_t i = 0; i < before.count; i++)
        kept += plane_side(&scene->half_spaces[line - 1].plane, before.points[i].at) >= 0;
    key->name = (Phrase){"corners"};
    key->right = value_of(number_whole(right));
    key->hint =
        phrase_of("Count the corners on L%zu or on its + side, and add one for each edge that "
                  "it crosses. If that leaves no area, there are none.",
                  line);
    if (kept < right)
        key_slip(key, value_of(number_whole(kept)), "leaves out the crossings",
                 "Each edge that the line crosses gives a new corner.");
    key_slip(key, value_of(number_whole((int32_t)before.count)), "is the number before this cut",
             key->hint.text);
}

static void paint_kept(const Drawing *drawing, const double *values) {
    /* Once the page reveals what a later line leaves, that takes this one's place. */
    const Page *page = display_page(drawing->display);
    for (const Layer *layer = page->layers; layer < page->layers + page->layer_count; layer++)
        if (layer->sketch->paint == paint_kept && layer->waits && layer->values[0] > values[0] &&
            page_is_done(drawing->display))
            return;
    const Outline kept = left_by_lines(drawing->arena, drawing->scene, (size_t)values[0]);
    draw_polygon(drawing, kept, kept_paint(drawing));
    for (size_t i = 0; i < kept.count; i++)
        canvas_disc(drawing->canvas, vector_on_screen(drawing, kept.points[i].at), 4.5,
                    drawing->theme->positive);
}

static void paint_stress(const Drawing *drawing, const double *values) {
    board_stress_line(drawing, (size_t)values[0] - 1);
}

#define LINE_ARGUMENT                                                                              \
    { ARGUMENT_WHOLE, "the line", .low = 1, .high = HALF_SPACE_LIMIT, .letter = "L" }

static const Quantity QUANTITIES[] = {{{"corners", {LINE_ARGUMENT}}, lacks_lines, ask_corners},
                                      {.lacks = NULL}};

static const Sketch SKETCHES[] = {
    {{"kept", {LINE_ARGUMENT}}, lacks_lines, .paint = paint_kept, .is_backdrop = true},
    {{"stress", {LINE_ARGUMENT}}, lacks_lines, .paint = paint_stress},
    {.lacks = NULL}};

/* ---- The exhibit ---- */

static const Topic TOPICS[] = {{"clip", "Clip"}, {NULL, NULL}};

const Exhibit CLIP_EXHIBIT = {.view = &BOARD,
                              .can_explain = explains_any_shape,
                              .uses_lines = true,
                              .uses_all_lines = true,
                              .topics = TOPICS,
                              .quantities = QUANTITIES,
                              .sketches = SKETCHES,
                              .state_size = sizeof(Clip),
                              .compute = clip_compute,
                              .picture = picture,
                              .explain = explain,
                              .narrate = clip_narrate,
                              .stage = "line",
                              .step_after_stage = clip_step_after_line,
                              .buttons = buttons,
                              .hint = hint,
                              .keep = scene_keep_clipped};

const Exhibit CLIP_IN_SPACE_EXHIBIT = {.view = &SPACE_VIEW,
                                       .can_explain = explains_any_shape,
                                       .uses_lines = true,
                                       .uses_all_lines = true,
                                       .topics = TOPICS,
                                       .state_size = sizeof(Clip),
                                       .compute = clip_compute,
                                       .picture = picture,
                                       .explain = explain,
                                       .narrate = clip_narrate,
                                       .stage = "plane",
                                       .step_after_stage = clip_step_after_line,
                                       .buttons = buttons,
                                       .hint = hint,
                                       .keep = scene_keep_clipped};
