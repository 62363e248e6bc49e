#include "library/fast/outline.h"

enum { BLOCK = 128 };

HP_INLINE size_t border_at(hp_outline outline, size_t i) {
    size_t border = 0;
    memcpy(&border, (const char *)outline.borders + i * sizeof border, sizeof border);
    return border;
}

HP_INLINE void add_border(hp_outline *outline, size_t border) {
    memcpy((char *)outline->borders + outline->count++ * sizeof border, &border, sizeof border);
}

HP_INLINE size_t next(size_t i, size_t count) {
    return i + 1 < count ? i + 1 : 0;
}

/* ---- Starting ---- */

/* An edge with a vertex off its line, or the count if there is no area. */
static size_t first_edge(const hp_figure *figure) {
    size_t edge = 0;
    while (edge < figure->count && !hp_figure_has_border(figure, edge))
        edge++;
    for (size_t i = edge + 2; i < figure->count; i++)
        if (hp_turn(figure->vertices[edge], figure->vertices[edge + 1], figure->vertices[i]) != 0)
            return edge;
    return figure->count;
}

/* Of the corners of a box, two opposite ones are the highest and the lowest over a line. */
static bool misses_box(hp_line line, hp_vec2 low, hp_vec2 high) {
    const bool rises = (line.r.x > line.q.x) == (line.r.y > line.q.y);
    const hp_vec2 a = {low.x, rises ? high.y : low.y}, b = {high.x, rises ? low.y : high.y};
    return hp_turn(line.q, line.r, a) * hp_turn(line.q, line.r, b) > 0;
}

/* Marks the edges from `first` to before `end` whose two ends differ in their side of some line.
 * Most lines pass far from so few edges, and one look at their box shows it. */
static void mark_met_edges(bool *met, const hp_figure *figure, size_t first, size_t end) {
    const hp_vec2 *v = figure->vertices;
    hp_vec2 low = v[end % figure->count], high = low;
    for (size_t i = first; i < end; i++) {
        low = (hp_vec2){low.x < v[i].x ? low.x : v[i].x, low.y < v[i].y ? low.y : v[i].y};
        high = (hp_vec2){high.x > v[i].x ? high.x : v[i].x, high.y > v[i].y ? high.y : v[i].y};
    }
    for (size_t k = 0; k < figure->line_count; k++) {
        const hp_line line = figure->lines[k];
        if (misses_box(line, low, high))
            continue;
        int from = hp_turn(line.q, line.r, v[first]);
        for (size_t i = first; i < end; i++) {
            const int to = hp_turn(line.q, line.r, v[next(i, figure->count)]);
            met[i - first] |= to != from;
            from = to;
        }
    }
}

static void add_met_edges(hp_outline *outline, size_t room, const hp_figure *figure) {
    for (size_t first = 0; first < figure->count; first += BLOCK) {
        const size_t end = figure->count - first > BLOCK ? first + BLOCK : figure->count;
        bool met[BLOCK] = {false};
        mark_met_edges(met, figure, first, end);
        for (size_t i = first; i < end; i++)
            if (met[i - first] && outline->count < room)
                add_border(outline, i);
    }
}

void hp_outline_start(hp_outline *outline, size_t room, const hp_figure *figure) {
    outline->count = 0;
    const size_t first = first_edge(figure);
    if (first == figure->count)
        return;
    if (figure->count > HP_SHORT_OUTLINE)
        add_met_edges(outline, room, figure);
    else
        for (size_t edge = first; edge < figure->count; edge++)
            if (hp_figure_has_border(figure, edge))
                add_border(outline, edge);
    if (outline->count == 0)
        add_border(outline, first);
}

/* ---- Cutting ---- */

void hp_outline_survey(hp_survey *survey, hp_outline outline, const hp_figure *figure,
                       size_t line) {
    const hp_line *cutter = &figure->lines[line];
    *survey = (hp_survey){.border = figure->count + line};
    hp_corner corner = {border_at(outline, outline.count - 1), border_at(outline, 0)};
    const int first = 1 + hp_corner_side(figure, corner, cutter);
    int from = first;
    for (size_t i = 0; i < outline.count; i++) {
        corner = (hp_corner){corner.leaving, border_at(outline, next(i, outline.count))};
        const int to = i + 1 < outline.count ? 1 + hp_corner_side(figure, corner, cutter) : first;
        survey->seen[to] = true;
        if (to != from)
            survey->enters[to] = survey->leaves[from] = i;
        from = to;
    }
}

void hp_outline_cut(hp_outline *piece, hp_outline whole, const hp_survey *survey, int side) {
    hp_outline kept = {piece->borders, 0};
    size_t i = survey->enters[1 + side];
    for (; i != survey->leaves[1 + side]; i = next(i, whole.count))
        add_border(&kept, border_at(whole, i));
    add_border(&kept, border_at(whole, i));
    add_border(&kept, survey->border);
    *piece = kept;
}

/* ---- Rounding ---- */

typedef struct {
    hp_vec2 *points;
    hp_corner *corners; /* or NULL */
    size_t count;
} Result;

HP_INLINE bool same(hp_vec2 a, hp_vec2 b) {
    return hp_same3(hp_lift(a), hp_lift(b));
}

/* Of corners in a row that round to one point, the first stays. */
HP_INLINE void add_corner(Result *result, const hp_figure *figure, hp_corner corner) {
    const hp_vec2 point = hp_corner_point(figure, corner);
    if (result->count > 0 && same(point, result->points[result->count - 1]))
        return;
    if (result->corners)
        result->corners[result->count] = corner;
    result->points[result->count++] = point;
}

/* Rounding can bring the two sides of a sliver to one point. What follows it breaks the tie. */
static size_t least(const hp_vec2 *points, size_t count) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        if (points[i].x > points[best].x)
            continue;
        const int order = hp_order2(points[i], points[best]);
        if (order < 0 || (order == 0 && hp_order2(points[next(i, count)], points[best + 1]) < 0))
            best = i;
    }
    return best;
}

static void reverse(Result result, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        const hp_vec2 point = result.points[first];
        result.points[first] = result.points[end - 1];
        result.points[end - 1] = point;
        if (result.corners) {
            const hp_corner corner = result.corners[first];
            result.corners[first] = result.corners[end - 1];
            result.corners[end - 1] = corner;
        }
    }
}

size_t hp_outline_round(hp_outline outline, const hp_figure *figure, hp_vec2 *points,
                        hp_corner *corners) {
    if (outline.count == 0)
        return 0;
    Result result = {points, corners, 0};
    size_t arriving = border_at(outline, outline.count - 1);
    for (size_t i = 0; i < outline.count; i++) {
        const size_t leaving = border_at(outline, i);
        /* The edges that were left out come back here. */
        if (hp_corner_is_vertex(figure, (hp_corner){arriving, leaving}))
            for (size_t edge = next(arriving, figure->count); edge != leaving;
                 edge = next(edge, figure->count))
                if (hp_figure_has_border(figure, edge)) {
                    add_corner(&result, figure, (hp_corner){arriving, edge});
                    arriving = edge;
                }
        add_corner(&result, figure, (hp_corner){arriving, leaving});
        arriving = leaving;
    }
    if (result.count > 1 && same(points[0], points[result.count - 1])) {
        result.count--;
        if (corners)
            corners[0] = corners[result.count];
    }
    const size_t start = least(points, result.count);
    reverse(result, 0, start);
    reverse(result, start, result.count);
    reverse(result, 0, result.count);
    return result.count;
}
