/* A convex polygon clipped by several lines, or in space by several planes.
 *
 * A border is an edge of the polygon or one of the lines, and the piece is kept as the borders that
 * go round it. To cut it, keep the borders that have an end on the positive side, and add the line.
 * A corner is known by the two borders that meet there, so its side of a line is worked out from
 * the input's own numbers. No point is computed until the end, so each is rounded only once.
 * In space, read plane for line: only the corners differ, and exact/face.c works those out. */
#include "library/exact/face.h"
#include "library/exact/side.h"

/* What the borders of an hp_corner refer to. Which way a line faces does not move a corner. */
typedef struct {
    const hp_vec2 *vertices;
    size_t count;
    const hp_line *lines;
    size_t line_count;
    hp_face *face; /* in space, in place of the vertices and lines */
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

HP_INLINE hp_ring ring_of(const Input *input, int dimension) {
    return (hp_ring){dimension == 2 ? input->vertices : input->face->ring.vertices, input->count,
                     dimension};
}

/* A repeated vertex makes an edge that is no border. */
HP_INLINE bool is_border(hp_ring ring, size_t edge) {
    return !hp_same3(hp_ring_at(ring, edge), hp_ring_at(ring, hp_ring_next(ring, edge)));
}

HP_INLINE bool is_vertex(const Input *input, hp_corner corner) {
    return corner.arriving < input->count && corner.leaving < input->count;
}

/* ---- Corners in the plane ---- */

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

/* ---- Corners in either dimension ---- */

HP_INLINE hp_vec3 without_minus_zero(hp_vec3 p) {
    return (hp_vec3){p.x + 0, p.y + 0, p.z + 0};
}

/* Correctly rounded, and never -0. */
HP_INLINE hp_vec3 corner_point(const Input *input, hp_corner corner, int dimension) {
    if (is_vertex(input, corner))
        return without_minus_zero(hp_ring_at(ring_of(input, dimension), corner.leaving));
    return dimension == 2 ? hp_lift(meeting_point(input, corner))
                          : hp_face_point(input->face, corner.arriving, corner.leaving);
}

HP_INLINE int vertex_side(hp_heights *heights, hp_vec3 p) {
    int side = 0;
    (void)hp_heights_sign(heights, p, 3, &side);
    return side;
}

/* Of line k. In space, the face has already taken that plane. */
HP_INLINE int corner_side(const Input *input, hp_corner corner, size_t k, int dimension) {
    if (dimension == 3) {
        hp_face *face = input->face;
        /* A triangle's vertices go the way of other corners, which spares a branch. */
        const int side =
            input->count == 3 || !is_vertex(input, corner) ? hp_face_side_roughly(face, corner) : 0;
        if (HP_USUALLY(side != 0))
            return side;
        if (face->heights.plane != &face->planes[k])
            hp_heights_start(&face->heights, &face->planes[k]);
        return is_vertex(input, corner)
                   ? vertex_side(&face->heights, hp_ring_at(face->ring, corner.leaving))
                   : hp_face_side_exactly(face, corner);
    }
    const hp_line *line = &input->lines[k];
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
    void *spare; /* where the next cut will put them */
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

/* Until the points are written, their buffer holds the outline and a spare one. */
_Static_assert(sizeof(hp_vec2) >= 2 * sizeof(size_t), "a point has room for two borders");

HP_INLINE Outline empty_outline(void *buffer, const Input *input) {
    return (Outline){buffer, 0,
                     (char *)buffer + (input->count + input->line_count) * sizeof(size_t)};
}

HP_INLINE void add_all_edges(Outline *outline, hp_ring ring) {
    for (size_t edge = 0; edge < ring.count; edge++)
        if (is_border(ring, edge))
            add_border(outline, edge);
}

/* An edge with a vertex off its line, or the count if there is no area. */
static size_t first_edge(const Input *input) {
    size_t edge = 0;
    while (edge < input->count && !is_border(ring_of(input, 2), edge))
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

static void add_met_edges(Outline *outline, const Input *input) {
    for (size_t first = 0; first < input->count; first += BLOCK) {
        const size_t end = input->count - first > BLOCK ? first + BLOCK : input->count;
        bool met[BLOCK] = {false};
        mark_met_edges(met, input, first, end);
        for (size_t i = first; i < end; i++)
            if (met[i - first])
                add_border(outline, i);
    }
}

/* The whole polygon, or nothing if it has no area. Only a short one keeps all its edges. A longer
 * one keeps at most four for each line if it is convex. */
static void start_outline(Outline *outline, const Input *input) {
    const size_t first = first_edge(input);
    if (first == input->count)
        return;
    if (input->count > SHORT_OUTLINE)
        add_met_edges(outline, input);
    else
        add_all_edges(outline, ring_of(input, 2));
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

HP_INLINE Survey survey_line(Outline outline, const Input *input, size_t k, int dimension) {
    Survey survey = {0};
    hp_corner corner = {border_at(outline, outline.count - 1), border_at(outline, 0)};
    const int first = corner_side(input, corner, k, dimension);
    int from = first;
    for (size_t i = 0; i < outline.count; i++) {
        corner = (hp_corner){corner.leaving, border_at(outline, next(i, outline.count))};
        const int to = i + 1 < outline.count ? corner_side(input, corner, k, dimension) : first;
        survey.has_positive |= to > 0;
        survey.has_negative |= to < 0;
        /* Written as choices, these become branches, which random signs would mispredict. */
        survey.enters += (i - survey.enters) * (size_t)((to > 0) & (from <= 0));
        survey.leaves += (i - survey.leaves) * (size_t)((to <= 0) & (from > 0));
        from = to;
    }
    return survey;
}

/* The piece has at most one border more. A plane that has every corner on it keeps them all. */
HP_INLINE Outline cut_outline(Outline whole, const Input *input, size_t k, int dimension) {
    const Survey survey = survey_line(whole, input, k, dimension);
    if (!survey.has_negative)
        return whole;
    Outline kept = {whole.spare, 0, whole.borders};
    if (!survey.has_positive)
        return kept;
    /* Copying them all takes as many turns as the survey did, which the processor can foresee. */
    for (size_t i = survey.enters; kept.count < whole.count; i = next(i, whole.count))
        add_border(&kept, border_at(whole, i));
    const size_t lap = survey.leaves < survey.enters ? whole.count : 0;
    kept.count = lap + survey.leaves + 1 - survey.enters;
    const size_t cut = input->count + k;
    add_border(&kept, cut);
    if (dimension == 3) {
        hp_face_keep_corner(input->face, (hp_corner){border_at(whole, survey.leaves), cut});
        hp_face_keep_corner(input->face, (hp_corner){cut, border_at(whole, survey.enters)});
    }
    return kept;
}

/* ---- Rounding ---- */

typedef struct {
    hp_piece points;
    hp_corner *corners; /* or NULL */
} Result;

/* Of corners in a row that round to one point, the first stays. */
HP_INLINE void add_corner(Result *result, const Input *input, hp_corner corner) {
    const size_t place = result->points.count;
    hp_piece_add(&result->points, corner_point(input, corner, result->points.dimension));
    if (result->corners && result->points.count > place)
        result->corners[place] = corner;
}

/* Rounding can bring the two sides of a sliver to one point. What follows it breaks the tie. */
HP_INLINE size_t least(hp_piece points) {
    size_t best = 0;
    for (size_t i = 1; i < points.count; i++) {
        if (hp_piece_at(points, i).x > hp_piece_at(points, best).x)
            continue;
        const int order = hp_order3(hp_piece_at(points, i), hp_piece_at(points, best));
        if (order < 0 || (order == 0 && hp_order3(hp_piece_at(points, next(i, points.count)),
                                                  hp_piece_at(points, best + 1)) < 0))
            best = i;
    }
    return best;
}

HP_INLINE void reverse(Result result, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        const hp_vec3 point = hp_piece_at(result.points, first);
        hp_piece_set(result.points, first, hp_piece_at(result.points, end - 1));
        hp_piece_set(result.points, end - 1, point);
        if (result.corners) {
            const hp_corner corner = result.corners[first];
            result.corners[first] = result.corners[end - 1];
            result.corners[end - 1] = corner;
        }
    }
}

/* Drops a last point that repeats the first, and starts from the least. Returns the count. */
HP_INLINE size_t finish(Result result) {
    const size_t written = result.points.count;
    hp_piece_close(&result.points);
    const size_t count = result.points.count, start = least(result.points);
    if (result.corners && count < written)
        result.corners[0] = result.corners[count];
    reverse(result, 0, start);
    reverse(result, start, count);
    reverse(result, 0, count);
    return count;
}

/* Writes the points over the outline, and returns their count. */
HP_INLINE size_t round_outline(Outline outline, const Input *input, Result result) {
    if (outline.count == 0)
        return 0;
    /* At the far end, each border is read before the points can reach it. */
    const hp_ring ring = ring_of(input, result.points.dimension);
    const size_t room = (ring.count + input->line_count) * (size_t)ring.dimension * sizeof(double);
    const size_t size = outline.count * sizeof(size_t);
    outline.borders = memmove((char *)result.points.vertices + room - size, outline.borders, size);

    size_t arriving = border_at(outline, outline.count - 1);
    for (size_t i = 0; i < outline.count; i++) {
        const size_t leaving = border_at(outline, i);
        /* The edges that were left out come back here. */
        if (is_vertex(input, (hp_corner){arriving, leaving}))
            for (size_t edge = next(arriving, ring.count); edge != leaving;
                 edge = next(edge, ring.count))
                if (is_border(ring, edge)) {
                    add_corner(&result, input, (hp_corner){arriving, edge});
                    arriving = edge;
                }
        add_corner(&result, input, (hp_corner){arriving, leaving});
        arriving = leaving;
    }
    return finish(result);
}

/* ---- Clipping ---- */

hp_status hp_polygon2_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines,
                           size_t line_count, hp_vec2 *clipped, hp_corner *corners, size_t capacity,
                           size_t *clipped_count) {
    if (capacity < count || capacity - count < line_count || !clipped)
        return HP_ERROR_BUFFER_TOO_SMALL;
    const Input input = {vertices, count, lines, line_count, NULL};
    const hp_status status = input_status(&input);
    if (status != HP_OK)
        return status;

    Outline outline = empty_outline(clipped, &input);
    start_outline(&outline, &input);
    for (size_t k = 0; k < line_count && outline.count > 0; k++)
        outline = cut_outline(outline, &input, k, 2);
    *clipped_count = round_outline(outline, &input, (Result){{clipped, 0, 2}, corners});
    return HP_OK;
}

/* One step of Sutherland and Hodgman's clip, in place. The points are read from the far end of the
 * buffer, and it is too small if what is written would catch up with them. */
static hp_status cut_points(hp_piece *piece, size_t capacity, hp_heights *heights) {
    hp_vec3 *const end = (hp_vec3 *)piece->vertices + capacity;
    const hp_vec3 *unread =
        memmove(end - piece->count, piece->vertices, piece->count * sizeof *end);
    hp_vec3 edge[2] = {end[-1], end[-1]};
    int from = vertex_side(heights, edge[0]);
    for (piece->count = 0; unread < end; edge[0] = edge[1]) {
        edge[1] = *unread++;
        const int to = vertex_side(heights, edge[1]);
        if (from * to < 0)
            hp_piece_add(piece, hp_crossing(heights, &(hp_ring){edge, 2, 3}, 0, 1));
        if (to >= 0 && (hp_vec3 *)piece->vertices + piece->count == unread)
            return HP_ERROR_BUFFER_TOO_SMALL;
        if (to >= 0)
            hp_piece_add(piece, edge[1]);
        from = to;
    }
    hp_piece_close(piece);
    return HP_OK;
}

/* With no plane of its own, a polygon has no exact corner between two cuts. So it is rounded after
 * each, and ends as soon as it has no area. */
HP_RARE static hp_status clip_by_turns(hp_face *face, const hp_plane *planes, size_t plane_count,
                                       hp_vec3 *clipped, size_t capacity, size_t *clipped_count) {
    hp_piece piece = {clipped, 0, 3};
    for (size_t i = 0; i < face->ring.count; i++)
        hp_piece_add(&piece, without_minus_zero(hp_ring_at(face->ring, i)));
    hp_piece_close(&piece);
    bool has_area = hp_face_init(face, clipped, piece.count);
    for (size_t k = 0; k < plane_count; k++) {
        hp_status status = hp_heights_init(&face->heights, &planes[k], 3);
        if (status == HP_OK && has_area)
            status = cut_points(&piece, capacity, &face->heights);
        if (status != HP_OK)
            return status;
        has_area = has_area && hp_face_init(face, clipped, piece.count);
    }
    *clipped_count = has_area ? finish((Result){piece, NULL}) : 0;
    return HP_OK;
}

hp_status hp_polygon3_clip(const hp_vec3 *vertices, size_t count, const hp_plane *planes,
                           size_t plane_count, hp_vec3 *clipped, size_t capacity,
                           size_t *clipped_count) {
    if (capacity < count || capacity - count < plane_count || !clipped)
        return HP_ERROR_BUFFER_TOO_SMALL;
    const hp_ring ring = {vertices, count, 3};
    hp_status status = hp_ring_status(ring);
    if (status != HP_OK)
        return status;
    hp_face face;
    if (!hp_face_init(&face, vertices, count) || !hp_face_is_flat(&face))
        return clip_by_turns(&face, planes, plane_count, clipped, capacity, clipped_count);
    status = hp_face_add_planes(&face, planes, plane_count);
    if (status != HP_OK)
        return status;

    const Input input = {NULL, count, NULL, plane_count, &face};
    Outline outline = empty_outline(clipped, &input);
    add_all_edges(&outline, ring);
    for (size_t k = 0; k < plane_count && outline.count > 0; k++)
        if (hp_face_take_plane(&face, k))
            outline = cut_outline(outline, &input, k, 3);
    *clipped_count = round_outline(outline, &input, (Result){{clipped, 0, 3}, NULL});
    return HP_OK;
}
