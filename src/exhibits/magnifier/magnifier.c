/* The Magnifier: what floating point does to an edge. The picture has the triangle at the top, and
 * under it the three maps of maps.c. The panel counts the wrong signs, and shows the arithmetic of
 * one cell, which is ringed in the maps.
 *
 * This is the only exhibit that works on the nearest doubles, and not on the scene's own numbers.
 */
#include "base/assets.h"
#include "exhibits/common/panel.h"
#include "exhibits/common/picture.h"
#include "exhibits/magnifier/maps.h"
#include "exhibits/triangle/triangle.h"
#include "number/text.h"
#include "ui/render.h"

#include <stdlib.h>

typedef struct {
    TriangleTest triangle;
    bool has_maps;
    Magnifier maps;
    int right, up; /* the ringed cell, counted from the middle one */
} State;

static Steps compute(void *own, const Display *display, Arena *arena) {
    State *state = own;
    const Shape *triangle = focused_shape(display);
    const Vector p = probe_on_floor(display);
    state->has_maps = triangle && magnifier_compute(&state->maps, triangle, p, &display->setup);
    if (!triangle)
        return (Steps){0};
    /* The triangle above the maps is rounded too, so that its signs agree with theirs. */
    Vector corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = vector_of_doubles(arena, triangle->nearest[i]);
    return triangle_test(&state->triangle, TAB_SIGNS, corners,
                         vector_of_doubles(arena, vector_nearest(p)), display, arena);
}

/* ---- Controls ---- */

/* `cell` is row * MAGNIFIER_SIZE + column, as the screen shows them. */
static void point_at_cell(Change *change, int cell) {
    State *state = change->state;
    const int row = cell / MAGNIFIER_SIZE;
    state->right = cell % MAGNIFIER_SIZE - MIDDLE;
    state->up = (change->setup->y_down ? row : MAGNIFIER_SIZE - 1 - row) - MIDDLE;
}

static void move_cell(Change *change, int arrow) {
    State *state = change->state;
    const Point by = arrow_direction(arrow);
    state->right = (int)clamp(state->right + by.x, -MIDDLE, MIDDLE - 1);
    state->up = (int)clamp(state->up + (change->setup->y_down ? -by.y : by.y), -MIDDLE, MIDDLE - 1);
}

/* The slider stops at 1, 2 and 5 times each of eight powers of ten. */
enum { EPSILON_STEPS = 24 };

static int least_exponent(const Setup *setup) {
    return magnifier_in_floats(setup) ? -8 : -17;
}

static int epsilon_step(const Setup *setup) {
    const double decades = log10(magnifier_epsilon(setup)) - least_exponent(setup);
    return (int)clamp(round(3 * decades), 0, EPSILON_STEPS);
}

static void set_epsilon(Change *change, int step) {
    step = (int)clamp(step, 0, EPSILON_STEPS);
    /* Multiplying would round, and the label might read 2.0000000000000002e-15. Parsing does not.
     */
    const Phrase written =
        phrase_of("%ce%d", "125"[step % 3], least_exponent(change->setup) + step / 3);
    setup_set(change->setup, &EPSILON_OPTION, strtod(written.text, NULL));
}

static bool epsilon_can_grow(const Display *display) {
    return focused_shape(display) && epsilon_step(&display->setup) < EPSILON_STEPS;
}

static bool epsilon_can_shrink(const Display *display) {
    return focused_shape(display) && epsilon_step(&display->setup) > 0;
}

static void change_epsilon(Change *change, int steps) {
    set_epsilon(change, epsilon_step(change->setup) + steps);
}

/* The slider stays where it is, so the epsilon changes to suit the precision. */
static void set_precision(Change *change, int in_floats) {
    const int step = epsilon_step(change->setup);
    setup_set(change->setup, &FLOAT_OPTION, in_floats);
    set_epsilon(change, step);
}

static void switch_precision(Change *change, int by) {
    set_precision(change, magnifier_in_floats(change->setup) ^ by);
}

enum { KETTNER, ROUGH_EDGE, EXAMPLE_COUNT };

static void open_example(Change *change, int which) {
    const Asset *asset =
        asset_find(which == ROUGH_EDGE ? "scenes/rough-edge" : "scenes/kettner", 0);
    change->example = which + 1;
    buffer_append(&change->example_text, asset->bytes, asset->size);
}

static void next_example(Change *change, int by) {
    open_example(change, (change->display->example - 1 + by) % EXAMPLE_COUNT);
}

/* ---- The panel ---- */

/* For a plain result that is not finite. `plus` goes before a positive infinity. */
static Phrase overflow_text(double value, const char *plus) {
    return isnan(value) ? phrase_of("NaN") : phrase_of("%s∞", value < 0 ? "-" : plus);
}

static Row number_row(const Blocks *out, Phrase name, double value) {
    const Phrase text =
        isfinite(value) ? double_text(value == 0 ? 0 : value) : overflow_text(value, "");
    return (Row){.name = blocks_keep(out, name.text), .cells[2] = blocks_keep(out, text.text)};
}

static Row answer_row(const Drawing *drawing, const Blocks *out, MapKind map, Phrase value) {
    static const char *const names[MAP_COUNT][2] = {
        {"plain", "plain: wrong"}, {"epsilon", "epsilon: wrong"}, {"exact"}};
    const State *state = drawing->state;
    const int x = MIDDLE + state->right, y = MIDDLE + state->up;
    const signed char sign = state->maps.signs[map][y][x];
    const bool hidden = drawing->setup->hidden;
    return (Row){.name = names[map][!hidden && is_wrong(&state->maps, map, x, y)],
                 .cells[2] = hidden ? "?" : blocks_keep(out, value.text),
                 .has_sign = true,
                 .sign = hidden || sign == SIGN_NAN ? SIGN_UNKNOWN : (int)sign};
}

static void add_ringed_cell(const Drawing *drawing, const State *state, Blocks *out) {
    Arena *arena = drawing->arena;
    const Magnifier *maps = &state->maps;
    const int x = MIDDLE + state->right, y = MIDDLE + state->up;
    const int from = 'A' + maps->edge, to = 'A' + (maps->edge + 1) % 3;
    const hp_vec3 p = {maps->xs[x], maps->ys[y], 0};
    const PlainCross cross = magnifier_arithmetic(maps, x, y);
    const Phrase plain = isfinite(cross.value)
                             ? number_text(number_of_double(arena, cross.value), PRINT_SIGNED, NULL)
                             : overflow_text(cross.value, "+");
    const Number exact = cross_product(arena, vector_of_doubles(arena, point_on_floor(maps->a)),
                                       vector_of_doubles(arena, point_on_floor(maps->b)),
                                       vector_of_doubles(arena, p));
    const Phrase u = with_corner_names(
        drawing->shape,
        phrase_of("%c%c", maps->from_p ? 'P' : from, maps->from_p ? from : to).text);
    const Phrase v = with_corner_names(
        drawing->shape, phrase_of("%c%c", maps->from_p ? 'P' : from, maps->from_p ? to : 'P').text);
    Row rows[] = {number_row(out, (Phrase){"P.x"}, p.x),
                  number_row(out, (Phrase){"P.y"}, p.y),
                  number_row(out, phrase_of("%s.x", v.text), cross.offset.x),
                  number_row(out, phrase_of("%s.y", v.text), cross.offset.y),
                  number_row(out, phrase_of("%s.x·%s.y", u.text, v.text), cross.left),
                  number_row(out, phrase_of("%s.y·%s.x", u.text, v.text), cross.right),
                  answer_row(drawing, out, MAP_PLAIN, plain),
                  answer_row(drawing, out, MAP_EPSILON,
                             maps->signs[MAP_EPSILON][y][x] == 0 ? (Phrase){"taken as 0"} : plain),
                  answer_row(drawing, out, MAP_EXACT, number_text(exact, PRINT_SIGNED, NULL))};
    add_heading(out, phrase_of("%s × %s IN THE RINGED CELL", u.text, v.text).text);
    add_table(out, "cell",
              (Table){TABLE_PRINTOUT, {NULL, NULL, "Value"}, rows, .count = COUNT_OF(rows)});
    /* Otherwise "exact" would seem to contradict the Board, which has the scene's own numbers. */
    const char *remark =
        maps->in_floats ? "The points were first rounded to floats, and even “exact” uses those."
                        : "The points were first rounded to doubles, and even “exact” uses those.";
    if (maps->is_rounded)
        blocks_add(out, (Block){BLOCK_SENTENCE, "rounded", remark, .tone = TONE_QUIET});
}

static const char *cause_sentence(const Magnifier *maps) {
    if (maps->overflows)
        return maps->in_floats
                   ? "The products overflow a float, and ∞ − ∞ is NaN, which has no sign."
                   : "The products overflow a double, and ∞ − ∞ is NaN, which has no sign.";
    if (maps->underflows)
        return maps->in_floats ? "The products underflow: they are too small for a float."
                               : "The products underflow: they are too small for a double.";
    return maps->wrong[MAP_PLAIN] ? "Rounding spoils the cells that stand out."
                                  : "Here it is lucky, but on other edges it is not.";
}

static void add_wrong_count(const Drawing *drawing, const Magnifier *maps, Blocks *out) {
    const size_t wrong = maps->wrong[MAP_PLAIN];
    const Phrase title = wrong > 1 ? phrase_of("%zu wrong signs", wrong)
                                   : phrase_of(wrong ? "1 wrong sign" : "No wrong signs here");
    const Phrase sentence = phrase_of(
        maps->in_floats ? "Plain arithmetic was tried on %d neighbouring floats at edge %s. %s"
                        : "Plain arithmetic was tried on %d neighbouring doubles at edge %s. %s",
        MAGNIFIER_SIZE * MAGNIFIER_SIZE,
        with_corner_names(drawing->shape, phrase_of("%.2s", &"ABCA"[maps->edge]).text).text,
        cause_sentence(maps));
    add_answer(drawing, out, 0, title.text, sentence.text, 3);
}

static void paint_legend(const void *context, Column *column) {
    static const char *const names[] = {"positive", "zero", "negative"};
    const Drawing *drawing = context;
    const Box row = column_row(column, 22);
    for (int i = 0; i < 3; i++) {
        const Point at = {row.x + row.width * i / 3 + 8, box_centre(row).y};
        mark_badge(drawing->frame, at, 8, 1 - i);
        text_fitted(drawing->frame, (Point){at.x + 13, at.y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 14, drawing->theme->dim}, row.width / 3 - 21, names[i]);
    }
}

static void add_epsilon_slider(const Drawing *drawing, Blocks *out) {
    const Setup *setup = drawing->setup;
    const Phrase label = phrase_of("epsilon = %s", double_text(magnifier_epsilon(setup)).text);
    blocks_add(out, (Block){BLOCK_SLIDER, "epsilon", label.text,
                            .action = exhibit_action(set_epsilon, 0),
                            .hint = "A cross product this close to 0 is taken as 0.\t[ and ] "
                                    "change it too.",
                            .value = epsilon_step(setup), .steps = EPSILON_STEPS});
}

/* If nothing goes wrong in the user's own scene, the first button invites them to see it. */
static void add_examples(Blocks *out, bool is_lucky) {
    const Button examples[] = {
        {is_lucky ? "See it go wrong →" : "A rough edge", exhibit_action(open_example, ROUGH_EDGE),
         is_lucky ? BUTTON_PRIMARY : BUTTON_RAISED, false,
         "An everyday triangle on which signs come out reversed.\tUndo brings your scene back."},
        {"Kettner's example", exhibit_action(open_example, KETTNER), BUTTON_RAISED, false,
         "P near (0.5, 0.5) and the line y = x, with both arrows starting at P.\tUndo brings your "
         "scene back."}};
    add_buttons(out, examples, COUNT_OF(examples));
}

static void explain(const Drawing *drawing, Blocks *out) {
    static const char *const precisions[] = {"double", "float"};
    const State *state = drawing->state;
    const bool shows_maps = state->has_maps && !drawing->setup->hidden;
    if (!drawing->shape) {
        explain_no_shape(drawing, out, "No triangle",
                         "This view magnifies the edge of a triangle.");
        return;
    }
    add_heading(out, "FLOATING POINT");
    if (state->has_maps)
        add_wrong_count(drawing, &state->maps, out);
    else
        add_answer(drawing, out, 0, "Nothing to magnify",
                   "This triangle has no edge whose surroundings fit in this precision.", 3);
    if (!scene_lesson(drawing->scene))
        add_examples(out, shows_maps && !state->maps.wrong[MAP_PLAIN]);
    add_tabs(out, exhibit_action(set_precision, 0), precisions, 2,
             magnifier_in_floats(drawing->setup));
    add_epsilon_slider(drawing, out);
    if (state->has_maps)
        add_ringed_cell(drawing, state, out);
    if (!shows_maps)
        return;
    add_heading(out, "EACH CELL SHOWS THE SIGN COMPUTED THERE");
    blocks_add(out, (Block){BLOCK_DIAGRAM, "legend", "The colours of positive, zero and negative.",
                            .paint = paint_legend, .context = drawing});
    if (state->maps.overflows)
        add_sentence(out, "A grey cell is NaN.");
}

/* ---- The picture ---- */

/* The triangle, with the line of the chosen edge and a square round the spot. */
static void draw_overview(const Drawing *drawing, const State *state) {
    const Magnifier *maps = &state->maps;
    if (drawing->shape)
        triangle_draw_tint(drawing, &state->triangle);
    grid_draw(drawing);
    triangles_draw_resting(drawing);
    Point ends[2];
    if (state->has_maps && plot_visible_line(drawing->camera, (hp_line){maps->a, maps->b}, ends))
        canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1, drawing->theme->shape);
    if (drawing->shape) {
        triangle_draw_test(drawing, &state->triangle);
        handles_add_shapes(drawing);
        probe_draw(drawing);
    }
    if (state->has_maps) {
        const Point at = on_screen(drawing, (hp_vec3){maps->xs[MIDDLE], maps->ys[MIDDLE], 0});
        const Point square[] = {
            {at.x - 8, at.y - 8}, {at.x + 8, at.y - 8}, {at.x + 8, at.y + 8}, {at.x - 8, at.y + 8}};
        if (box_contains(drawing->camera->box, at))
            canvas_stroke(drawing->canvas, square, 4, PATH_CLOSED, 2, drawing->theme->ink);
    }
    labels_finish(drawing);
    grid_draw_numbers(drawing);
    handles_finish(drawing);
}

static Box cell_box(const Drawing *drawing, Box map, int x, int y) {
    const double side = map.width / MAGNIFIER_SIZE;
    const int row = drawing->setup->y_down ? y : MAGNIFIER_SIZE - 1 - y;
    return (Box){map.x + x * side, map.y + row * side, side, side};
}

/* Right signs are muted, so that the wrong ones stand out. */
static Color cell_color(const Theme *theme, int sign, bool is_wrong_sign) {
    const double muted = theme == &THEME_PRINT && sign > 0 ? 0.08 : 0.3;
    const double strength = is_wrong_sign ? 1 : sign ? muted : 0.5;
    return sign == SIGN_NAN ? theme->shape
                            : color_mixed(theme->background, theme_sign(theme, sign), strength);
}

static void draw_cells(const Drawing *drawing, const Magnifier *maps, MapKind map, Box box) {
    bool is_all_zero = true;
    for (int y = 0; y < MAGNIFIER_SIZE; y++) {
        const signed char *signs = maps->signs[map][y], *truth = maps->signs[MAP_EXACT][y];
        /* Cells of one colour are drawn as one box. */
        for (int x = 0, end = 0; x < MAGNIFIER_SIZE; x = end) {
            while (end < MAGNIFIER_SIZE && signs[end] == signs[x] && truth[end] == truth[x])
                end++;
            Box run = cell_box(drawing, box, x, y);
            run.width *= end - x;
            canvas_box(drawing->canvas, run, 0,
                       cell_color(drawing->theme, signs[x], signs[x] != truth[x]));
            is_all_zero &= signs[x] == 0;
        }
    }
    /* A + or − in each corner says what the colour there means. */
    for (int corner = 0; corner < 4 && box.width > 120; corner++) {
        const int x = corner % 2 ? MAGNIFIER_SIZE - 5 : 4, y = corner / 2 ? MAGNIFIER_SIZE - 5 : 4;
        const signed char sign = maps->signs[map][y][x];
        if (sign && !is_wrong(maps, map, x, y))
            mark_sign(drawing->frame, box_centre(cell_box(drawing, box, x, y)), 6, sign,
                      theme_sign(drawing->theme, sign));
    }
    /* Unexplained, a map of one colour would look broken. */
    const TextStyle style = {FONT_BOLD, box.width > 150 ? 15 : 11, drawing->theme->background};
    if (is_all_zero && box.width > 60)
        canvas_text(drawing->canvas, (Point){box_centre(box).x, box.y + box.height / 4},
                    ALIGN_CENTRE, style, box.width > 150 ? "Every cell is 0" : "All 0");
}

static void draw_counts(const Drawing *drawing, Point at, double room, size_t wrong,
                        size_t reversed) {
    const TextStyle style = {FONT_TEXT, room > 250 ? 15 : room > 80 ? 12 : 11, drawing->theme->dim};
    const bool has_two_lines = reversed && room <= 190;
    const Phrase first = reversed && !has_two_lines
                             ? phrase_of("%zu wrong, %zu of them reversed", wrong, reversed)
                             : phrase_of("%zu wrong", wrong);
    text_fitted(drawing->frame, (Point){at.x, has_two_lines ? at.y - 6 : at.y}, ALIGN_LEFT, style,
                room, first.text);
    if (has_two_lines)
        text_fitted(drawing->frame, (Point){at.x, at.y + 8}, ALIGN_LEFT, style, room,
                    phrase_of("%zu reversed", reversed).text);
}

static void draw_map(const Drawing *drawing, Box box, double room, MapKind map) {
    static const char *const titles[] = {"Plain arithmetic", "With an epsilon", "Exact"};
    static const char *const short_titles[] = {"Plain", "Epsilon", "Exact"};
    const State *state = drawing->state;
    text_fitted(drawing->frame, (Point){box.x, box.y - 15}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, room,
                room > 130 ? titles[map] : short_titles[map]);
    if (drawing->setup->hidden) {
        canvas_box(drawing->canvas, box, 0, drawing->theme->card);
    } else {
        draw_counts(drawing, (Point){box.x, box_bottom(box) + 16}, room, state->maps.wrong[map],
                    state->maps.reversed[map]);
        draw_cells(drawing, &state->maps, map, box);
    }
    frame_add_area(drawing->frame,
                   (Area){.kind = AREA_CELLS,
                          .box = box,
                          .action = exhibit_action(point_at_cell, 0),
                          .steps = MAGNIFIER_SIZE,
                          .hint = "Each cell is one representable point, with none "
                                  "between them.\tThe panel shows this cell's arithmetic."});
    if (drawing->display->picture_only)
        return;
    const Point chosen =
        box_centre(cell_box(drawing, box, MIDDLE + state->right, MIDDLE + state->up));
    mark_ring(drawing->frame, chosen, 7, 4, drawing->theme->background);
    mark_ring(drawing->frame, chosen, 7, 1.75, drawing->theme->ink);
}

/* A lesson's page replaces the panel, so a page that needs the slider has it in the picture. */
static bool page_has_slider(const Display *display) {
    const Page *page = display_page(display);
    return page && page->drags >> DRAG_SLIDER & 1 && !display->study.shows_panel &&
           !display->picture_only;
}

static void draw_slider_for_page(const Drawing *drawing) {
    if (!page_has_slider(drawing->display))
        return;
    const Box overview = drawing->camera->box;
    const double left = box_right(overview) + 10;
    const Box box = {left, box_centre(overview).y - 34, box_right(drawing->picture) - 10 - left,
                     68};
    canvas_clip(drawing->canvas, drawing->picture);
    canvas_box(drawing->canvas, box, 8, drawing->theme->card);
    Blocks *out = &drawing->frame->blocks[REGION_PICTURE];
    add_epsilon_slider(drawing, out);
    render_blocks(&(Column){drawing->frame, box.x + 14, box.y + 10, box.width - 28},
                  &(Blocks){.first = out->last});
}

static void picture(const Drawing *drawing) {
    const State *state = drawing->state;
    Box strip = drawing->picture;
    box_take_top(&strip, drawing->camera->box.height);
    draw_overview(drawing, state);
    draw_slider_for_page(drawing);
    canvas_clip(drawing->canvas, strip);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    canvas_box(drawing->canvas, (Box){strip.x, strip.y, strip.width, 1}, 0, drawing->theme->axis);
    if (!state->has_maps)
        return;
    const double gap = strip.width > 600 ? 22 : 8;
    const double room = (strip.width - 4 * gap) / MAP_COUNT;
    /* A narrow map needs a second line for its counts. */
    double side = fmin(room, strip.height - (room > 240 ? 56 : 72));
    /* A whole number of pixels for each cell makes the cells all one size. */
    const double cell_pixels = floor(side * drawing->canvas->scale / MAGNIFIER_SIZE);
    if (cell_pixels >= 2)
        side = cell_pixels * MAGNIFIER_SIZE / drawing->canvas->scale;
    for (int map = 0; map < MAP_COUNT && side > 8; map++) {
        const double indent = (room - side) / 2;
        const Box box = {round(strip.x + gap + map * (room + gap) + indent),
                         round(box_centre(strip).y - side / 2 + 1), side, side};
        draw_map(drawing, box, room - indent + gap / 2, (MapKind)map);
    }
}

/* ---- The exhibit ---- */

/* The camera gets the top of the picture, but for any slider, and the maps the rest. */
static Box arrange(const Display *display, Box box) {
    box_take_bottom(&box, round(fmin(box.width / 3 + 56, box.height * 0.66)));
    box.width -= page_has_slider(display) ? round(fmin(280, box.width * 0.56)) : 0;
    return box;
}

static const View VIEW;

static void aim(const Display *display, Viewport *viewport) {
    const Bounds bounds = view_bounds(&VIEW, display, focused_shape(display));
    viewport_aim(viewport, &bounds);
}

static const View VIEW = {.word = "magnifier",
                          .label = "Magnifier",
                          .key = '3',
                          .hint = "What floating point does to an edge.\tKey 3.",
                          .shows = shows_flat_triangle,
                          .arrange = arrange,
                          .aim = aim};

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned
               ? "Drag P along an edge to magnify another spot.\tPoint at a cell to see its "
                 "arithmetic.\tSpace frees P."
               : "Move along an edge to magnify it.\tPoint at a cell to see its arithmetic.";
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"Larger epsilon", ']', change_epsilon, 1, epsilon_can_grow},
    {"Smaller epsilon", '[', change_epsilon, -1, epsilon_can_shrink},
    {"Float or double", 'p', switch_precision, 1, display_has_focus},
    {"Next example", 'x', next_example, 1, display_is_no_lesson},
    {.key = ON_SHIFT_ARROW, .run = move_cell},
    {0}};

/* A goal for lessons: the epsilon has cured every reversed sign. Only the triangle in focus counts,
 * because its maps are the ones on the screen, and those of a whole mesh would take minutes. */
static bool none_is_reversed(const Attempt *attempt, const Number *none) {
    (void)none;
    const size_t focus = attempt->setup->focus;
    if (attempt->shape != attempt->scene->shapes[focus ? focus - 1 : 0])
        return false;
    Magnifier maps;
    return magnifier_compute(&maps, attempt->shape, attempt->p, attempt->setup) &&
           maps.reversed[MAP_PLAIN] > 0 && maps.reversed[MAP_EPSILON] == 0;
}

static const Condition CONDITIONS[] = {
    {{.word = "none-reversed"}, ABOUT_ANY_TRIANGLE, none_is_reversed, false}, {.holds = NULL}};

const Exhibit MAGNIFIER_EXHIBIT = {
    .view = &VIEW,
    .can_explain = explains_triangle_or_none,
    .uses_probe = true,
    .options = (const Term *const[]){&FLOAT_OPTION, &EPSILON_OPTION, &FROM_P_OPTION, NULL},
    .commands = OWN_COMMANDS,
    .conditions = CONDITIONS,
    .state_size = sizeof(State),
    .compute = compute,
    .picture = picture,
    .explain = explain,
    .hint = hint};
