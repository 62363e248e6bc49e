/* The Tree tab of the Board: the cells that several lines make of a polygon, and their BSP tree.
 *
 * Building the tree is not shown. What is stepped through is algorithms/visit.c, which numbers the
 * cells from back to front as seen from P. The picture has the cells, and the panel a diagram of
 * the tree. Both rely on this: the cells under any node are consecutive, in the tree's list and in
 * their numbers. */
#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/key.h"
#include "scene/window.h"

#include <string.h>

typedef struct {
    const Tree *tree; /* NULL, with no cells in `order`, if the shape is unusable or has no line */
    TreeOrder order;
    Trace trace;
    size_t numbered; /* how many cells have their numbers so far */

    /* The algorithm's variables at the current step. */
    const TreeNode *node, *near, *far;
    int side;
} Visit;

/* ---- Running the algorithm ---- */

static const TreeNode *child_of(const Tree *tree, const TreeNode *node, int sign) {
    return &tree->nodes[sign > 0 ? node->positive : node->negative];
}

/* The least number among the cells under a node. */
static size_t first_number(const Visit *visit, const TreeNode *node) {
    size_t least = SIZE_MAX;
    for (size_t cell = node->cell; cell < node->cell + node->cell_count; cell++)
        if (visit->order.numbers[cell] < least)
            least = visit->order.numbers[cell];
    return least;
}

static void read_variables(Visit *visit, Vector p) {
    const Tree *tree = visit->tree;
    const Step step = visit->trace.step;
    visit->node = &tree->nodes[step.value];
    if (!visit->node->is_cell) {
        visit->side = plane_side(&tree->lines[visit->node->line], p);
        visit->near = child_of(tree, visit->node, visit->side < 0 ? -1 : 1);
        visit->far = child_of(tree, visit->node, visit->side < 0 ? 1 : -1);
    }
    /* Every number below those of the node that comes next has been given out. */
    const size_t next = first_number(visit, step.kind == VISIT_GO_NEAR ? visit->near : visit->node);
    visit->numbered = step.kind == VISIT_NUMBER ? next : next - 1;
}

static Steps compute(void *state, const Display *display, Arena *arena) {
    Visit *visit = state;
    const Shape *shape = focused_shape(display);
    const size_t line_count = scene_line_count(&display->scene);
    const Vector p = probe_on_floor(display);
    *visit = (Visit){.trace = {.wanted = display->step}};
    if (flat_is_usable(shape) && line_count) {
        visit->tree = clip_facts(arena, shape, &display->scene, line_count, true).tree;
        visit->order =
            tree_visit(visit->tree, p, shape_can_be_stepped(shape) ? &visit->trace : NULL);
    }
    const Steps steps = steps_of(display, &LISTING_VISIT, &visit->trace, visit->trace.count);
    if (visit->tree && steps.is_stepping)
        read_variables(visit, p);
    else if (steps.is_complete)
        visit->numbered = visit->order.count;
    return steps;
}

/* ---- The picture ---- */

static void draw_cell(const Drawing *drawing, const TreeCell *cell, Paint paint) {
    outline_draw(drawing, outline_nearest(drawing->arena, cell->outline), cell->outline.count,
                 paint);
}

/* Fills the cells that the step is about, each in the colour of its side of the step's line. */
static void draw_sides(const Drawing *drawing, const Visit *visit) {
    const StepKind kind = visit->trace.step.kind;
    const size_t line = visit->node->line;
    const TreeNode *lit = kind == VISIT_GO_FAR    ? visit->far
                          : kind == VISIT_GO_NEAR ? visit->near
                                                  : visit->node;
    for (size_t i = 0; i < lit->cell_count; i++) {
        const TreeCell *cell = &visit->tree->cells[lit->cell + i];
        draw_cell(drawing, cell, (Paint){.fill = piece_fill(drawing->theme, cell->signs[line])});
    }
    board_stress_line(drawing, line);
}

static Phrase cell_letter(size_t cell) {
    return phrase_of("%c", (char)('a' + cell));
}

/* A cell keeps the letter that a lesson's page gave it, since the page's answer is in letters. */
static Phrase cell_label(const Drawing *drawing, size_t cell, size_t number) {
    const Page *page = display_page(drawing->display);
    bool has_letters =
        page && page->question.quantity && !strcmp(page->question.quantity->term.word, "order");
    for (size_t i = 0; page && i < page->layer_count; i++)
        has_letters |= !strcmp(page->layers[i].sketch->term.word, "cells");
    return has_letters ? phrase_of("%s: %zu", cell_letter(cell).text, number)
                       : phrase_of("%zu", number);
}

/* In the middle of the cell, as large as there is room for, or not at all. */
static void draw_label(const Drawing *drawing, Outline cell, Phrase text) {
    const hp_vec3 *points = outline_nearest(drawing->arena, cell);
    const size_t stride = 1 + cell.count / 16; /* a sample of the corners is enough */
    Point centre = {0, 0};
    double seen = 0, room = INFINITY;
    for (size_t i = 0; i < cell.count; i += stride)
        centre = point_between(centre, on_screen(drawing, points[i]), 1 / ++seen);
    for (size_t i = 0; i < cell.count; i += stride) {
        const Point next = on_screen(drawing, points[i + stride < cell.count ? i + stride : 0]);
        room = fmin(room, segment_distance(on_screen(drawing, points[i]), next, centre));
    }
    if (room < 7 || !box_contains(drawing->camera->box, centre))
        return;
    const double size = room >= 24 ? 22 : room >= 12 ? 15 : 11;
    const TextStyle style = {FONT_BOLD, size, drawing->theme->ink};
    const double width = canvas_text_width(drawing->canvas, style, text.text);
    /* P or a line's end may be in the very middle, so try round it too. */
    const Point tries[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const Point at = point_step(centre, tries[i], clamp(room - size / 2, 0, 30));
        const Box box = {at.x - width / 2, at.y - size / 2, width, size};
        if (mark_is_free(drawing->frame, box)) {
            canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, text.text);
            mark_take(drawing->frame, box);
            return;
        }
    }
}

/* Inside the polygon, the grid's numbers would be mistaken for the cells'. */
static void keep_grid_numbers_out(const Drawing *drawing) {
    Bounds bounds = {0};
    for (size_t i = 0; i < drawing->shape->count; i++)
        bounds_add(&bounds, drawing->shape->nearest[i]);
    const Point a = on_screen(drawing, bounds.low), b = on_screen(drawing, bounds.high);
    mark_take(drawing->frame, (Box){a.x, fmin(a.y, b.y), b.x - a.x, fabs(b.y - a.y)});
}

static void picture(const Drawing *drawing) {
    const Visit *visit = drawing->state;
    const TreeCell *cells = visit->tree ? visit->tree->cells : NULL;
    const size_t count = visit->order.count, *numbers = visit->order.numbers;
    Paint whole = focus_paint(drawing);
    if (cells && visit->numbered == count)
        whole.fill = color_faded(whole.fill, 0); /* the cells' own fills cover it */
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape, whole);
    /* A numbered cell is filled, more strongly the nearer it is to P. */
    for (size_t i = 0; cells && i < count; i++) {
        const double strength = 0.06 + 0.5 * (double)numbers[i] / (double)count;
        if (numbers[i] <= visit->numbered)
            draw_cell(drawing, &cells[i],
                      (Paint){.fill = color_faded(drawing->theme->shape, strength)});
    }
    board_draw_lines(drawing);

    const Paint picked_out = {.edge = drawing->theme->ink, .width = 3};
    if (cells && drawing->steps.is_complete)
        draw_cell(drawing, &cells[visit->order.cell], picked_out);
    else if (cells && drawing->steps.is_stepping && visit->node->is_cell)
        draw_cell(drawing, &cells[visit->node->cell], picked_out);
    else if (cells && drawing->steps.is_stepping)
        draw_sides(drawing, visit);

    triangles_draw_lit(drawing, false);
    board_draw_handles(drawing, true);
    for (size_t i = 0; cells && i < count; i++)
        if (numbers[i] <= visit->numbered)
            draw_label(drawing, cells[i].outline, cell_label(drawing, i, numbers[i]));
    /* Otherwise P's coordinates, or the letters for a question, would find no room. */
    if (!drawing->display->shows_coordinates && !question_is_open(drawing->display))
        keep_grid_numbers_out(drawing);
    board_finish(drawing);
}

static const char *hint(const Drawing *drawing) {
    if (drawing->setup->pinned)
        return "P is pinned: drag it, or press Space to free it.\tDrag a line to move it.";
    return "Move the pointer: P walks down the tree.\tDrag a line to move it.\t"
           "Drag anywhere else to add one.";
}

/* ---- The diagram of the tree ---- */

/* A path is lit from the root to P's cell, or while stepping to the current node. */
static const TreeNode *end_of_path(const Drawing *drawing) {
    const Visit *visit = drawing->state;
    const size_t last = visit->order.path[visit->order.path_length - 1];
    return drawing->steps.is_complete ? &visit->tree->nodes[last] : visit->node;
}

static bool is_on_path(const Drawing *drawing, const TreeNode *node) {
    const TreeNode *end = end_of_path(drawing);
    return node->cell <= end->cell && end->cell + end->cell_count <= node->cell + node->cell_count;
}

/* A line is round, and a cell is square. So is a folded node, which stands for all its cells. */
static void draw_node(const Drawing *drawing, const TreeNode *node, Point at, double height,
                      bool is_folded) {
    const Visit *visit = drawing->state;
    const Theme *theme = drawing->theme;
    const size_t number = first_number(visit, node);
    Phrase label = {"?"};
    if (!node->is_cell)
        label = is_folded ? phrase_of("%zu cells", node->cell_count)
                          : line_name(drawing->scene, node->line);
    else if (number <= visit->numbered)
        label = phrase_of("%zu", number);
    const bool is_lit = is_on_path(drawing, node);
    const TextStyle style = {FONT_BOLD, height < 26 ? 12 : 14,
                             is_lit ? theme->background : theme->ink};
    const double width = fmax(34, canvas_text_width(drawing->canvas, style, label.text) + 12);
    canvas_box(drawing->canvas, (Box){at.x - width / 2, at.y - height / 2, width, height},
               is_folded || node->is_cell ? 4 : height / 2, is_lit ? theme->ink : theme->axis);
    canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, label.text);
}

/* From the middle of the widest line's node to just past its side. */
static double node_reach(const Drawing *drawing) {
    double widest = 34;
    for (size_t k = 0; k < scene_line_count(drawing->scene); k++)
        widest =
            fmax(widest, 12 + canvas_text_width(drawing->canvas, (TextStyle){FONT_BOLD, 14, {0}},
                                                line_name(drawing->scene, k).text));
    return widest / 2 + 10;
}

static void draw_branch(const Drawing *drawing, Point from, Point to, int sign, bool is_lit) {
    canvas_line(drawing->canvas, from, to, is_lit ? 4 : 1.25,
                color_faded(theme_sign(drawing->theme, sign), is_lit ? 1 : 0.6));
}

/* The cells are evenly spread, and each line stands midway over its two children. Children come
 * after their parent, so going backwards places them first. */
static void draw_whole_tree(const Drawing *drawing, const Tree *tree, Box box, double level,
                            const double *depths) {
    Point places[TREE_NODE_LIMIT] = {{0, 0}};
    for (size_t i = tree->node_count; i-- > 0;) {
        const TreeNode *node = &tree->nodes[i];
        places[i].y = box.y + level * depths[i];
        if (node->is_cell) {
            places[i].x = box.x + box.width * ((double)node->cell + 0.5) / (double)tree->cell_count;
            continue;
        }
        places[i].x = (places[node->positive].x + places[node->negative].x) / 2;
        for (int sign = -1; sign <= 1; sign += 2) {
            const TreeNode *child = child_of(tree, node, sign);
            const Point below = places[child - tree->nodes];
            draw_branch(drawing, places[i], below, sign, is_on_path(drawing, child));
            mark_badge(drawing->frame, point_between(places[i], below, 0.5), 7, sign);
        }
    }
    for (size_t i = 0; i < tree->node_count; i++)
        draw_node(drawing, &tree->nodes[i], places[i], level < 56 ? 24 : 30, false);
}

/* The side of a node's line that the path takes. */
static int turn_at(const Drawing *drawing, const Tree *tree, const TreeNode *node) {
    return is_on_path(drawing, child_of(tree, node, 1)) ? 1 : -1;
}

/* For a tree that is too wide: the path runs down the middle, and the rest is folded beside it. */
static void draw_path_alone(const Drawing *drawing, const Tree *tree, Box box, double level) {
    Point at = {box_centre(box).x, box.y};
    const TreeNode *node = tree->nodes;
    while (node != end_of_path(drawing)) {
        const int sign = turn_at(drawing, tree, node);
        const Point aside = {at.x + sign * fmin(110, box.width / 2 - 34), at.y + level / 2};
        draw_branch(drawing, at, (Point){at.x, at.y + level}, sign, true);
        draw_branch(drawing, at, aside, -sign, false);
        mark_badge(drawing->frame, (Point){at.x - sign * node_reach(drawing), at.y}, 7, sign);
        mark_badge(drawing->frame, point_between(at, aside, 0.5), 7, -sign);
        draw_node(drawing, child_of(tree, node, -sign), aside, 22, true);
        draw_node(drawing, node, at, 22, false);
        node = child_of(tree, node, sign);
        at.y += level;
    }
    draw_node(drawing, node, at, 22, false);
}

static void paint_diagram(const void *context, Column *column) {
    const Drawing *drawing = context;
    const double cell_width = fmax(42, node_reach(drawing)), margin = 22, usual_height = 220;
    const Visit *visit = drawing->state;
    const Tree *tree = visit->tree;
    /* The height goes by the deepest cell and not by P's, so that what follows stands still. */
    double depths[TREE_NODE_LIMIT] = {0}, deepest = 0;
    for (size_t i = 0; i < tree->node_count; i++) {
        deepest = fmax(deepest, depths[i]);
        if (!tree->nodes[i].is_cell)
            depths[tree->nodes[i].positive] = depths[tree->nodes[i].negative] = depths[i] + 1;
    }
    const bool fits = (double)tree->cell_count * cell_width <= column->width - 12;
    const double level = clamp(usual_height / fmax(deepest, 1), fits ? 42 : 28,
                               drawing->steps.is_stepping ? 42 : 72);
    const Card card = card_begin(column, drawing->theme->card);
    const Box box = {column->x + 6, column->y + margin, column->width - 12, level * deepest};
    if (fits)
        draw_whole_tree(drawing, tree, box, level, depths);
    else
        draw_path_alone(drawing, tree, box, level);
    card_end(column, card, box_bottom(box) + margin);
}

/* For someone who cannot see it, the diagram is described by its lit path, turn by turn. */
static void add_diagram(const Drawing *drawing, Blocks *out) {
    const Visit *visit = drawing->state;
    const Tree *tree = visit->tree;
    const TreeNode *node = tree->nodes;
    Buffer words = {0};
    if (node->is_cell)
        buffer_add(&words, "The tree is a single cell.");
    else
        buffer_format(&words,
                      drawing->steps.is_complete
                          ? "A tree of lines, with %zu cells as its leaves. P's path starts at %s."
                          : "A tree of lines, with %zu cells as its leaves. The path to this step "
                            "starts at %s.",
                      tree->cell_count, line_object(drawing->scene, node->line).text);
    while (node != end_of_path(drawing)) {
        const int sign = turn_at(drawing, tree, node);
        buffer_format(&words,
                      sign > 0 ? " At %s it takes the positive side."
                               : " At %s it takes the negative side.",
                      line_object(drawing->scene, node->line).text);
        node = child_of(tree, node, sign);
    }
    if (!node->is_cell)
        buffer_format(&words, " It ends at %s.", line_object(drawing->scene, node->line).text);
    else if (first_number(visit, node) > visit->numbered)
        buffer_add(&words, " The cell has no number yet.");
    else if (node != tree->nodes)
        buffer_format(&words, " It ends in cell %zu.", first_number(visit, node));
    blocks_add(out, (Block){BLOCK_DIAGRAM, "tree", words.bytes, .paint = paint_diagram,
                            .context = drawing});
    buffer_free(&words);
}

/* ---- The panel, with the answer ---- */

static const char BACK_TO_FRONT[] =
    "At each line, take the side without P first. Seen from P, no cell can then hide a later one, "
    "so they can be painted in the order of their numbers.";

/* Returns the headline, and adds the sentences that go under it to `reason`. */
static Phrase outcome(const Drawing *drawing, Buffer *reason) {
    const Visit *visit = drawing->state;
    const Vector p = probe_on_floor(drawing->display);
    const size_t cells = visit->order.count, questions = visit->order.path_length - 1;
    const bool is_outside =
        polygon_inside(drawing->shape->points, drawing->shape->count, p, NULL).place == HP_OUTSIDE;
    if (questions == 0)
        buffer_add(reason, "No line splits the polygon, so it is the only cell.");
    else if (is_outside)
        buffer_format(reason, "Its signs lead to cell %zu, which is painted last.", cells);
    else if (questions == 1)
        buffer_format(reason, "1 question finds it among %zu cells.", cells);
    else
        buffer_format(reason, "%zu questions find it among %zu cells.", questions, cells);
    for (size_t i = 0; i < questions; i++) {
        const size_t line = visit->tree->nodes[visit->order.path[i]].line;
        if (plane_side(&visit->tree->lines[line], p) == 0) {
            buffer_format(reason, " P is on %s, which counts as +.",
                          line_object(drawing->scene, line).text);
            break;
        }
    }
    return is_outside ? phrase_of("%s is outside the polygon", flat_probe_name(drawing))
                      : phrase_of("%s is in cell %zu", flat_probe_name(drawing), cells);
}

static void explain(const Drawing *drawing, Blocks *out) {
    if (flat_explain_unusable(drawing, out) || lines_explain_none(drawing, out))
        return;
    if (scene_has_plane(drawing->scene)) {
        add_headline(out, "The scene has a plane",
                     "This tab works in 2D, with lines. Cut, Walk and Clip use planes too.");
        return;
    }
    Buffer reason = {0};
    const Phrase title = outcome(drawing, &reason);
    add_answer(drawing, out, 0, title.text, reason.bytes, 2);
    buffer_free(&reason);
    if (drawing->steps.is_complete)
        add_diagram(drawing, out);
    add_heading(out, "BACK TO FRONT");
    add_sentence(out, "%s", BACK_TO_FRONT);
    lines_list(drawing, out);
}

static size_t buttons(const Drawing *drawing, Button *out) {
    const Visit *visit = drawing->state;
    out[0] = ADD_LINE_BUTTON;
    out[0].disabled = scene_line_count(drawing->scene) == HALF_SPACE_LIMIT;
    out[1] = (Button){"Keep cells",
                      {.command = "keep-cut"},
                      .disabled = visit->order.count < 2,
                      .hint = "Make the cells polygons of their own.\tEnter does the same."};
    return 2;
}

/* ---- The panel, at a step ---- */

/* What is shown beside a line of the listing that has run. */
static LineValue line_value(const Drawing *drawing, const Step *step) {
    const Visit *visit = drawing->state;
    const TreeNode *node = visit->node;
    const LineValue positive = {{"+ side"}, 1}, negative = {{"- side"}, -1};
    /* After a recursive call, some lines last ran for another node. */
    if (step->value != visit->trace.step.value)
        return (LineValue){0};
    switch (step->kind) {
    case VISIT_NODE:
        return (LineValue){
            node->is_cell ? phrase_of("a cell") : line_name(drawing->scene, node->line), 0};
    case VISIT_IS_CELL: return value_of_truth(node->is_cell);
    case VISIT_NUMBER: return (LineValue){phrase_of("%zu", visit->numbered), 0};
    case VISIT_SIDE: return value_of_sign(visit->side);
    case VISIT_NEAR: return visit->side < 0 ? negative : positive;
    case VISIT_FAR: return visit->side < 0 ? positive : negative;
    default: return (LineValue){0};
    }
}

/* The steps that test P against a line, and then visit its two sides. */
static void narrate_line(const Drawing *drawing, const Visit *visit, Narration *out) {
    const HalfSpace *line = &drawing->scene->half_spaces[visit->node->line];
    const Phrase name = line_object(drawing->scene, visit->node->line);
    const StepKind kind = visit->trace.step.kind;
    out->title = phrase_of(kind == VISIT_GO_FAR    ? "First the far side of %s"
                           : kind == VISIT_GO_NEAR ? "Then P's side of %s"
                           : visit->side > 0       ? "P is on the positive side of %s"
                           : visit->side < 0       ? "P is on the negative side of %s"
                                                   : "P is on %s",
                           name.text);
    out->workings[0] =
        working_cross("QR", line->q, line->r, probe_on_floor(drawing->display), NULL);
    buffer_add(&out->remark, line_ends_remark(drawing->scene, visit->node->line).text);
    if (visit->side == 0)
        buffer_add(&out->remark, " A sign of 0 counts as +.");
}

static void narrate(const Drawing *drawing, Narration *out) {
    const Visit *visit = drawing->state;
    const StepKind kind = visit->trace.step.kind;
    const TreeNode *node = visit->node;
    values_fill(drawing, out, line_value);
    add_diagram(drawing, &out->after);
    out->progress = phrase_of("%zu of %zu numbered", visit->numbered, visit->order.count);
    if (drawing->steps.is_complete) {
        out->title = outcome(drawing, &out->remark);
    } else if (node->is_cell) {
        out->title = kind == VISIT_NUMBER ? phrase_of("It gets the number %zu", visit->numbered)
                                          : phrase_of("This is one cell");
        buffer_add(&out->remark, "All that it could hide from P has a number already.");
    } else if (kind == VISIT_IS_CELL) {
        out->title = phrase_of("%s splits these %zu cells",
                               line_subject(drawing->scene, node->line).text, node->cell_count);
        buffer_add(&out->remark, BACK_TO_FRONT);
    } else {
        narrate_line(drawing, visit, out);
    }
}

/* ---- Words for lessons ---- */

/* A page can say `predict path`, `predict order` and `draw cells`. It calls the cells a, b, c and
 * so on, since their numbers would give the order away. */

static const char *lacks_tree(const Scene *scene, const double *values) {
    /* Four lines make up to 11 cells, and a question has no room for more labels. */
    if (scene_line_count(scene) > 4)
        return "at most 4 lines";
    return scene->probe ? lacks_flat_cut(scene, values) : "a probe";
}

static const Tree *tree_of(Arena *arena, const Scene *scene) {
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    return clip_facts(arena, polygon, scene, scene_line_count(scene), true).tree;
}

static void ask_path(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const Tree *tree = tree_of(key->arena, scene);
    const TreeOrder order = tree_visit(tree, scene_probe(scene), NULL);
    const int *signs = tree->cells[order.cell].signs;
    Value every = {0}; /* for each line, the label of P's side */
    key->form = FORM_SEQUENCE;
    key->hint =
        (Phrase){"Start with L1. After that, ask only the lines that cut the piece that P is in."};
    for (size_t line = 0; line < tree->line_count; line++) {
        value_add(&every, key->label_count + (signs[line] < 0));
        key->labels[key->label_count++] = phrase_of("L%zu+", line + 1);
        key->labels[key->label_count++] = phrase_of("L%zu-", line + 1);
    }
    for (size_t i = 0; i + 1 < order.path_length; i++)
        value_add(&key->right, value_place(&every, tree->nodes[order.path[i]].line));
    key_slip(key, every, "asks every line",
             "A line that misses P's piece need not be asked. That is what the tree saves.");
}

static void ask_order(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const TreeOrder order = tree_visit(tree_of(key->arena, scene), scene_probe(scene), NULL);
    Value backwards = {.count = order.count};
    key->form = FORM_SEQUENCE;
    key->right.count = order.count;
    key->hint = (Phrase){"Take all of the far side of L1 first. Within each side, take the far "
                         "side of its own line first."};
    for (size_t cell = 0; cell < order.count; cell++) {
        key->labels[key->label_count++] = cell_letter(cell);
        key->right.items[order.numbers[cell] - 1] = number_whole((int32_t)cell);
        backwards.items[order.count - order.numbers[cell]] = number_whole((int32_t)cell);
    }
    key_slip(key, backwards, "goes from front to back",
             "Near paint must cover far paint, so P's own cell comes last.");
}

static void label_cells(const Drawing *drawing, const double *values) {
    (void)values;
    const Tree *tree = tree_of(drawing->arena, drawing->scene);
    for (size_t cell = 0; cell < tree->cell_count; cell++) {
        const Outline outline = tree->cells[cell].outline;
        sketch_label_within(drawing, outline_nearest(drawing->arena, outline), outline.count,
                            drawing->theme->ink, cell_letter(cell).text);
    }
}

static const Quantity QUANTITIES[] = {{{.word = "path"}, lacks_tree, ask_path},
                                      {{.word = "order"}, lacks_tree, ask_order},
                                      {.lacks = NULL}};

static const Sketch SKETCHES[] = {{{.word = "cells"}, lacks_tree, .label = label_cells},
                                  {.lacks = NULL}};

/* ---- The exhibit ---- */

const Exhibit TREE_EXHIBIT = {.view = &BOARD,
                              .can_explain = explains_any_shape,
                              .uses_probe = true,
                              .uses_lines = true,
                              .uses_all_lines = true,
                              .topics = (const Topic[]){{"tree", "Tree"}, {NULL, NULL}},
                              .quantities = QUANTITIES,
                              .sketches = SKETCHES,
                              .state_size = sizeof(Visit),
                              .compute = compute,
                              .picture = picture,
                              .explain = explain,
                              .narrate = narrate,
                              .buttons = buttons,
                              .hint = hint,
                              .keep = scene_keep_cells};
