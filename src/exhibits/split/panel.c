/* The panel of a finished split: its outcome, N and c, each vertex's height, and the pieces. */
#include "exhibits/split/panel.h"

#include "exhibits/common/claim.h"
#include "exhibits/common/panel.h"
#include "exhibits/split/conditions.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/results.h"
#include "exhibits/split/subject.h"

static void add_outcome(const Drawing *drawing, Blocks *out) {
    const SplitResults *results = split_results(drawing);
    Buffer reason = {0};
    const Outcome outcome = narrate_outcome(drawing, &reason);
    if (results->facts.configuration == HP_SPLIT_BY_PLANE && !results->facts.irregular)
        buffer_add(&reason, results->tab == TAB_CUT ? " Edges between + and − are cut."
                                                    : " The walk spreads from the highest.");
    if (scene_line_count(drawing->scene) > 1)
        buffer_add(&reason, " This tab uses L1 alone.");
    add_answer(drawing, out, outcome.sign, outcome.title, buffer_text(&reason), 2);
    buffer_free(&reason);
}

static void add_plane(const Drawing *drawing, Blocks *out) {
    Working workings[2];
    split_line_working(drawing, workings);
    const Working normal = workings[0], constant = workings[1];
    add_formula(out, "N %s", normal.result.text)->id = "normal";
    if (*constant.formula.text)
        add_formula(out, "c = %s %s", constant.formula.text, constant.result.text);
    else
        add_formula(out, "c %s", constant.result.text);
    add_formula(out, "height = N·V - c")->tone = TONE_QUIET;
}

/* Tilting the plane scales every height on the floor alike, so the bars shrink by that factor.
 * Otherwise the longest would always be full, and the change could not be seen. */
static double bar_scale(const Drawing *drawing) {
    if (!drawing->shape->is_2d || scene_has_plane(drawing->scene))
        return 1;
    const hp_vec3 normal = plane_unit_normal(&drawing->cutter->plane);
    return hypot(normal.x, normal.y);
}

static void fill_heights(const Drawing *drawing, const Blocks *out, const Table *table) {
    const SplitFacts *facts = &split_results(drawing)->facts;
    const Neighbours set =
        neighbours_of_heights(drawing->arena, facts, table->first, table->first + table->count);
    Number *heights = arena_new(drawing->arena, table->count, sizeof *heights), greatest = {0};
    for (size_t i = 0; i < table->count; i++) {
        heights[i] = split_height(drawing->arena, facts, table->first + i);
        if (number_compare(number_abs(heights[i]), greatest) > 0)
            greatest = number_abs(heights[i]);
    }
    for (size_t i = 0; i < table->count; i++) {
        Row *row = &table->rows[i];
        row->cells[2] = blocks_keep(out, number_text(heights[i], PRINT_SIGNED, &set).text);
        if (number_sign(heights[i]))
            row->bar = bar_scale(drawing) * fabs(number_ratio(heights[i], greatest));
    }
}

/* In the order of their names. */
static void add_crossings(const Drawing *drawing, Blocks *out, const Neighbours *points) {
    const SplitResults *results = split_results(drawing);
    for (size_t done = 0, number = 0; done < results->found_count; number++)
        for (size_t i = 0; i < results->found_count; i++) {
            const Crossing *x = results->found[i];
            if (x->number != number)
                continue;
            const Phrase place =
                vector_text(x->at, drawing->shape->written.has_z, PRINT_PLAIN, points);
            Block *formula =
                add_formula(out, "%s = %s", crossing_name(&results->facts, x).text, place.text);
            formula->id = "crossing";
            formula->tone = TONE_QUIET;
            done++;
        }
}

static void add_vertices(const Drawing *drawing, Blocks *out) {
    const SplitResults *results = split_results(drawing);
    const Shape *shape = drawing->shape;
    Table table = list_in_view(drawing, shape->count, shape->check.vertex);
    table.look = TABLE_HEIGHTS;
    table.headings[0] = "Position";
    table.headings[2] = "Height";
    const Neighbours points = neighbours_of_points(drawing->arena, &results->facts, table.first,
                                                   table.first + table.count);
    for (size_t i = 0; i < table.count; i++) {
        const size_t vertex = table.first + i;
        const Phrase position =
            vector_text(shape->points[vertex], shape->written.has_z, PRINT_PLAIN, &points);
        table.rows[i] = (Row){
            .name = blocks_keep(out, phrase_of("V%zu", vertex).text),
            .cells = {blocks_keep(out, position.text), NULL, drawing->setup->hidden ? "?" : NULL},
            .has_sign = true,
            .sign = vertex_sign(results, vertex),
            .is_marked = drawing->steps.is_complete && vertex == defect_vertex(shape->check)};
    }
    if (drawing->steps.shown > 0 || split_shows_answer(results, drawing->steps))
        fill_heights(drawing, out, &table);
    add_table(out, "vertices", table);
    add_crossings(drawing, out, &points);
}

static void add_areas(const Drawing *drawing, Blocks *out) {
    const SplitFacts *facts = &split_results(drawing)->facts;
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

void split_panel(const Drawing *drawing, Blocks *out) {
    const SplitResults *results = split_results(drawing);
    const bool shows_answer = split_shows_answer(results, drawing->steps);
    claim_card(drawing, out);
    add_outcome(drawing, out);
    if (drawing->cutter)
        add_plane(drawing, out);
    add_vertices(drawing, out);
    if (shows_answer && page_is_about_area(display_page(drawing->display)))
        add_areas(drawing, out);
    if (shows_answer && results->facts.configuration == HP_SPLIT_BY_PLANE)
        add_pieces(results, out);
    /* What the library and the report call it. */
    if (drawing->steps.is_complete && (drawing->cutter || !shape_is_convex(drawing->shape)))
        blocks_add(out, (Block){BLOCK_FORMULA, "configuration",
                                hp_configuration_name(results->facts.configuration),
                                .tone = TONE_FAINT});
}

size_t split_buttons(const Drawing *drawing, Button *buttons) {
    const bool is_split = split_results(drawing)->facts.configuration == HP_SPLIT_BY_PLANE;
    buttons[0] = (Button){"Flip N",
                          {.command = "flip"},
                          .hint = "Turn N round, which swaps the sides.\tF does the same."};
    buttons[1] = (Button){"Keep cut",
                          {.command = "keep-cut"},
                          .disabled = !drawing->setup->hidden && !is_split,
                          .hint = "Make the halves polygons of their own.\tEnter does the same."};
    return 2;
}
