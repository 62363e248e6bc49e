/* The Cut and Walk tabs: runs algorithms/cut.c or walk.c, and puts the answer or the current step
 * into words.
 *
 * The facts already hold every sign and crossing. The trace only says which of them the algorithm
 * has reached by now, so that the panel and the picture show no more than the code knows. */
#include "exhibits/split/split.h"

#include "exhibits/common/board.h"
#include "exhibits/common/claim.h"
#include "exhibits/common/panel.h"
#include "scene/window.h"

enum { MOST_NAMES_LISTED = 40, MOST_HEIGHTS_LISTED = 8 };

const Topic SPLIT_TOPICS[] = {
    [TAB_CUT] = {"cut", "Cut"}, [TAB_WALK] = {"walk", "Walk"}, {NULL, NULL}};

/* ---- Running the algorithm ---- */

/* The counter of the loop over the vertices, or NULL before that has begun. */
static const Step *loop_counter(const Split *split) {
    return trace_find(&split->trace, split->tab == TAB_CUT ? CUT_LAP : WALK_LAP);
}

StepSubject split_subject(const Split *split, const Step *step) {
    const StepKind kind = step->kind;
    const size_t count = split->facts.shape->count;
    const bool is_in_loop = kind < CUT_DONE || (kind >= WALK_LAP && kind <= WALK_BELOW);
    const bool goes_back = kind == WALK_LOOK_BACK || kind == WALK_IN;
    const bool looks_at_b = kind == CUT_SIDE_B || kind == WALK_LOOK_BACK || kind == WALK_LOOK_ON;
    const bool crosses =
        (kind >= CUT_CROSSING && kind < CUT_DONE) || kind == WALK_IN || kind == WALK_OUT;
    /* Outside the loop, a step reports its vertex itself. */
    const size_t a = (size_t)(is_in_loop ? loop_counter(split) : step)->value;
    const size_t b = (a + (goes_back ? count - 1 : 1)) % count;
    return (StepSubject){a, b, looks_at_b ? b : a,
                         crosses ? split_crossing_on(&split->facts, goes_back ? b : a) : NULL};
}

static size_t count_signs_known(const Split *split) {
    if (!loop_counter(split))
        return 0;
    const size_t i = (size_t)loop_counter(split)->value;
    switch (split->trace.step.kind) {
    case CUT_EDGE: return i ? i + 1 : 0; /* a was the last edge's b */
    case CUT_SIDE_A: return i + 1;
    default: return split->tab == TAB_CUT ? i + 2 : i + 1;
    }
}

static void note_crossing(Split *split, const Crossing *crossing) {
    if (crossing && split->found_count < MOST_CROSSINGS_SHOWN)
        split->found[split->found_count++] = crossing;
}

static void note_listed_crossings(Split *split) {
    const Outline list = split->pieces.positive;
    for (size_t i = 0; i < list.count && split->found_count < MOST_CROSSINGS_SHOWN; i++)
        note_crossing(split, split_crossing_at(&split->facts, list.points[i]));
}

static void read_variables(Split *split, Arena *arena) {
    const Trace *trace = &split->trace;
    split->pieces = (Pieces){trace->lists[0], trace->lists[1]};
    split->signs_known = count_signs_known(split);
    /* The pieces get their true signs back as soon as the first is filled. */
    split->is_flipped = trace_find(trace, WALK_FLIP) && !trace_find(trace, WALK_FILL_RUN);
    if (split->is_flipped) {
        HalfSpace *flipped = arena_new(arena, 1, sizeof *flipped);
        *flipped = half_space_flipped(split->facts.cutter);
        split->seen = split_facts(arena, split->facts.shape, flipped);
    }
    /* A crossing is shown once it is worked out, which is before it joins a list. */
    if (split->tab == TAB_CUT)
        note_listed_crossings(split);
    if (trace->step.kind == CUT_CROSSING)
        note_crossing(split, split_subject(split, &trace->step).crossing);
    for (StepKind kind = WALK_IN; kind <= WALK_OUT; kind++)
        if (trace_find(trace, kind))
            note_crossing(split, split_subject(split, trace_find(trace, kind)).crossing);
}

/* It takes a convex shape and a cutter. */
static bool can_run(const Split *split) {
    return split->facts.configuration != HP_INVALID_POLYGON;
}

static Pieces run(Arena *arena, Split *split) {
    const Shape *shape = split->facts.shape;
    const Outline polygon = shape_outline(arena, shape);
    const Plane *plane = &split->facts.cutter->plane;
    Trace *trace = shape_can_be_stepped(shape) ? &split->trace : NULL;
    return split->tab == TAB_CUT ? polygon_cut(arena, polygon, plane, trace)
                                 : polygon_walk(arena, polygon, plane, trace);
}

Steps split_compute(Split *split, const Display *display, const View *view, Arena *arena) {
    const Shape *shape = focused_shape(display);
    const HalfSpace *cutter = view_cutter(arena, view, &display->scene, &display->setup);
    const SplitFacts facts = split_facts(arena, shape, cutter);
    const SplitTab tab = (SplitTab)topic_shown(SPLIT_TOPICS, display);
    *split = (Split){tab, facts, .trace = {.wanted = display->step}, .seen = facts};
    const Pieces pieces = can_run(split) ? run(arena, split) : (Pieces){0};
    const Steps steps = steps_of(display, tab == TAB_CUT ? &LISTING_CUT : &LISTING_WALK,
                                 &split->trace, split->trace.count);
    if (can_run(split) && steps.is_complete) {
        split->pieces = pieces;
        split->signs_known = shape->count;
        note_listed_crossings(split);
    } else if (steps.is_stepping) {
        read_variables(split, arena);
    }
    return steps;
}

/* The edge or the vertex that the loop has reached at that step. Steps before the loop count with
 * its first lap, and each step after it has a number of its own. */
static size_t lap_at(const Split *shown, size_t step) {
    Arena arena = {0};
    Split split = {shown->tab, shown->facts, .trace = {.wanted = step}};
    run(&arena, &split);
    const size_t count = split.trace.count;
    const Step *counter = loop_counter(&split);
    const bool is_after =
        step >= count || (split.tab == TAB_WALK && split.trace.step.kind > WALK_BELOW);
    const size_t lap = is_after ? count + step : counter ? (size_t)counter->value : 0;
    arena_free(&arena);
    return lap;
}

size_t split_step_after_lap(const void *state, const Display *display, bool forwards) {
    const size_t count = ((const Split *)state)->trace.count;
    size_t step = display->step + forwards < count ? display->step + forwards : count;
    const size_t lap = lap_at(state, step);
    while (forwards && step < count && lap_at(state, step + 1) == lap)
        step++;
    while (!forwards && step > 1 && lap_at(state, step) == lap)
        step--;
    return step;
}

/* ---- What both the answer and the steps say ---- */

typedef struct {
    const char *title;
    int sign;
    const char *reason;
} Outcome;

static const Outcome OUTCOMES[] = {
    [HP_SPLIT_BY_PLANE] = {"Split in two", 0, "There are heights of both signs."},
    [HP_POSITIVE_SIDE_STRICT] = {"All positive", 1, "Every height is above 0."},
    [HP_POSITIVE_SIDE_VERTEX] = {"Touches at a vertex", 1,
                                 "One point is at height 0, and the rest are above."},
    [HP_POSITIVE_SIDE_EDGE] = {"Touches along an edge", 1,
                               "An edge is at height 0, and the rest is above."},
    [HP_NEGATIVE_SIDE_STRICT] = {"All negative", -1, "Every height is below 0."},
    [HP_NEGATIVE_SIDE_VERTEX] = {"Touches at a vertex", -1,
                                 "One point is at height 0, and the rest are below."},
    [HP_NEGATIVE_SIDE_EDGE] = {"Touches along an edge", -1,
                               "An edge is at height 0, and the rest is below."},
    [HP_COINCIDENT_WITH_PLANE] = {"Lies in the plane", 0, "Every height is exactly 0."}};

/* For a split that has run. */
static void give_reasons(const Split *split, Buffer *text) {
    buffer_add(text, OUTCOMES[split->facts.configuration].reason);
    if (split->facts.irregular)
        buffer_add(text, " Irregular: no flat polygon has these signs.");
    if (split->tab == TAB_CUT && split->facts.crossing_count > 2)
        buffer_add(
            text,
            " Going edge by edge crosses more than twice; the picture has the Walk's two pieces.");
}

/* N, and then c. */
static void work_out_plane(const Drawing *drawing, Working workings[2]) {
    workings[0] = working_normal(drawing->cutter, drawing->camera->orbits);
    workings[1] = working_constant(drawing->cutter);
    /* A tilted plane is made from a third point that nobody sees, so its formulas would baffle. */
    if (scene_is_line(drawing->scene, 0) && !half_space_is_line(drawing->cutter)) {
        workings[0].formula = (Phrase){""};
        workings[1].formula = (Phrase){"N·Q"};
    }
}

/* "V0 X0 X1". Of a very long piece, only the two ends. */
static void add_piece(const Split *split, int sign, Blocks *out) {
    const Outline piece = sign > 0 ? split->pieces.positive : split->pieces.negative;
    const size_t end_length = 5;
    Buffer names = {0};
    for (size_t i = 0; i < piece.count; i++) {
        if (piece.count > MOST_NAMES_LISTED && i == end_length) {
            buffer_add(&names, " …");
            i = piece.count - end_length;
        }
        buffer_format(&names, i ? " %s" : "%s", split_name(&split->facts, piece.points[i]).text);
    }
    blocks_add(out, (Block){piece.count ? BLOCK_FORMULA : BLOCK_SENTENCE,
                            sign > 0 ? "positive-piece" : "negative-piece",
                            piece.count ? names.bytes : "empty", .has_sign = true, .sign = sign});
    buffer_free(&names);
}

/* ---- The panel, with the answer ---- */

static void add_outcome(const Drawing *drawing, const Split *split, Blocks *out) {
    Outcome outcome = {0};
    Buffer reason = {0};
    if (!shape_is_convex(drawing->shape)) {
        outcome.title = "Cannot be cut";
        buffer_format(&reason, "Only a convex polygon always falls into two pieces, and here %s%s.",
                      defect_text(drawing->shape).text,
                      drawing->shape->tangle.kind == TANGLE_NONE ? ": a dent" : "");
    } else if (!drawing->cutter) {
        outcome.title = "No line yet";
        buffer_add(&reason, "Drag across the Board to draw one.");
    } else {
        outcome = OUTCOMES[split->facts.configuration];
        give_reasons(split, &reason);
    }
    if (split->facts.configuration == HP_SPLIT_BY_PLANE && !split->facts.irregular)
        buffer_add(&reason, split->tab == TAB_CUT ? " Edges between + and − are cut."
                                                  : " The walk spreads from the highest.");
    if (drawing->scene->half_space_count > 1)
        buffer_format(&reason, " This tab uses %s alone.", line_object(drawing->scene, 0).text);
    add_answer(drawing, out, outcome.sign, outcome.title, reason.bytes, 2);
    buffer_free(&reason);
}

static void add_plane(const Drawing *drawing, Blocks *out) {
    Working workings[2];
    work_out_plane(drawing, workings);
    const Working normal = workings[0], constant = workings[1];
    add_formula(out, "N %s", normal.result.text)->id = "normal";
    if (*constant.formula.text)
        add_formula(out, "c = %s %s", constant.formula.text, constant.result.text);
    else
        add_formula(out, "c %s", constant.result.text);
    add_formula(out, "height = N·V - c")->tone = TONE_QUIET;
}

static void fill_heights(const Drawing *drawing, const SplitFacts *facts, const Table *table,
                         const Blocks *out) {
    const Neighbours set =
        neighbours_of_heights(drawing->arena, facts, table->first, table->first + table->count);
    Number *heights = arena_new(drawing->arena, table->count, sizeof *heights), greatest = {0};
    for (size_t i = 0; i < table->count; i++) {
        heights[i] = split_height(drawing->arena, facts, table->first + i);
        if (number_compare(number_abs(heights[i]), greatest) > 0)
            greatest = number_abs(heights[i]);
    }
    /* Tilting the plane shrinks every height on the floor by the same factor. The longest bar
     * shrinks with them, or the change could not be seen. */
    const hp_vec3 normal = plane_unit_normal(&facts->cutter->plane);
    const double longest =
        facts->shape->is_2d && scene_is_line(drawing->scene, 0) ? hypot(normal.x, normal.y) : 1;
    for (size_t i = 0; i < table->count; i++) {
        Row *row = &table->rows[i];
        row->cells[2] = blocks_keep(out, number_text(heights[i], PRINT_SIGNED, &set).text);
        if (number_sign(heights[i]))
            row->bar = longest * fabs(number_ratio(heights[i], greatest));
    }
}

/* In the order of their names. */
static void add_crossings(const Split *split, const Neighbours *points, Blocks *out) {
    const bool has_z = split->facts.shape->written.has_z;
    for (size_t done = 0, number = 0; done < split->found_count; number++)
        for (size_t i = 0; i < split->found_count; i++) {
            if (split->found[i]->number != number)
                continue;
            const Phrase position = vector_text(split->found[i]->at, has_z, PRINT_PLAIN, points);
            const Phrase text = phrase_of("X%zu = %s", number, position.text);
            blocks_add(out, (Block){BLOCK_FORMULA, "crossing", text.text, .tone = TONE_QUIET});
            done++;
        }
}

static void add_vertices(const Drawing *drawing, const Split *split, Blocks *out) {
    const Shape *shape = drawing->shape;
    Table table = list_in_view(drawing, shape->count, shape->check.vertex);
    table.look = TABLE_HEIGHTS;
    table.headings[0] = "Position";
    table.headings[2] = "Height";
    const Neighbours points =
        neighbours_of_points(drawing->arena, &split->facts, table.first, table.first + table.count);
    for (size_t i = 0; i < table.count; i++) {
        const size_t vertex = table.first + i;
        const Phrase position =
            vector_text(shape->points[vertex], shape->written.has_z, PRINT_PLAIN, &points);
        table.rows[i] = (Row){
            .name = blocks_keep(out, vertex_name(drawing->shape, vertex).text),
            .cells = {blocks_keep(out, position.text), NULL, drawing->setup->hidden ? "?" : NULL},
            .has_sign = true,
            .sign = split_known_sign(split, vertex),
            .is_marked = drawing->steps.is_complete && vertex == defect_vertex(shape)};
    }
    if (can_run(split) && !drawing->setup->hidden)
        fill_heights(drawing, &split->facts, &table, out);
    add_table(out, "vertices", table);
    add_crossings(split, &points, out);
}

static void add_carried_values(const Split *split, Corner crossing, Blocks *out) {
    const SplitFacts *facts = &split->facts;
    if (crossing.values)
        add_crossing_values(out, facts->shape, crossing,
                            (Phrase[]){split_name(facts, crossing),
                                       split_name(facts, crossing.origin->a),
                                       split_name(facts, crossing.origin->b)});
}

static void add_values(const Split *split, Blocks *out) {
    const Shape *shape = split->facts.shape;
    if (!shape->values)
        return;
    add_heading(out, "THE VALUES, VERTEX BY VERTEX");
    for (size_t k = 0; k < shape->value_count; k++) {
        Buffer list = {0};
        for (size_t i = 0; i < shape->count && i < MOST_NAMES_LISTED; i++)
            buffer_format(&list, i ? ", %s" : "%s",
                          number_text(shape->values[i].of[k], PRINT_PLAIN, NULL).text);
        add_formula(out, "%s: %s%s", shape->value_names[k].text, list.bytes,
                    shape->count > MOST_NAMES_LISTED ? ", …" : "");
        buffer_free(&list);
    }
    for (size_t i = 0; i < split->found_count; i++)
        add_carried_values(split, split->found[i]->corner, out);
}

static void add_areas(const Drawing *drawing, const SplitFacts *facts, Blocks *out) {
    const Areas areas = split_areas(drawing->arena, facts);
    if (*areas.remark)
        add_sentence(out, "%s", areas.remark);
    if (!areas.are_known || facts->configuration == HP_COINCIDENT_WITH_PLANE)
        return;
    const AreaTexts texts = area_texts(&areas);
    const double share = areas.share.nearest;
    const Phrase percentage =
        share > 0.001 && share < 0.999 ? phrase_of("≈%.1f%% positive", 100 * share) : (Phrase){""};
    blocks_add(out, (Block){BLOCK_SHARES, "area", "AREA", percentage.text, .value = share});
    add_formula(out, "%s and %s of %s", texts.positive.text, texts.negative.text, texts.whole.text)
        ->tone = TONE_QUIET;
}

void split_explain(const Drawing *drawing, Blocks *out) {
    const Split *split = drawing->state;
    const hp_configuration configuration = split->facts.configuration;
    claim_card(drawing, out);
    add_outcome(drawing, split, out);
    if (drawing->cutter)
        add_plane(drawing, out);
    add_vertices(drawing, split, out);
    if (drawing->steps.is_complete && can_run(split) &&
        page_is_about_area(display_page(drawing->display)))
        add_areas(drawing, &split->facts, out);
    if (drawing->steps.is_complete && configuration == HP_SPLIT_BY_PLANE) {
        add_piece(split, 1, out);
        add_piece(split, -1, out);
    }
    add_values(split, out);
}

size_t split_buttons(const Drawing *drawing, Button *out) {
    const Split *split = drawing->state;
    /* Every polygon that the picture shows in two colours is cut, not only the one in focus. */
    bool can_keep = split->facts.configuration == HP_SPLIT_BY_PLANE;
    for (size_t i = 0; i < drawing->crowd->polygon_count; i++)
        can_keep |= drawing->crowd->polygons[i].facts.configuration == HP_SPLIT_BY_PLANE;
    out[0] = (Button){"Flip N",
                      {.command = "flip"},
                      .hint = "Turn N round, which swaps the sides.\tF does the same."};
    out[1] = (Button){"Keep cut",
                      {.command = "keep-cut"},
                      .disabled = !can_keep && !drawing->setup->hidden,
                      .hint = "Make the halves polygons of their own.\tEnter does the same."};
    return 2;
}

/* ---- The panel, at a step ---- */

static Phrase subject_name(const Drawing *drawing, StepSubject subject) {
    return subject.crossing ? crossing_name(subject.crossing)
                            : vertex_name(drawing->shape, subject.vertex);
}

/* Whether the walk's run takes in a neighbour. It tests the line as the sign rule has left it. */
static bool run_grows_to(const Split *split, size_t vertex) {
    const int facing = trace_find(&split->trace, WALK_FLIP) ? -1 : 1;
    return facing * split->facts.signs[vertex] >= 0;
}

/* What is shown beside a line of the listing that has run. */
static LineValue line_value(const Drawing *drawing, const Step *step) {
    const Split *split = drawing->state;
    const StepSubject subject = split_subject(split, step);
    const LineValue point = {subject_name(drawing, subject), 0};
    switch (step->kind) {
    case CUT_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case WALK_LAP: return (LineValue){phrase_of("k = %d", step->value), 0};
    case CUT_EDGE:
        return (LineValue){phrase_of("%s, %s", vertex_name(drawing->shape, subject.a).text,
                                     vertex_name(drawing->shape, subject.b).text),
                           0};
    case CUT_SIDE_A:
    case CUT_SIDE_B:
    case WALK_SIDE: return value_of_sign(step->value);
    case CUT_VERTEX_POSITIVE:
    case CUT_VERTEX_NEGATIVE: return step->value ? point : value_of_truth(false);
    case CUT_CROSSING:
    case CUT_CROSSING_POSITIVE:
    case CUT_CROSSING_NEGATIVE:
    case WALK_IN:
    case WALK_OUT: return point;
    case WALK_HIGHEST:
    case WALK_BACK:
    case WALK_ON: return (LineValue){phrase_of("%d", step->value), 0};
    case WALK_LOOK_BACK:
    case WALK_LOOK_ON: return value_of_truth(run_grows_to(split, subject.b));
    case CUT_SIGN_CHANGE:
    case WALK_ABOVE:
    case WALK_BELOW:
    case WALK_KEEP_WHOLE:
    case WALK_NOT_SPLIT:
    case WALK_SIGN_RULE: return value_of_truth(step->value);
    default: return (LineValue){0};
    }
}

static void say(Narration *out, Phrase title, const char *remark) {
    out->title = title;
    buffer_add(&out->remark, remark);
}

static void show_plane(const Drawing *drawing, Narration *out) {
    work_out_plane(drawing, out->workings);
    buffer_add(&out->remark, "N points to the positive side. V's height is N·V − c.");
}

static void show_height(const Drawing *drawing, const Split *split, size_t vertex, Narration *out) {
    /* It gets enough digits to be told from the eight heights round it. */
    const size_t count = drawing->shape->count, first = vertex > 4 ? vertex - 4 : 0;
    const Neighbours set = neighbours_of_heights(drawing->arena, &split->seen, first,
                                                 first + 9 < count ? first + 9 : count);
    out->workings[0] = working_height(&split->seen, vertex, &set);
}

/* The working starts from the end that the code passes first, which in the walk may be the edge's
 * second vertex. So the crossing is worked out again, in the code's direction. */
static void show_crossing(const Drawing *drawing, const Split *split, StepSubject subject,
                          Narration *out) {
    Arena *arena = drawing->arena;
    const Corner *v = shape_outline(arena, drawing->shape).points;
    const Corner x = corner_crossing(arena, &split->seen.cutter->plane, v[subject.a], v[subject.b]);
    const Crossing crossing = crossing_of(arena, drawing->shape, x);
    Neighbours set =
        neighbours_of_outline(arena, (Outline){(Corner[]){v[subject.a], v[subject.b], x}, 3});
    neighbours_add(arena, &set, crossing.t);
    neighbours_add(arena, &set, number_whole(1)); /* a t of ≈1 would look like the vertex */
    neighbours_sort(&set);
    out->workings[0] = working_t(&crossing, &set);
    out->workings[1] = working_crossing(&crossing, &set);
    out->workings[1].name = subject_name(drawing, subject);
    buffer_format(&out->remark, "a is %s and b is %s; ha and hb are their heights.",
                  vertex_name(drawing->shape, subject.a).text,
                  vertex_name(drawing->shape, subject.b).text);
    add_carried_values(split, x, &out->after);
}

/* So that "highest" and "≥ 0" can be checked against the numbers, also after the flip. */
static void list_heights(const Drawing *drawing, const Split *split, Narration *out) {
    const size_t count = drawing->shape->count;
    if (count > MOST_HEIGHTS_LISTED)
        return;
    const Neighbours set = neighbours_of_heights(drawing->arena, &split->seen, 0, count);
    Buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        const Number height = split_height(drawing->arena, &split->seen, i);
        buffer_format(&list, i ? ", %s" : "%s", number_text(height, PRINT_SIGNED, &set).text);
    }
    buffer_add(&out->remark, out->remark.length ? " " : "");
    buffer_format(&out->remark, "The heights are %s.", list.bytes);
    buffer_free(&list);
}

static void narrate_sign(const Drawing *drawing, const Split *split, size_t vertex,
                         Narration *out) {
    const int sign = split->trace.step.value;
    const bool is_line = half_space_is_line(drawing->cutter);
    const Phrase name = vertex_name(drawing->shape, vertex);
    out->title = phrase_of(sign > 0   ? "%s is on the positive side"
                           : sign < 0 ? "%s is on the negative side"
                           : is_line  ? "%s is at height 0, on the line"
                                      : "%s is at height 0, in the plane",
                           vertex_name(drawing->shape, vertex).text);
    if (is_line)
        buffer_format(&out->remark, "side is the sign of this height, which equals QR × Q%s%s.",
                      arrow_joint("Q", name.text), name.text);
    else
        buffer_add(&out->remark, "side is the sign of this height.");
    show_height(drawing, split, vertex, out);
}

/* One case for each STEP in the margin of algorithms/cut.c, but for the last. */
static void narrate_cut(const Drawing *drawing, const Split *split, Narration *out) {
    const Step step = split->trace.step;
    const StepSubject subject = split_subject(split, &step);
    const char *const own_side =
        "A vertex joins the piece on its own side. One at height 0 joins both.";
    switch (step.kind) {
    case CUT_EDGE:
        out->title = phrase_of(subject.b ? "Take the edge from %s to %s"
                                         : "The last edge closes the ring, from %s to %s",
                               vertex_name(drawing->shape, subject.a).text,
                               vertex_name(drawing->shape, subject.b).text);
        if (subject.a == 0)
            show_plane(drawing, out);
        else
            buffer_add(&out->remark, "Each edge adds its first vertex, a, and perhaps a crossing. "
                                     "b is added by the next edge.");
        break;
    case CUT_SIDE_A:
    case CUT_SIDE_B: narrate_sign(drawing, split, subject.vertex, out); break;
    case CUT_VERTEX_POSITIVE:
        say(out,
            phrase_of(step.value ? "%s joins the positive piece"
                                 : "%s stays out of the positive piece",
                      vertex_name(drawing->shape, subject.a).text),
            own_side);
        break;
    case CUT_VERTEX_NEGATIVE:
        say(out,
            phrase_of(step.value ? "%s joins the negative piece"
                                 : "%s stays out of the negative piece",
                      vertex_name(drawing->shape, subject.a).text),
            own_side);
        break;
    case CUT_SIGN_CHANGE:
        say(out,
            phrase_of(step.value ? "The sign changes, so the edge is cut"
                                 : "The signs are not opposite: no cut"),
            "The product is negative only when one end is + and the other is −.");
        break;
    default:
        out->title = phrase_of(step.kind == CUT_CROSSING            ? "The height is 0 at %s"
                               : step.kind == CUT_CROSSING_POSITIVE ? "%s joins the positive piece"
                                                                    : "%s joins the negative piece",
                               subject_name(drawing, subject).text);
        show_crossing(drawing, split, subject, out);
    }
}

/* The same for algorithms/walk.c. The cases that break go on to list the heights. */
static void narrate_walk(const Drawing *drawing, const Split *split, Narration *out) {
    const Step step = split->trace.step;
    const StepSubject subject = split_subject(split, &step);
    const char *const needs_both = "Above means a height above 0, and below a height below 0. "
                                   "Only a polygon that has both is split.";
    switch (step.kind) {
    case WALK_START:
        out->title = phrase_of("First, is there anything to cut?");
        show_plane(drawing, out);
        return;
    case WALK_SIDE: narrate_sign(drawing, split, subject.vertex, out); return;
    case WALK_ABOVE:
        say(out, phrase_of(step.value ? "So there is a vertex above" : "It is not above"),
            needs_both);
        return;
    case WALK_BELOW:
        say(out, phrase_of(step.value ? "So there is a vertex below" : "It is not below"),
            needs_both);
        return;
    case WALK_KEEP_WHOLE:
        out->title = phrase_of(step.value ? "All on one side: the polygon stays whole"
                                          : "It is not all on one side");
        break;
    case WALK_NOT_SPLIT: out->title = phrase_of("There are both signs, so it is split"); break;
    case WALK_SIGN_RULE:
        say(out,
            phrase_of(step.value ? "N's longest component, %c, is negative"
                                 : "N's longest component, %c, is positive",
                      "xyz"[vector_main_axis(drawing->cutter->plane.normal)]),
            "The sign rule turns the line round if so. Then a line and its opposite make the very "
            "same cut.");
        break;
    case WALK_FLIP:
        say(out, phrase_of("Turn the line round: every height flips"),
            "N becomes −N, and c becomes −c.");
        break;
    case WALK_SWAP:
        say(out, phrase_of("The run will now be the negative piece"),
            "What shows + now is really −, so the pieces swap to make up for it.");
        break;
    case WALK_HIGHEST:
        say(out,
            phrase_of("%s has the greatest height: start there",
                      vertex_name(drawing->shape, subject.a).text),
            "The run is the stretch of vertices from i to j, which grows both ways.");
        break;
    case WALK_LOOK_BACK:
    case WALK_LOOK_ON:
        out->title = phrase_of(run_grows_to(split, subject.b) ? "%s is not below, so the run grows"
                                                              : "%s is below, so the run stops",
                               vertex_name(drawing->shape, subject.b).text);
        show_height(drawing, split, subject.b, out);
        return;
    case WALK_BACK:
        out->title = phrase_of("Walk back to %s", vertex_name(drawing->shape, subject.a).text);
        break;
    case WALK_ON:
        out->title = phrase_of("Walk on to %s", vertex_name(drawing->shape, subject.a).text);
        break;
    case WALK_IN:
    case WALK_OUT:
        out->title = phrase_of(step.kind == WALK_IN ? "The run starts at %s" : "The run ends at %s",
                               subject_name(drawing, subject).text);
        if (subject.crossing)
            show_crossing(drawing, split, subject, out);
        else
            buffer_add(&out->remark,
                       "That vertex is at height 0, so it joins both pieces and no edge is cut.");
        return;
    default: /* WALK_FILL_RUN */
        say(out, phrase_of("The run makes one piece"),
            "It goes from in, through the vertices i to j, to out.");
        return;
    }
    list_heights(drawing, split, out);
}

void split_narrate(const Drawing *drawing, Narration *out) {
    const Split *split = drawing->state;
    const SplitFacts *facts = &split->facts;
    values_fill(drawing, out, line_value);
    if (split->tab == TAB_CUT || split->pieces.positive.count || split->pieces.negative.count) {
        add_piece(split, 1, &out->after);
        add_piece(split, -1, &out->after);
    }
    if (drawing->steps.is_complete) {
        out->title = phrase_of("%s", OUTCOMES[facts->configuration].title);
        give_reasons(split, &out->remark);
        if (split->tab == TAB_CUT && facts->intersects && facts->configuration != HP_SPLIT_BY_PLANE)
            buffer_add(&out->remark, " A list that lies wholly at height 0 is no piece.");
    } else if (split->tab == TAB_CUT) {
        out->progress =
            phrase_of("Edge %d of %zu", loop_counter(split)->value + 1, drawing->shape->count);
        narrate_cut(drawing, split, out);
    } else {
        narrate_walk(drawing, split, out);
    }
}

/* ---- The exhibit on the Board ---- */

static Steps compute(void *state, const Display *display, Arena *arena) {
    return split_compute(state, display, &BOARD, arena);
}

static const char *hint(const Drawing *drawing) {
    if (!scene_line_count(drawing->scene))
        return "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
    if (scene_line_count(drawing->scene) > 1)
        return "Drag a line, or an end to turn it.\tDrag anywhere else to add one.\t"
               "Enter keeps the cut.";
    return "Drag the line, or Q or R to turn it.\tDrag anywhere else to draw a new one.\t"
           "Enter keeps the cut.";
}

const Exhibit SPLIT_EXHIBIT = {.view = &BOARD,
                               .can_explain = explains_any_shape,
                               .uses_lines = true,
                               .topics = SPLIT_TOPICS,
                               .conditions = SPLIT_CONDITIONS,
                               .quantities = SPLIT_QUANTITIES,
                               .sketches = SPLIT_SKETCHES,
                               .state_size = sizeof(Split),
                               .compute = compute,
                               .picture = split_picture,
                               .explain = split_explain,
                               .narrate = split_narrate,
                               .step_after_stage = split_step_after_lap,
                               .buttons = split_buttons,
                               .hint = hint};
