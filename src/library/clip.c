/* A convex polygon clipped by several lines.
 *
 * A border is an edge of the polygon or one of the lines, and the piece is kept as the borders that
 * go round it. To cut it, keep the borders that have an end on the positive side, and add the line.
 * A corner is known by the two borders that meet there, so its side of a line is worked out from
 * the input's own numbers. No point is computed until the end, so each is rounded only once. */
#include "library/exact/heights.h"
#include "library/exact/side.h"

/* What the borders of an hp_corner refer to. Which way a line faces does not move a corner. */
typedef struct {
    const hp_vec2 *vertices;
    size_t count;
    const hp_line *lines;
    size_t line_count;
} Input;

static hp_status input_status(const Input *input) {
    hp_status status = hp_ring_status((hp_ring){input->vertices, input->count, 2});
    for (size_t k = 0; k < input->line_count && status == HP_OK; k++) {
        const hp_vec2 ends[2] = {input->lines[k].q, input->lines[k].r};
        status = hp_ring_status((hp_ring){ends, 2, 2});
        if (status == HP_OK && hp_order2(ends[0], ends[1]) == 0)
            status = HP_ERROR_ZERO_NORMAL;
    }
    return status;
}

HP_INLINE hp_line border_line(const Input *input, size_t border) {
    if (border >= input->count)
        return input->lines[border - input->count];
    const size_t next = border + 1 < input->count ? border + 1 : 0;
    return (hp_line){input->vertices[border], input->vertices[next]};
}

/* A repeated vertex makes an edge that is no border. */
HP_INLINE bool is_border(const Input *input, size_t border) {
    const hp_line line = border_line(input, border);
    return !hp_same3(hp_lift(line.q), hp_lift(line.r));
}

HP_INLINE bool is_vertex(const Input *input, hp_corner corner) {
    return corner.arriving < input->count && corner.leaving < input->count;
}

/* ---- Corners ---- */

/* Let h0 and h1 be the heights of one border's points q and r over the other border. The two meet
 * at (h0 r - h1 q) / (h0 - h1), and a third line's heights at q and r blend in the same way. */
typedef struct {
    hp_big h0, h1, drop; /* with signs such that the drop, h0 - h1, is not negative */
} Blend;

static void find_blend(Blend *blend, hp_line a, hp_line b) {
    hp_exact_cross(&blend->h0, b.q, b.r, a.q);
    hp_exact_cross(&blend->h1, b.q, b.r, a.r);
    hp_big_subtract(&blend->drop, &blend->h0, &blend->h1);
    if (blend->drop.sign < 0) {
        blend->h0.sign = -blend->h0.sign;
        blend->h1.sign = -blend->h1.sign;
        blend->drop.sign = 1;
    }
}

/* Leaves h0 * at_r - h1 * at_q in at_r, and spoils at_q. */
static void apply_blend(const Blend *blend, hp_big *at_q, hp_big *at_r) {
    hp_big_multiply(at_r, at_r, &blend->h0);
    hp_big_multiply(at_q, at_q, &blend->h1);
    hp_big_subtract(at_r, at_r, at_q);
}

HP_RARE static hp_vec2 point_exactly(const Input *input, hp_corner corner) {
    const hp_line a = border_line(input, corner.leaving);
    Blend blend;
    find_blend(&blend, a, border_line(input, corner.arriving));
    double point[2];
    for (int axis = 0; axis < 2; axis++) {
        hp_big at_q, at_r;
        hp_big_set(&at_q, hp_coordinate(hp_lift(a.q), axis));
        hp_big_set(&at_r, hp_coordinate(hp_lift(a.r), axis));
        apply_blend(&blend, &at_q, &at_r);
        point[axis] = hp_big_quotient(&at_r, &blend.drop);
    }
    return (hp_vec2){point[0], point[1]};
}

static hp_vec2 meeting_point(const Input *input, hp_corner corner) {
    const hp_line a = border_line(input, corner.leaving), b = border_line(input, corner.arriving);
    hp_vec2 point;
    return hp_meet_quickly(&a, &b, &point) ? point : point_exactly(input, corner);
}

HP_RARE static int side_exactly(const Input *input, hp_corner corner, const hp_line *line) {
    const hp_line a = border_line(input, corner.leaving);
    Blend blend;
    hp_big at_q, at_r;
    find_blend(&blend, a, border_line(input, corner.arriving));
    hp_exact_cross(&at_q, line->q, line->r, a.q);
    hp_exact_cross(&at_r, line->q, line->r, a.r);
    apply_blend(&blend, &at_q, &at_r);
    return at_r.sign;
}

/* The cross product of two lines' directions. */
HP_INLINE hp_rough_cross turn_between(hp_line a, hp_line b) {
    const double left = (a.r.x - a.q.x) * (b.r.y - b.q.y),
                 right = (a.r.y - a.q.y) * (b.r.x - b.q.x);
    return (hp_rough_cross){left - right, fabs(left) + fabs(right)};
}

/* The same blend, as the height at q and t = h0 / drop times the rise from there to r. */
static int meeting_side(const Input *input, hp_corner corner, const hp_line *line) {
    const hp_line a = border_line(input, corner.leaving), b = border_line(input, corner.arriving);
    const hp_rough_cross drop = turn_between(a, b);
    hp_rough_cross height = {0, 0};
    height = hp_add_rough_product(height, drop, hp_cross_roughly(line->q, line->r, a.q));
    height = hp_add_rough_product(height, hp_cross_roughly(b.q, b.r, a.q), turn_between(*line, a));
    if (HP_USUALLY(hp_has_sure_sign(height) && hp_has_sure_sign(drop)))
        return hp_nonzero_sign(height.value) * hp_nonzero_sign(drop.value);
    return side_exactly(input, corner, line);
}

/* Correctly rounded, and never -0. */
HP_INLINE hp_vec2 corner_point(const Input *input, hp_corner corner) {
    if (!is_vertex(input, corner))
        return meeting_point(input, corner);
    const hp_vec2 vertex = input->vertices[corner.leaving];
    return (hp_vec2){vertex.x + 0, vertex.y + 0};
}

HP_INLINE int corner_side(const Input *input, hp_corner corner, const hp_line *line) {
    if (!is_vertex(input, corner))
        return meeting_side(input, corner, line);
    return hp_turn(line->q, line->r, input->vertices[corner.leaving]);
}

/* ---- Outlines ---- */

/* The borders round the piece. Edges that no line meets may be left out: all the vertices in such a
 * gap are on the same side of every line, so testing the last of them is enough. */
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
static size_t first_edge(const Input *input) {
    size_t edge = 0;
    while (edge < input->count && !is_border(input, edge))
        edge++;
    for (size_t i = edge + 2; i < input->count; i++)
        if (hp_turn(input->vertices[edge], input->vertices[edge + 1], input->vertices[i]) != 0)
            return edge;
    return input->count;
}

/* Of the corners of a box, two opposite ones are the highest and the lowest over a line. */
static bool misses_box(hp_line line, hp_vec2 low, hp_vec2 high) {
    const bool rises = (line.r.x > line.q.x) == (line.r.y > line.q.y);
    const hp_vec2 a = {low.x, rises ? high.y : low.y}, b = {high.x, rises ? low.y : high.y};
    return hp_turn(line.q, line.r, a) * hp_turn(line.q, line.r, b) > 0;
}

/* Marks the edges from `first` to before `end` whose two ends differ in their side of some line.
 * Most lines pass far from so few edges, and one look at their box shows it. */
static void mark_met_edges(bool *met, const Input *input, size_t first, size_t end) {
    const hp_vec2 *v = input->vertices;
    hp_vec2 low = v[end % input->count], high = low;
    for (size_t i = first; i < end; i++) {
        low = (hp_vec2){low.x < v[i].x ? low.x : v[i].x, low.y < v[i].y ? low.y : v[i].y};
        high = (hp_vec2){high.x > v[i].x ? high.x : v[i].x, high.y > v[i].y ? high.y : v[i].y};
    }
    for (size_t k = 0; k < input->line_count; k++) {
        const hp_line line = input->lines[k];
        if (misses_box(line, low, high))
            continue;
        int from = hp_turn(line.q, line.r, v[first]);
        for (size_t i = first; i < end; i++) {
            const int to = hp_turn(line.q, line.r, v[next(i, input->count)]);
            met[i - first] |= to != from;
            from = to;
        }
    }
}

static void add_met_edges(Outline *outline, size_t room, const Input *input) {
    for (size_t first = 0; first < input->count; first += BLOCK) {
        const size_t end = input->count - first > BLOCK ? first + BLOCK : input->count;
        bool met[BLOCK] = {false};
        mark_met_edges(met, input, first, end);
        for (size_t i = first; i < end; i++)
            if (met[i - first] && outline->count < room)
                add_border(outline, i);
    }
}

/* The whole polygon, or nothing if it has no area. Only a short one keeps all its edges. A longer
 * one keeps at most four for each line if it is convex, and otherwise what fits the room. */
static void start_outline(Outline *outline, size_t room, const Input *input) {
    outline->count = 0;
    const size_t first = first_edge(input);
    if (first == input->count)
        return;
    if (input->count > SHORT_OUTLINE)
        add_met_edges(outline, room, input);
    else
        for (size_t edge = first; edge < input->count; edge++)
            if (is_border(input, edge))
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

static Survey survey_line(Outline outline, const Input *input, const hp_line *line) {
    Survey survey = {0};
    hp_corner corner = {border_at(outline, outline.count - 1), border_at(outline, 0)};
    const int first = corner_side(input, corner, line);
    int from = first;
    for (size_t i = 0; i < outline.count; i++) {
        corner = (hp_corner){corner.leaving, border_at(outline, next(i, outline.count))};
        const int to = i + 1 < outline.count ? corner_side(input, corner, line) : first;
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
HP_INLINE void add_corner(Result *result, const Input *input, hp_corner corner) {
    const hp_vec2 point = corner_point(input, corner);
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
static size_t round_outline(Outline outline, const Input *input, hp_vec2 *points,
                            hp_corner *corners) {
    if (outline.count == 0)
        return 0;
    Result result = {points, corners, 0};
    size_t arriving = border_at(outline, outline.count - 1);
    for (size_t i = 0; i < outline.count; i++) {
        const size_t leaving = border_at(outline, i);
        /* The edges that were left out come back here. */
        if (is_vertex(input, (hp_corner){arriving, leaving}))
            for (size_t edge = next(arriving, input->count); edge != leaving;
                 edge = next(edge, input->count))
                if (is_border(input, edge)) {
                    add_corner(&result, input, (hp_corner){arriving, edge});
                    arriving = edge;
                }
        add_corner(&result, input, (hp_corner){arriving, leaving});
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
    const Input input = {vertices, count, lines, line_count};
    const hp_status status = input_status(&input);
    if (status != HP_OK)
        return status;

    const size_t room = count + line_count;
    Outline outline = {clipped, 0};
    void *spare = (char *)clipped + room * sizeof(size_t);
    start_outline(&outline, count, &input);
    for (size_t k = 0; k < line_count && outline.count > 0; k++) {
        const Survey survey = survey_line(outline, &input, &lines[k]);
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
    *clipped_count = round_outline(outline, &input, clipped, corners);
    return HP_OK;
}
