/* A convex polygon clipped by several lines. The piece is kept as the borders that go round it. To
 * cut it, keep the borders that have an end on the positive side, and add the line. No point is
 * computed until the last, so each is rounded only once. */
#include "library/exact/corner.h"

/* Edges that no line meets may be left out. Between two edges of an outline, all the polygon's
 * vertices are then on the same sides, and the last of them stands for the rest. */
typedef struct {
    void *borders; /* each is a size_t, but the room was declared as points */
    size_t count;
} Outline;

enum { SHORT_OUTLINE = 16, BLOCK = 128 };

HP_INLINE size_t border_at(Outline outline, size_t i) {
    size_t border = 0;
    memcpy(&border, (const char *)outline.borders + i * sizeof border, sizeof border);
    return border;
}

HP_INLINE void add_border(Outline *outline, size_t border) {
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

static void add_met_edges(Outline *outline, size_t room, const hp_figure *figure) {
    for (size_t first = 0; first < figure->count; first += BLOCK) {
        const size_t end = figure->count - first > BLOCK ? first + BLOCK : figure->count;
        bool met[BLOCK] = {false};
        mark_met_edges(met, figure, first, end);
        for (size_t i = first; i < end; i++)
            if (met[i - first] && outline->count < room)
                add_border(outline, i);
    }
}

/* The whole polygon, or nothing if it has no area. Only a short one keeps all its edges. A longer
 * one keeps at most four for each line if it is convex, and otherwise what fits the room. */
static void start_outline(Outline *outline, size_t room, const hp_figure *figure) {
    outline->count = 0;
    const size_t first = first_edge(figure);
    if (first == figure->count)
        return;
    if (figure->count > SHORT_OUTLINE)
        add_met_edges(outline, room, figure);
    else
        for (size_t edge = first; edge < figure->count; edge++)
            if (hp_figure_has_border(figure, edge))
                add_border(outline, edge);
    if (outline->count == 0)
        add_border(outline, first);
}

/* ---- Cutting ---- */

/* How a line passes an outline: the places of the borders that enter and leave its positive side.
 */
typedef struct {
    bool has_positive, has_negative;
    size_t enters, leaves;
} Survey;

static Survey survey_line(Outline outline, const hp_figure *figure, const hp_line *line) {
    Survey survey = {0};
    hp_corner corner = {border_at(outline, outline.count - 1), border_at(outline, 0)};
    const int first = hp_corner_side(figure, corner, line);
    int from = first;
    for (size_t i = 0; i < outline.count; i++) {
        corner = (hp_corner){corner.leaving, border_at(outline, next(i, outline.count))};
        const int to = i + 1 < outline.count ? hp_corner_side(figure, corner, line) : first;
        survey.has_positive |= to > 0;
        survey.has_negative |= to < 0;
        survey.enters = to > 0 && from <= 0 ? i : survey.enters;
        survey.leaves = to <= 0 && from > 0 ? i : survey.leaves;
        from = to;
    }
    return survey;
}

/* For a line that has corners on both sides. The piece has at most one border more. */
static Outline cut_outline(void *room, Outline whole, Survey survey, size_t line_border) {
    Outline kept = {room, 0};
    for (size_t i = survey.enters; i != survey.leaves; i = next(i, whole.count))
        add_border(&kept, border_at(whole, i));
    add_border(&kept, border_at(whole, survey.leaves));
    add_border(&kept, line_border);
    return kept;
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

/* Returns the count. The outline may lie at the very end of the room for the points. */
static size_t round_outline(Outline outline, const hp_figure *figure, hp_vec2 *points,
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

/* ---- Clipping ---- */

/* Until the points are written, their buffer holds the outline and a spare one. */
_Static_assert(sizeof(hp_vec2) >= 2 * sizeof(size_t), "a point has room for two borders");

hp_status hp_polygon2_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines,
                           size_t line_count, hp_vec2 *clipped, hp_corner *corners, size_t capacity,
                           size_t *clipped_count) {
    if (capacity < count || capacity - count < line_count || !clipped)
        return HP_ERROR_BUFFER_TOO_SMALL;
    const hp_figure figure = {vertices, count, lines, line_count};
    const hp_status status = hp_figure_status(&figure);
    if (status != HP_OK)
        return status;

    const size_t room = count + line_count;
    Outline outline = {clipped, 0};
    void *spare = (char *)clipped + room * sizeof(size_t);
    start_outline(&outline, count, &figure);
    for (size_t k = 0; k < line_count && outline.count > 0; k++) {
        const Survey survey = survey_line(outline, &figure, &lines[k]);
        if (!survey.has_positive) {
            outline.count = 0;
        } else if (survey.has_negative) {
            const Outline whole = outline;
            outline = cut_outline(spare, whole, survey, count + k);
            spare = whole.borders;
        }
    }
    /* At the far end, each border is read before the points can reach it. */
    const size_t size = outline.count * sizeof(size_t);
    outline.borders = memmove((char *)(clipped + room) - size, outline.borders, size);
    *clipped_count = round_outline(outline, &figure, clipped, corners);
    return HP_OK;
}
