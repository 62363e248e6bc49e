/* The Pixels view: triangles drawn as a graphics card draws them, by testing the centre of each
 * pixel in their bounding boxes. The tabs show the fill itself, colours blended by the weights, and
 * the gaps and double hits that each boundary rule leaves in a mesh.
 *
 * This file sets the grid, and explains one pixel: the one under P, or while stepping, the one that
 * the scan has reached. */
#include "exhibits/pixels/pixels.h"

#include "base/assets.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/key.h"
#include "exhibits/triangle/triangle.h"

#include <string.h>

static const Topic TOPICS[] = {[PIXELS_FILL] = {"fill", "Fill"},
                               [PIXELS_COLOURS] = {"colours", "Colours"},
                               [PIXELS_OWNERS] = {"owners", "Owners"},
                               {NULL, NULL}};

/* ---- The pixels' side, and the boundary rule ---- */

/* A pixel is at least FINEST points wide on the screen, and the picture is at most MOST_ACROSS
 * pixels across. It is at least FEWEST_ACROSS, unless the scene asks for larger pixels. */
static const double FINEST = 1.2;
static const double FEWEST_ACROSS = 9, MOST_ACROSS = 1000;

static double least_side(const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    /* Any smaller, and doubles could not place the centres on the screen. */
    const double farthest = fmax(fmax(-low.x, high.x), fmax(-low.y, high.y));
    const double exact = exp2(logb(farthest) - (DBL_MANT_DIG - 3));
    const double points = fmax(FINEST, fmax(camera->box.width, camera->box.height) / MOST_ACROSS);
    return fmax(exact, camera_binary_step(camera, points));
}

static double greatest_side(const Display *display, double across) {
    const Camera *camera = &display_viewport(display)->camera;
    return camera_binary_step(camera, fmax(camera->box.width, camera->box.height) / across) / 2;
}

/* A power of two: the scene's own, unless that is too fine to draw or larger than the picture. */
static double pixel_side(const Display *display) {
    const double *wanted = setup_find(&display->setup, &PIXEL_SIDE_OPTION);
    return fmax(least_side(display), wanted ? fmin(exp2(logb(*wanted)), greatest_side(display, 1))
                                            : fmin(1, greatest_side(display, FEWEST_ACROSS)));
}

static bool can_shrink(const Display *display) {
    return pixel_side(display) > least_side(display);
}

static bool can_grow(const Display *display) {
    return pixel_side(display) < greatest_side(display, FEWEST_ACROSS);
}

static void resize(Change *change, int doublings) {
    const Display *display = change->display;
    const double side = pixel_side(display);
    const double most = fmax(side, greatest_side(display, FEWEST_ACROSS));
    setup_set(change->setup, &PIXEL_SIDE_OPTION,
              fmax(least_side(display), fmin(ldexp(side, doublings), most)));
}

static void next_rule(Change *change, int by) {
    rule_choose(change->setup, (int)pixel_rule(change->setup) + by);
}

/* ---- Running the fill ---- */

/* The fill's sums are exact, so they do not depend on where it starts. To learn what it does at the
 * pixel that holds p, it is enough to run it on a grid of that one pixel. */
static void test_pixel(Arena *arena, Pixels *pixels, const Shape *triangle, Vector p) {
    const Vector *corners = triangle->points;
    Grid one = pixels->view;
    pixels->pixel = pixel_holding(arena, p, one.side);
    one.first = pixel_centre(arena, pixels->pixel, one.side);
    one.columns = one.rows = 1;
    pixels->trace.wanted = 1;
    pixels->is_covered = triangle_fill(arena, corners, &one, NULL, &pixels->trace) > 0 &&
                         box_has_pixel(arena, corners, one.side, pixels->pixel);
    pixels->facts = triangle_facts(arena, corners, one.first, false);
    pixels->facts.shape = triangle;
}

/* Each pixel of the box is one step. */
static Steps compute(void *state, const Display *display, Arena *arena) {
    Pixels *pixels = state;
    const Shape *shape = focused_shape(display);
    const Number side = number_of_double(arena, pixel_side(display));
    *pixels = (Pixels){.tab = (PixelsTab)topic_shown(TOPICS, display),
                       .view = grid_in_view(arena, &display_viewport(display)->camera, side,
                                            pixel_rule(&display->setup))};
    if (shape)
        pixels->box = box_in_view(arena, &pixels->view, shape->points);
    const Grid *box = &pixels->box.grid;
    const Steps steps = steps_of(display, &LISTING_FILL, &pixels->trace, grid_size(box));
    coverage_find(arena, pixels, display,
                  steps.is_stepping && !steps.is_complete ? steps.shown : SIZE_MAX);

    Vector p = probe_on_floor(display);
    if (steps.is_stepping) {
        pixels->row = (steps.shown - 1) / box->columns;
        pixels->column = (steps.shown - 1) % box->columns;
        p = grid_centre(arena, box, pixels->column, pixels->row);
    }
    if (shape)
        test_pixel(arena, pixels, shape, p);
    return steps;
}

/* The edge as the fill starts with it, at the top left of the box. */
static Edge fill_edge(Arena *arena, const Pixels *pixels, int edge) {
    const Vector *corners = pixels->facts.corners;
    return grid_edge(arena, &pixels->box.grid, corners[edge], corners[(edge + 1) % 3]);
}

/* ---- What is said about the pixel ---- */

/* A pixel's i or j, with all its digits unless P is pinned very far out of view. */
static Phrase index_text(Number index) {
    return fabs(index.nearest) < 0x1p53 ? phrase_of("%.0f", index.nearest)
                                        : number_text(index, PRINT_PLAIN, NULL);
}

static Phrase pixel_name(const Pixels *pixels) {
    return phrase_of("(%s, %s)", index_text(pixels->pixel.x).text,
                     index_text(pixels->pixel.y).text);
}

/* It names ABC, since another triangle may cover what this one does not. */
static Phrase answer_title(const Pixels *pixels) {
    const Phrase pixel = pixel_name(pixels);
    return pixels->is_covered
               ? phrase_of("Pixel %s is covered", pixel.text)
               : phrase_of("%s misses pixel %s", with_corner_names(pixels->facts.shape, "ABC").text,
                           pixel.text);
}

static Phrase boundary_reason(const Pixels *pixels, const char *centre) {
    const int index = pixels->facts.location.index;
    const bool is_edge = pixels->facts.place == HP_ON_EDGE;
    const Phrase place =
        is_edge ? triangle_edge_name(&pixels->facts, index)
                : phrase_of("corner %s", corner_name(pixels->facts.shape, (size_t)index).text);
    const Rule rule = pixels->view.rule;
    if (rule == RULE_STRICT || rule == RULE_INCLUSIVE)
        return phrase_of(rule == RULE_STRICT
                             ? "Its centre, %s, is on %s, which the strict rule rejects."
                             : "Its centre, %s, is on %s, which the inclusive rule accepts.",
                         centre, place.text);
    if (rule == RULE_CLASSIC)
        return phrase_of(pixels->is_covered
                             ? "Its centre, %s, is on %s, which the classic shortcut accepts."
                             : "Its centre, %s, is on %s, which the classic shortcut rejects.",
                         centre, place.text);
    if (!is_edge)
        return phrase_of(pixels->is_covered
                             ? "Its centre, %s, is on %s, which the top-left rule accepts."
                             : "Its centre, %s, is on %s, which the top-left rule rejects.",
                         centre, place.text);
    const EdgeKind kind = edge_kind(pixels->facts.corners, index, pixels->view.y_down);
    return phrase_of(kind == EDGE_LEFT ? "Its centre, %s, is on %s, which is a left edge."
                     : kind == EDGE_TOP
                         ? "Its centre, %s, is on %s, which is a top edge."
                         : "Its centre, %s, is on %s, which is neither a top nor a left edge.",
                     centre, place.text);
}

static Phrase answer_reason(const Pixels *pixels) {
    const TriangleFacts *facts = &pixels->facts;
    const Phrase centre = vector_text(facts->p, false, PRINT_GIVEN, NULL);
    const int winding = number_sign(facts->whole);
    if (facts->place == HP_ON_EDGE || facts->place == HP_ON_VERTEX)
        return boundary_reason(pixels, centre.text);
    if (pixels->is_covered != (facts->place == HP_INSIDE))
        return phrase_of(
            pixels->is_covered
                ? "Its centre, %s, is outside, but the shortcut's plain doubles get it wrong."
                : "Its centre, %s, is inside, but the shortcut's plain doubles get it wrong.",
            centre.text);
    if (facts->place == HP_INSIDE)
        return phrase_of((winding > 0) != pixels->view.y_down
                             ? "Its centre, %s, is left of every edge."
                             : "Its centre, %s, is right of every edge.",
                         centre.text);
    Phrase edges[3];
    switch (triangle_rejecting_edges(facts, edges)) {
    case 0:
        return phrase_of("Its centre, %s, is off the triangle, which has no area.", centre.text);
    case 1:
        return phrase_of("Its centre, %s, is on the far side of %s.", centre.text, edges[0].text);
    default:
        return phrase_of("Its centre, %s, is on the far side of %s and %s.", centre.text,
                         edges[0].text, edges[1].text);
    }
}

/* Each edge's value one pixel to the left, what a step adds, and the value here. */
static Table pixel_table(const Drawing *drawing, const Pixels *pixels) {
    const bool hidden = drawing->setup->hidden;
    Number cells[3][3];
    Neighbours set = {0};
    for (int row = 0; row < 3; row++) {
        const Number here = pixels->facts.crosses[row],
                     step = fill_edge(drawing->arena, pixels, row).right;
        cells[row][0] = number_subtract(drawing->arena, here, step);
        cells[row][1] = step;
        cells[row][2] = here;
        for (int i = 0; i < 3; i++)
            neighbours_add(drawing->arena, &set, cells[row][i]);
    }
    neighbours_sort(&set);
    const Blocks texts = {.arena = drawing->arena};
    const Table table = {TABLE_NUMBERS,
                         {"BEFORE", "STEP →", "HERE"},
                         arena_new(drawing->arena, 3, sizeof(Row)),
                         .count = 3};
    for (int row = 0; row < 3; row++) {
        table.rows[row] =
            (Row){.name = blocks_keep(&texts, triangle_edge_name(&pixels->facts, row).text),
                  .has_sign = true,
                  .sign = hidden ? SIGN_UNKNOWN : number_sign(cells[row][2])};
        for (int i = 0; i < 3; i++)
            table.rows[row].cells[i] =
                hidden ? "?"
                       : blocks_keep(&texts, number_text(cells[row][i], PRINT_SIGNED, &set).text);
    }
    return table;
}

/* A corner's weight. If the table's numbers are short decimals, it is written as a fraction of
 * them, unreduced, so that the reader can check it. */
static Phrase weight_text(const TriangleFacts *facts, int corner) {
    const Number part = facts->crosses[(corner + 1) % 3];
    const Phrase top =
        number_text(number_sign(facts->whole) < 0 ? number_negate(part) : part, PRINT_PLAIN, NULL);
    const Phrase bottom = number_text(number_abs(facts->whole), PRINT_PLAIN, NULL);
    const char *const plain = "-.0123456789";
    if (!top.text[strspn(top.text, plain)] && !bottom.text[strspn(bottom.text, plain)])
        return phrase_of("%s/%s", top.text, bottom.text);
    return number_text(facts->weights[corner], PRINT_SHARE, NULL);
}

/* ---- The panel ---- */

/* Over the whole scene, since the pixel may be out of view or its owners left out of a crowd. */
static Phrase owners_title(const Drawing *drawing, const Pixels *pixels) {
    size_t count = 0;
    for (size_t i = 0; i < drawing->scene->shape_count; i++) {
        const Shape *shape = drawing->scene->shapes[i];
        count += scene_tests_on_floor(drawing->scene, shape) &&
                 grid_covers(&pixels->view, shape->points, pixels->facts.p) &&
                 box_has_pixel(drawing->arena, shape->points, pixels->view.side, pixels->pixel);
    }
    if (count > 1)
        return phrase_of("Pixel %s has %zu owners", pixel_name(pixels).text, count);
    return phrase_of(count ? "Pixel %s has 1 owner" : "Pixel %s has no owner",
                     pixel_name(pixels).text);
}

static void add_cost(const Drawing *drawing, const Pixels *pixels, Blocks *out) {
    add_sentence(
        out, "One step right adds the same number every time, so a pixel costs three additions.");
    if (!drawing->setup->hidden)
        add_sentence(out,
                     "Only the bounding box is scanned. %s fills %zu of its %zu pixels in view.",
                     with_corner_names(drawing->shape, "ABC").text, pixels->coverage.filled,
                     grid_size(&pixels->box.grid))
            ->id = "filled";
}

static void add_weights(const Drawing *drawing, const Pixels *pixels, Blocks *out) {
    const TriangleFacts *facts = &pixels->facts;
    const bool hidden = drawing->setup->hidden;
    const bool is_known = pixels->is_covered && !facts->location.degenerate && !hidden;
    Row rows[3];
    for (int corner = 0; corner < 3; corner++) {
        rows[corner] =
            (Row){.name = blocks_keep(out, corner_name(facts->shape, (size_t)corner).text)};
        rows[corner].cells[2] = hidden ? "?" : "none";
        if (is_known) {
            rows[corner].cells[2] = blocks_keep(out, weight_text(facts, corner).text);
            rows[corner].bar = clamp(facts->weights[corner].nearest, 0, 1);
        }
    }
    add_sentence(
        out,
        "Each value, over the sum of all three, is the share of the opposite corner's colour.");
    add_heading(out, "COLOUR");
    add_table(out, "colour", (Table){TABLE_COLOURS, {NULL, NULL, "Share"}, rows, .count = 3});
}

static void add_counts(const Drawing *drawing, const Pixels *pixels, Blocks *out) {
    const Coverage *coverage = &pixels->coverage;
    add_sentence(out, "A mesh should fill each pixel once. The rules differ only for a centre "
                      "exactly on an edge: drag corners to get some.");
    if (coverage->triangles.shown < coverage->triangles.total) {
        add_sentence(out, "There are too many triangles in view to count the gaps and double hits. "
                          "Try larger pixels, or zoom in.");
        return;
    }
    size_t once = 0, gaps = 0, double_hits = 0;
    for (size_t i = 0; i < grid_size(&pixels->view); i++) {
        once += coverage->owners[i] == 1;
        gaps += coverage->gaps[i];
        double_hits += coverage->owners[i] > 1;
    }
    const size_t counts[] = {once, gaps, double_hits};
    Row rows[] = {{"Filled once", .symbol = SYMBOL_SQUARE},
                  {"Gaps on shared edges", .symbol = SYMBOL_RING},
                  {"Double hits", .symbol = SYMBOL_DISC}};
    for (int i = 0; i < 3; i++)
        rows[i].cells[2] =
            drawing->setup->hidden ? "?" : blocks_keep(out, phrase_of("%zu", counts[i]).text);
    add_heading(out, "PIXELS IN VIEW");
    add_table(out, "owners", (Table){TABLE_LIST, {NULL, NULL, "Pixels"}, rows, .count = 3});
}

static Phrase side_text(double side) {
    const int exponent = ilogb(side);
    if (exponent < -10 || exponent > 10)
        return phrase_of("2^%d", exponent);
    return side < 1 ? phrase_of("1/%.0f", 1 / side) : phrase_of("%.0f", side);
}

static void add_controls(const Drawing *drawing, Blocks *out) {
    triangle_add_rules(out, pixel_rule(drawing->setup));
    const Button buttons[] = {
        {"Smaller", exhibit_action(resize, -1), BUTTON_RAISED, !can_shrink(drawing->display),
         "Halve the pixels' side.\tSo do [ and the wheel."},
        {"Larger", exhibit_action(resize, 1), BUTTON_RAISED, !can_grow(drawing->display),
         "Double the pixels' side.\tSo do ] and the wheel."}};
    const Phrase side = phrase_of("Pixel side %s", side_text(pixel_side(drawing->display)).text);
    blocks_add(out, (Block){BLOCK_SENTENCE, "pixel-side", side.text, .buttons = buttons,
                            .button_count = COUNT_OF(buttons)});
}

static void explain(const Drawing *drawing, Blocks *out) {
    const Pixels *pixels = drawing->state;
    if (!drawing->shape) {
        explain_no_shape(drawing, out, "No triangle to draw",
                         "This view fills flat triangles with pixels, as a graphics card does.");
        return;
    }
    const Phrase title =
        pixels->tab == PIXELS_OWNERS ? owners_title(drawing, pixels) : answer_title(pixels);
    add_answer(drawing, out, 0, title.text, answer_reason(pixels).text, 2);
    add_table(out, "edges", pixel_table(drawing, pixels));
    if (pixels->tab == PIXELS_COLOURS)
        add_weights(drawing, pixels, out);
    else if (pixels->tab == PIXELS_OWNERS)
        add_counts(drawing, pixels, out);
    else
        add_cost(drawing, pixels, out);
    add_controls(drawing, out);
}

/* ---- The steps ---- */

static void narrate(const Drawing *drawing, Narration *narration) {
    const Pixels *pixels = drawing->state;
    narration->title = answer_title(pixels);
    narration->progress = phrase_of("%zu filled", pixels->coverage.filled);
    narration->table = pixel_table(drawing, pixels);
    buffer_add(&narration->remark, answer_reason(pixels).text);
    if (pixels->tab == PIXELS_COLOURS && pixels->is_covered && !pixels->facts.location.degenerate)
        buffer_format(&narration->remark, " It is %s red, %s green and %s blue.",
                      weight_text(&pixels->facts, 0).text, weight_text(&pixels->facts, 1).text,
                      weight_text(&pixels->facts, 2).text);

    LineValue *values = narration->values;
    const Listing *listing = &LISTING_FILL;
    values[listing_row(listing, FILL_ROW)].phrase = phrase_of("y = %zu", pixels->row);
    values[listing_row(listing, FILL_COLUMN)].phrase = phrase_of("x = %zu", pixels->column);
    values[listing_row(listing, FILL_PIXEL)] = value_of_truth(pixels->is_covered);
    for (StepKind i = 0; i < 3; i++) {
        const Row *row = &narration->table.rows[i];
        const Edge edge = fill_edge(drawing->arena, pixels, (int)i);
        /* The value left of this row, after one step down for each row so far. */
        const Number rows = number_whole((int32_t)pixels->row + 1);
        const Number start = number_add(drawing->arena, edge.start,
                                        number_multiply(drawing->arena, rows, edge.down));
        values[listing_row(listing, FILL_AB + i)].phrase = phrase_of("step %s", row->cells[1]);
        values[listing_row(listing, FILL_DOWN_AB + i)] =
            (LineValue){number_text(start, PRINT_SIGNED, NULL), number_sign(start)};
        values[listing_row(listing, FILL_RIGHT_AB + i)] =
            (LineValue){phrase_of("%s", row->cells[2]), row->sign};
    }
}

/* The step that ends the next row of the box, or the row before. */
static size_t step_after_row(const void *state, const Display *display, bool forwards) {
    const Grid *grid = &((const Pixels *)state)->box.grid;
    const size_t count = grid_size(grid), step = display->step < count ? display->step : count;
    if (forwards)
        return step < count ? (step / grid->columns + 1) * grid->columns : count;
    return step > grid->columns ? (step - 1) / grid->columns * grid->columns : 1;
}

/* Few scenes have a pixel's centre on a shared edge, and without one every rule looks right. */
static void open_seams(Change *change, int unused) {
    (void)unused;
    const Asset *asset = asset_find("scenes/seams", 0);
    change->example = 1;
    buffer_append(&change->example_text, asset->bytes, asset->size);
}

static size_t buttons(const Drawing *drawing, Button *row) {
    row[0] = (Button){"Play",
                      {.command = "play"},
                      BUTTON_RAISED,
                      false,
                      "Watch the box being scanned.\tThe key P does the same."};
    row[1] = (Button){
        "See it go wrong", exhibit_action(open_seams, 0), BUTTON_RAISED,
        .hint = "A mesh with double hits or gaps, by the rule that you choose.\tX does the same."};
    return display_is_no_lesson(drawing->display) ? 2 : 1;
}

/* ---- Words for lessons ----
 * These are about a row of pixels of side 1, one of which has P as its centre. */

/* The edge's cross product, `count` pixels to the right of P. */
static Number value_at(Arena *arena, Arrow edge, int count) {
    return cross_product(arena, edge.from, edge.to,
                         vector_add(arena, edge.p, vector_whole(count, 0, 0)));
}

static void ask_next(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Arrow edge = arrow_named(scene, *values);
    const Vector along = vector_subtract(arena, edge.to, edge.from);
    const Number here = value_at(arena, edge, 0), next = value_at(arena, edge, 1);
    key->name = (Phrase){"next"};
    key->right = value_of(next);
    key->hint = phrase_of(
        "Only %cP.x changes, and it grows by 1. In the cross product it is multiplied by −%s.y.",
        edge.name[0], edge.name);
    key_give_point(key, edge.name, along, false);
    key_give(key, phrase_of("value at P = %s", signed_text(here).text));
    key_work(key, (Working){key->name,
                            phrase_of("value at P - %s.y", edge.name),
                            {""},
                            phrase_of("= %s", signed_text(next).text)});
    key_slip(key, value_of(number_add(arena, here, along.y)),
             phrase_of("adds %s.y", edge.name).text, "That product is the one that is subtracted.");
    key_slip(key, value_of(number_add(arena, here, along.x)), "is one pixel up",
             "A step to the right changes the other product.");
    key_slip(key, value_of(number_negate(along.y)), "is only the change",
             "Add it to the value at P.");
}

static void paint_row(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const int first = (int)values[1], last = (int)values[2];
    /* The pixel after the last is drawn empty, for the student to work out. */
    for (int i = first; i <= last + 1; i++) {
        const double x = edge.p.x.nearest + i, y = edge.p.y.nearest, half = 0.47;
        const hp_vec3 corners[] = {{x - half, y - half, 0},
                                   {x + half, y - half, 0},
                                   {x + half, y + half, 0},
                                   {x - half, y + half, 0}};
        const Number value = value_at(drawing->arena, edge, i);
        const Color color = theme_sign(drawing->theme, number_sign(value));
        const bool is_known = i <= last;
        plot_polygon(drawing->canvas, drawing->camera, corners, 4,
                     (Paint){color_mixed(drawing->theme->background, color, is_known ? 0.24 : 0),
                             is_known ? color : drawing->theme->dim, 1.25});
        const Point centre = floor_on_screen(drawing, (hp_vec2){x, y});
        const double side = 1 / drawing->camera->unit;
        const TextStyle style = {FONT_BOLD, clamp(floor(side / 2.6), 9, 16), drawing->theme->ink};
        if (is_known && box_contains(drawing->camera->box, centre) &&
            canvas_text_width(drawing->canvas, style, signed_text(value).text) <= side)
            canvas_text(drawing->canvas, (Point){centre.x, centre.y - fmin(side / 4, 18)},
                        ALIGN_CENTRE, style, signed_text(value).text);
        mark_take(drawing->frame, box_around(centre, fmin(side, 100) / 2.2));
    }
}

static void reach_row(const Scene *scene, const double *values, Bounds *bounds) {
    const hp_vec3 p = vector_nearest(arrow_named(scene, *values).p);
    bounds_add(bounds, (hp_vec3){p.x + values[1] - 0.5, p.y - 0.5, 0});
    bounds_add(bounds, (hp_vec3){p.x + values[2] + 1.5, p.y + 0.5, 0});
}

#define PIXEL_ARGUMENT                                                                             \
    { .kind = ARGUMENT_WHOLE, .name = "the pixel", .low = -12, .high = 12 }

static const Quantity QUANTITIES[] = {{{"next", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_next},
                                      {.lacks = NULL}};

static const Sketch SKETCHES[] = {{{"row", {EDGE_ARGUMENT, PIXEL_ARGUMENT, PIXEL_ARGUMENT}},
                                   lacks_arrow_or_probe,
                                   paint_row,
                                   .reach = reach_row},
                                  {.lacks = NULL}};

/* ---- The exhibit ---- */

static const View VIEW;

static void aim(const Display *display, Viewport *viewport) {
    const Bounds bounds = view_bounds(&VIEW, display, NULL);
    viewport_aim(viewport, &bounds);
}

static const View VIEW = {.word = "pixels",
                          .label = "Pixels",
                          .key = '4',
                          .hint = "How the test draws a triangle.\tKey 4.",
                          .shows = shows_flat_triangle,
                          .aim = aim,
                          .cell_side = pixel_side};

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned ? "P is pinned: drag it, or press Space to free it.\t→ one "
                                    "pixel, Shift+→ one row.\tThe wheel changes the pixels' size."
                                  : "Point at a pixel to test it.\t→ one pixel, Shift+→ one "
                                    "row.\tThe wheel changes the pixels' size.\tCtrl+wheel zooms.";
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"Larger pixels", ']', resize, 1, can_grow},
    {"Smaller pixels", '[', resize, -1, can_shrink},
    {"Next boundary rule", 'o', next_rule, 1, display_has_focus},
    {"See it go wrong", 'x', open_seams, 0, display_is_no_lesson},
    {.key = ON_WHEEL, .run = resize},
    {0}};

const Exhibit PIXELS_EXHIBIT = {.view = &VIEW,
                                .can_explain = explains_triangle_or_none,
                                .uses_probe = true,
                                .topics = TOPICS,
                                .options = (const Term *const[]){&PIXEL_SIDE_OPTION, NULL},
                                .commands = OWN_COMMANDS,
                                .quantities = QUANTITIES,
                                .sketches = SKETCHES,
                                .state_size = sizeof(Pixels),
                                .compute = compute,
                                .picture = pixels_picture,
                                .explain = explain,
                                .narrate = narrate,
                                .stage = "row",
                                .step_after_stage = step_after_row,
                                .buttons = buttons,
                                .hint = hint};
