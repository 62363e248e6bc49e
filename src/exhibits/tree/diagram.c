/* Draws the tree in the panel: whole if its cells fit side by side, and otherwise P's path alone.
 */
#include "exhibits/tree/diagram.h"

#include "exhibits/tree/results.h"
#include "ui/marks.h"

static const double CELL_ROOM = 42, MARGIN = 22, HEIGHT = 220;

static const TreeNode *node_at(const Drawing *drawing, size_t node) {
    return &tree_results(drawing)->tree->nodes[node];
}

/* The node that the step is at, or else P's cell. */
static size_t end_of_path(const Drawing *drawing) {
    const TreeOrder *order = &tree_results(drawing)->order;
    return drawing->steps.is_complete ? order->path[order->path_length - 1]
                                      : tree_results(drawing)->node;
}

static bool is_on_path(const Drawing *drawing, size_t node) {
    const TreeNode *above = node_at(drawing, node), *end = node_at(drawing, end_of_path(drawing));
    return above->cell <= end->cell &&
           end->cell + end->cell_count <= above->cell + above->cell_count;
}

static Phrase label_of(const Drawing *drawing, size_t node, bool is_folded) {
    const size_t least = tree_least_number(tree_results(drawing), node),
                 count = node_at(drawing, node)->cell_count;
    if (count == 1)
        return least <= tree_results(drawing)->numbered ? phrase_of("%zu", least) : phrase_of("?");
    return is_folded ? phrase_of("%zu cells", count)
                     : phrase_of("L%zu", node_at(drawing, node)->line + 1);
}

/* A line is round, and cells are square. */
static void draw_node(const Drawing *drawing, size_t node, Point at, double height,
                      bool is_folded) {
    const Theme *theme = drawing->theme;
    const bool is_lit = is_on_path(drawing, node);
    const Phrase label = label_of(drawing, node, is_folded);
    const TextStyle style = {FONT_BOLD, height < 26 ? 12 : 14,
                             is_lit ? theme->background : theme->ink};
    const double width = fmax(34, canvas_text_width(drawing->canvas, style, label.text) + 12);
    canvas_box(drawing->canvas, (Box){at.x - width / 2, at.y - height / 2, width, height},
               is_folded || node_at(drawing, node)->is_cell ? 4 : height / 2,
               is_lit ? theme->ink : theme->axis);
    canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, label.text);
}

static void draw_branch(const Drawing *drawing, Point from, Point to, int sign, bool is_lit) {
    canvas_line(drawing->canvas, from, to, is_lit ? 4 : 1.25,
                color_faded(theme_sign(drawing->theme, sign), is_lit ? 1 : 0.6));
}

static size_t child_of(const TreeNode *node, int sign) {
    return sign > 0 ? node->positive : node->negative;
}

/* Returns the greatest. A parent comes before its children. */
static size_t find_depths(const Tree *tree, size_t depths[TREE_NODE_LIMIT]) {
    size_t deepest = depths[0] = 0;
    for (size_t i = 0; i < tree->node_count; i++)
        if (tree->nodes[i].is_cell)
            deepest = depths[i] > deepest ? depths[i] : deepest;
        else
            depths[tree->nodes[i].positive] = depths[tree->nodes[i].negative] = depths[i] + 1;
    return deepest;
}

/* The cells are evenly spread, and each line stands midway over its two children. */
static void draw_whole(const Drawing *drawing, Box box, double level, const size_t *depths) {
    const Tree *tree = tree_results(drawing)->tree;
    Point places[TREE_NODE_LIMIT] = {{0, 0}};
    for (size_t i = tree->node_count; i-- > 0;) {
        const TreeNode *node = &tree->nodes[i];
        places[i] =
            (Point){node->is_cell
                        ? box.x + box.width * ((double)node->cell + 0.5) / (double)tree->cell_count
                        : (places[node->positive].x + places[node->negative].x) / 2,
                    box.y + level * (double)depths[i]};
        for (int sign = -1; sign <= 1 && !node->is_cell; sign += 2) {
            const size_t child = child_of(node, sign);
            draw_branch(drawing, places[i], places[child], sign, is_on_path(drawing, child));
            mark_badge(drawing->frame, point_between(places[i], places[child], 0.5), 7, sign);
        }
    }
    for (size_t i = 0; i < tree->node_count; i++)
        draw_node(drawing, i, places[i], level < 56 ? 24 : 30, false);
}

/* The path runs down the middle, and what it passes by stands to its + or − side. */
static void draw_path(const Drawing *drawing, Box box, double level) {
    Point at = {box_centre(box).x, box.y};
    size_t index = 0;
    while (index != end_of_path(drawing)) {
        const TreeNode *node = node_at(drawing, index);
        const int sign = is_on_path(drawing, node->positive) ? 1 : -1;
        const Point aside = {at.x + sign * fmin(110, box.width / 2 - 34), at.y + level / 2};
        draw_branch(drawing, at, (Point){at.x, at.y + level}, sign, true);
        draw_branch(drawing, at, aside, -sign, false);
        mark_badge(drawing->frame, (Point){at.x - sign * 27, at.y}, 7, sign);
        mark_badge(drawing->frame, point_between(at, aside, 0.5), 7, -sign);
        draw_node(drawing, child_of(node, -sign), aside, 22, true);
        draw_node(drawing, index, at, 22, false);
        index = child_of(node, sign);
        at.y += level;
    }
    draw_node(drawing, index, at, 22, false);
}

static void paint(const void *context, Column *column) {
    const Drawing *drawing = context;
    const Tree *tree = tree_results(drawing)->tree;
    size_t depths[TREE_NODE_LIMIT] = {0};
    /* By the deepest cell and not by P's, so that what follows stands still. */
    const double depth = (double)find_depths(tree, depths);
    const bool fits = (double)tree->cell_count * CELL_ROOM <= column->width - 12;
    const double level =
        clamp(HEIGHT / fmax(depth, 1), fits ? 42 : 28, drawing->steps.is_stepping ? 42 : 72);
    const Card card = card_begin(column, drawing->theme->card);
    const Box box = {column->x + 6, column->y + MARGIN, column->width - 12, level * depth};
    if (fits)
        draw_whole(drawing, box, level, depths);
    else
        draw_path(drawing, box, level);
    card_end(column, card, box_bottom(box) + MARGIN);
}

void tree_diagram(const Drawing *drawing, Blocks *out) {
    const Phrase description =
        phrase_of("A tree of lines, with %zu cells as its leaves. P's path through it is lit.",
                  tree_results(drawing)->tree->cell_count);
    blocks_add(
        out, (Block){BLOCK_DIAGRAM, "tree", description.text, .paint = paint, .context = drawing});
}
