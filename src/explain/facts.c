/* Runs the taught algorithms, and gathers what they find under the names that users see.
 *
 * The algorithms return only their answers. Explaining an answer takes more: the cross products
 * behind the signs, which of the nine configurations a split is, and a name for each crossing.
 * Those are added here, once, so that whatever prints or draws them does no geometry of its own. */
#include "explain/facts.h"

#include "scene/window.h"

#include <float.h>
#include <math.h>

/* ---- A triangle and a point ---- */

static hp_location locate_in_doubles(const Vector corners[3], Vector p) {
    const hp_triangle triangle = {{vector_nearest_xy(corners[0]), vector_nearest_xy(corners[1]),
                                   vector_nearest_xy(corners[2])}};
    hp_location location = {0};
    hp_triangle_locate(&triangle, vector_nearest_xy(p), &location);
    return location;
}

static void find_on_floor(Arena *arena, TriangleFacts *facts) {
    const Vector *v = facts->corners, p = facts->p;
    facts->location = triangle_locate(v, p, NULL);
    facts->place = facts->location.place;
    for (int i = 0; i < 3; i++)
        facts->crosses[i] = cross_product(arena, v[i], v[(i + 1) % 3], p);
    facts->whole = cross_product(arena, v[0], v[1], v[2]);
    triangle_weights(arena, v, p, facts->weights, NULL);
    facts->owns[0] = triangle_owns(v, p, false, NULL);
    facts->owns[1] = triangle_owns(v, p, true, NULL);
    facts->shortcut = triangle_shortcut(v, p, NULL);
    facts->for_doubles = locate_in_doubles(v, p);
}

/* Dropping one coordinate projects the triangle and p to 2D. If p is in the triangle's plane, this
 * shadow has the same answer, provided that the axis is chosen so that it does not collapse. */
static hp_location locate_shadow(Arena *arena, TriangleFacts *facts, Vector p, int axis) {
    Vector shadow[3];
    for (int i = 0; i < 3; i++)
        shadow[i] = vector_shadow(facts->corners[i], axis);
    triangle_weights(arena, shadow, vector_shadow(p, axis), facts->weights, NULL);
    return triangle_locate(shadow, vector_shadow(p, axis), NULL);
}

/* A triangle with no area is a segment or a point, and P can be on it only if it is collinear. */
static void find_without_plane(Arena *arena, TriangleFacts *facts) {
    const Vector *v = facts->corners, p = facts->p;
    /* Any of the other points that is not A gives the direction of their line, if they have one. */
    const Vector other = !vector_equal(v[0], v[1]) ? v[1] : !vector_equal(v[0], v[2]) ? v[2] : p;
    const int along = vector_main_axis(vector_subtract(arena, other, v[0]));
    facts->location = vectors_are_collinear(v[0], other, p)
                          ? locate_shadow(arena, facts, p, (along + 1) % 3)
                          : (hp_location){.place = HP_OUTSIDE, .index = -1, .degenerate = true};
    facts->place = facts->location.place;
}

static void find_in_space(Arena *arena, TriangleFacts *facts) {
    const Vector *v = facts->corners, p = facts->p;
    const Vector n = facts->normal = vector_normal(arena, v[0], v[1], v[2]);
    if (vector_is_zero(n)) {
        find_without_plane(arena, facts);
        return;
    }
    facts->whole = vector_dot(arena, n, n);
    facts->height = vector_dot(arena, n, vector_subtract(arena, p, v[0]));
    const Vector rise = vector_scale(arena, n, number_divide(arena, facts->height, facts->whole));
    facts->foot = vector_subtract(arena, p, rise);
    facts->location = locate_shadow(arena, facts, facts->foot, vector_main_axis(n));
    facts->place = number_sign(facts->height) == 0 ? facts->location.place : HP_OUTSIDE;
    for (int i = 0; i < 3; i++) {
        facts->crosses[i] = vector_dot(arena, vector_normal(arena, v[i], v[(i + 1) % 3], p), n);
        facts->location.signs[i] = number_sign(facts->crosses[i]);
    }
}

TriangleFacts triangle_facts(Arena *arena, const Vector corners[3], Vector p, bool in_space) {
    TriangleFacts facts = {{corners[0], corners[1], corners[2]}, p, .in_space = in_space};
    (in_space ? find_in_space : find_on_floor)(arena, &facts);
    return facts;
}

bool triangle_values(Arena *arena, const TriangleFacts *facts, Values *values) {
    if (!facts->shape || !facts->shape->values || facts->location.degenerate)
        return false;
    *values = values_blend(arena, facts->shape->values, facts->weights);
    return true;
}

Phrase triangle_edge_name(const TriangleFacts *facts, int edge) {
    return with_corner_names(facts->shape, phrase_of("%.2s", &"ABCA"[edge]).text);
}

Phrase triangle_doubles_remark(const TriangleFacts *facts) {
    const hp_location rounded = facts->for_doubles;
    if (facts->in_space ||
        (rounded.place == facts->location.place && rounded.index == facts->location.index))
        return (Phrase){""};
    switch (rounded.place) {
    case HP_INSIDE: return (Phrase){"In doubles, P would be just inside."};
    case HP_OUTSIDE: return (Phrase){"In doubles, P would be just outside."};
    case HP_ON_EDGE:
        return phrase_of("In doubles, P would be on %s.",
                         triangle_edge_name(facts, rounded.index).text);
    default:
        return phrase_of("In doubles, P would be on vertex %s.",
                         corner_name(facts->shape, (size_t)rounded.index).text);
    }
}

/* ---- A shape and one plane ---- */

static bool is_crossed(const SplitFacts *facts, size_t edge) {
    return facts->signs[edge] * facts->signs[(edge + 1) % facts->shape->count] < 0;
}

Crossing crossing_of(Arena *arena, const Shape *shape, Corner corner) {
    const Origin *origin = corner.origin;
    return (Crossing){.heights = {plane_height(arena, origin->plane, origin->a.at),
                                  plane_height(arena, origin->plane, origin->b.at)},
                      .t = origin->t,
                      .at = corner.at,
                      .shape = shape,
                      .corner = corner};
}

/* Crossings are numbered by the signs, and not by the order in which an algorithm finds them, so
 * that X0 stays X0 while the line moves. */
static void find_crossings(Arena *arena, SplitFacts *facts, Outline polygon) {
    const Shape *shape = facts->shape;
    for (size_t i = 0; i < shape->count; i++)
        facts->crossing_count += is_crossed(facts, i);
    Crossing *crossing = arena_new(arena, facts->crossing_count, sizeof *crossing);
    facts->crossings = crossing;
    size_t numbers[] = {0, 1};
    for (size_t i = 0; i < shape->count; i++) {
        if (!is_crossed(facts, i))
            continue;
        const size_t next = (i + 1) % shape->count;
        const Corner x =
            corner_crossing(arena, &facts->cutter->plane, polygon.points[i], polygon.points[next]);
        size_t *number = &numbers[facts->signs[i] < 0];
        *crossing = crossing_of(arena, shape, x);
        crossing->edge = i;
        crossing++->number = *number;
        *number += 2;
    }
}

/* How the vertices' signs change on the way round the boundary. */
typedef struct {
    size_t arrivals[2]; /* how often it enters the positive side, and the negative */
    bool has_edge_in_plane;
    /* The least and greatest contact: a vertex on the plane with a neighbour off it. */
    bool touches;
    Corner contacts[2];
} Pattern;

static void add_contact(Pattern *pattern, Corner contact) {
    if (!pattern->touches || vector_order(contact.at, pattern->contacts[0].at) < 0)
        pattern->contacts[0] = contact;
    if (!pattern->touches || vector_order(contact.at, pattern->contacts[1].at) > 0)
        pattern->contacts[1] = contact;
    pattern->touches = true;
}

static Pattern find_pattern(const SplitFacts *facts) {
    const Vector *v = facts->shape->points;
    const signed char *signs = facts->signs;
    Pattern pattern = {0};
    for (size_t from = facts->shape->count - 1, to = 0; to < facts->shape->count; from = to++) {
        if (signs[to] != signs[from] && signs[to] != 0)
            pattern.arrivals[signs[to] < 0]++;
        if (signs[from] == 0 && signs[to] == 0)
            pattern.has_edge_in_plane |= !vector_equal(v[from], v[to]);
        else if (signs[from] == 0 || signs[to] == 0)
            add_contact(&pattern, signs[to] == 0 ? shape_corner(facts->shape, to)
                                                 : shape_corner(facts->shape, from));
    }
    return pattern;
}

static void classify(SplitFacts *facts) {
    static const hp_configuration BY_CONTACTS[2][3] = {
        {HP_POSITIVE_SIDE_STRICT, HP_POSITIVE_SIDE_VERTEX, HP_POSITIVE_SIDE_EDGE},
        {HP_NEGATIVE_SIDE_STRICT, HP_NEGATIVE_SIDE_VERTEX, HP_NEGATIVE_SIDE_EDGE}};
    const Pattern pattern = find_pattern(facts);
    const bool above = facts->pieces.positive.count > 0, below = facts->pieces.negative.count > 0;
    facts->intersects = pattern.touches || above == below;
    /* A flat convex polygon visits each side once, and keeps to one side of each of its edges. */
    facts->irregular = pattern.arrivals[0] > 1 || pattern.arrivals[1] > 1 ||
                       (above && below && pattern.has_edge_in_plane);
    if (above && below) {
        const bool is_turned = plane_main_sign(&facts->cutter->plane) < 0;
        facts->configuration = HP_SPLIT_BY_PLANE;
        facts->intersection[0] = split_end(facts, !is_turned);
        facts->intersection[1] = split_end(facts, is_turned);
        facts->intersection_count = 2;
    } else if (above || below) {
        const bool is_one_point = !pattern.has_edge_in_plane &&
                                  vector_equal(pattern.contacts[0].at, pattern.contacts[1].at);
        facts->intersection_count = !pattern.touches ? 0 : is_one_point ? 1 : 2;
        facts->intersection[0] = pattern.contacts[0];
        facts->intersection[1] = pattern.contacts[1];
        facts->configuration = BY_CONTACTS[below][facts->intersection_count];
    } else {
        facts->configuration = HP_COINCIDENT_WITH_PLANE;
    }
}

SplitFacts split_facts(Arena *arena, const Shape *shape, const HalfSpace *cutter) {
    SplitFacts facts = {shape, cutter, .configuration = HP_INVALID_POLYGON};
    if (!cutter)
        return facts;
    signed char *signs = arena_new(arena, shape->count, sizeof *signs);
    for (size_t i = 0; i < shape->count; i++)
        signs[i] = (signed char)plane_side(&cutter->plane, shape->points[i]);
    facts.signs = signs;
    const Outline polygon = shape_outline(arena, shape);
    find_crossings(arena, &facts, polygon);
    if (shape_is_convex(shape)) {
        facts.pieces = polygon_walk(arena, polygon, &cutter->plane, NULL);
        classify(&facts);
    }
    return facts;
}

Number split_height(Arena *arena, const SplitFacts *facts, size_t vertex) {
    return plane_height(arena, &facts->cutter->plane, facts->shape->points[vertex]);
}

const Crossing *split_crossing_on(const SplitFacts *facts, size_t edge) {
    for (size_t i = 0; i < facts->crossing_count; i++)
        if (facts->crossings[i].edge == edge)
            return &facts->crossings[i];
    return NULL;
}

const Crossing *split_crossing_at(const SplitFacts *facts, Corner corner) {
    for (size_t i = 0; i < facts->crossing_count && corner.vertex == NO_VERTEX; i++)
        if (vector_equal(facts->crossings[i].at, corner.at))
            return &facts->crossings[i];
    return NULL;
}

/* The walk lists each piece from where the boundary enters it. */
Corner split_end(const SplitFacts *facts, int end) {
    return (end == 0 ? facts->pieces.negative : facts->pieces.positive).points[0];
}

static Phrase primed(const Shape *shape, Phrase name) {
    while (shape_has_name(shape, name.text))
        phrase_add(&name, "'");
    return name;
}

Phrase x_name(const Shape *shape, size_t number) {
    return primed(shape, phrase_of("X%zu", number));
}

Phrase crossing_name(const Crossing *crossing) {
    return x_name(crossing->shape, crossing->number);
}

Phrase split_name(const SplitFacts *facts, Corner corner) {
    const Crossing *crossing = split_crossing_at(facts, corner);
    return crossing ? crossing_name(crossing) : vertex_name(facts->shape, corner.vertex);
}

/* ---- Areas ---- */

/* A program that rounds its points to doubles warps a flat polygon a little. This says whether the
 * warp is no more than rounding could cause, and the polygon is far wider than its warp. */
static bool is_nearly_flat(const Shape *shape, const Plane *plane, Number area) {
    const hp_vec3 n = plane_unit_normal(plane), first = shape->nearest[0];
    double warp = 0, reach = 0, span = 0;
    for (size_t i = 0; i < shape->count; i++) {
        const hp_vec3 p = shape->nearest[i], d = {p.x - first.x, p.y - first.y, p.z - first.z};
        warp = fmax(warp, fabs(n.x * d.x + n.y * d.y + n.z * d.z));
        reach = fmax(reach, fmax(fabs(p.x), fmax(fabs(p.y), fabs(p.z))));
        span = fmax(span, fmax(fabs(d.x), fmax(fabs(d.y), fabs(d.z))));
    }
    const double rounding = 16 * (DBL_EPSILON * reach + DBL_TRUE_MIN);
    Arena scratch = {0};
    const double width = isfinite(span) ? number_ratio(area, number_of_double(&scratch, span)) : 0;
    arena_free(&scratch);
    return warp <= rounding && width > 1e5 * rounding;
}

/* Projection scales all areas in a plane alike, so the share can be measured on the shadow, where
 * it needs no square root. */
static Number positive_share(Arena *arena, const SplitFacts *facts, Vector whole, bool *is_exact) {
    const Outline piece = facts->pieces.positive;
    if (facts->configuration != HP_SPLIT_BY_PLANE)
        return number_whole(piece.count > 0);
    const int axis = vector_main_axis(whole);
    const Vector part =
        polygon_area_vector(arena, outline_vectors(arena, piece), piece.count, is_exact);
    return number_divide(arena, vector_at(part, axis), vector_at(whole, axis));
}

static Number area_of(Arena *arena, Vector doubled, bool *is_exact) {
    const Number length = vector_is_zero(vector_shadow(doubled, 2))
                              ? number_abs(doubled.z)
                              : number_root(arena, vector_dot(arena, doubled, doubled), is_exact);
    return number_multiply(arena, length, number_fraction(1, 2));
}

Areas split_areas(Arena *arena, const SplitFacts *facts) {
    const Shape *shape = facts->shape;
    Areas areas = {.are_known = true, .are_exact = true, .remark = ""};
    const Vector doubled =
        polygon_area_vector(arena, shape->points, shape->count, &areas.are_exact);
    areas.whole = area_of(arena, doubled, &areas.are_exact);

    const Plane plane = plane_through(arena, shape->points[0], doubled);
    if (!shape->is_2d && !shape_lies_in(shape, &plane)) {
        if (!is_nearly_flat(shape, &plane, number_add(arena, areas.whole, areas.whole)))
            return (Areas){.remark = "The polygon is not flat, so it has no one area."};
        areas.are_exact = false;
        areas.remark = "The polygon is flat only to within rounding, and measured as if flat.";
    }
    areas.share = positive_share(arena, facts, doubled, &areas.are_exact);
    areas.positive = number_multiply(arena, areas.whole, areas.share);
    if (facts->pieces.negative.count > 0)
        areas.negative = number_subtract(arena, areas.whole, areas.positive);
    return areas;
}

/* ---- A shape and several planes ---- */

/* Once nothing is left, nothing comes back, so bisection finds the plane. */
static size_t find_emptying_plane(Outline polygon, const Plane *planes, size_t count) {
    size_t leaving_some = 0, leaving_none = count;
    while (leaving_none - leaving_some > 1) {
        const size_t middle = (leaving_some + leaving_none) / 2;
        Arena arena = {0};
        if (polygon_clip(&arena, polygon, planes, middle, NULL).count)
            leaving_some = middle;
        else
            leaving_none = middle;
        arena_free(&arena);
    }
    return leaving_some;
}

ClipFacts clip_facts(Arena *arena, const Shape *shape, const Scene *scene, size_t count,
                     bool with_cells) {
    ClipFacts facts = {shape, scene, scene_planes(arena, scene, count), .plane_count = count};
    const Outline polygon = shape_outline(arena, shape);
    const Outline clipped = polygon_clip(arena, polygon, facts.planes, count, NULL);
    facts.clipped = outline_from_least(arena, clipped);
    if (clipped.count == 0)
        facts.emptied_by = find_emptying_plane(polygon, facts.planes, count);
    for (size_t k = 0; k < count; k++)
        for (size_t i = 0; i < shape->count && !facts.is_cut; i++)
            facts.is_cut = plane_side(&facts.planes[k], shape->points[i]) < 0;
    if (with_cells)
        facts.tree = tree_build(arena, polygon, facts.planes, count);
    return facts;
}

Areas clip_areas(Arena *arena, const ClipFacts *facts) {
    const Outline left = facts->clipped;
    Areas areas = {.are_known = true, .remark = ""};
    if (!facts->shape->is_2d && left.count)
        areas =
            split_areas(arena, &(SplitFacts){facts->shape, .configuration = HP_INVALID_POLYGON});
    areas.are_exact = !*areas.remark;
    if (areas.are_known)
        areas.whole = area_of(
            arena,
            polygon_area_vector(arena, outline_vectors(arena, left), left.count, &areas.are_exact),
            &areas.are_exact);
    return areas;
}

CellFacts cell_facts(const ClipFacts *facts, Vector p) {
    const Shape *shape = facts->shape;
    const TreeOrder visited = tree_visit(facts->tree, p, NULL);
    CellFacts cells = {.on_line = SIZE_MAX};
    for (size_t k = facts->plane_count; k-- > 0;)
        if (plane_side(&facts->planes[k], p) == 0)
            cells.on_line = k;
    for (size_t cell = 0; cell < visited.count; cell++)
        cells.order[visited.numbers[cell] - 1] = cell;
    cells.is_held = number_sign(p.z) == 0 &&
                    polygon_inside(shape->points, shape->count, p, NULL).place != HP_OUTSIDE;
    return cells;
}

/* The polygon's edge that a crossing is on, or NO_VERTEX. */
static size_t edge_under(const Shape *shape, Vector p) {
    for (size_t i = 0; i < shape->count; i++) {
        const Vector a = shape->points[i], b = shape->points[(i + 1) % shape->count];
        if (vector_order(a, p) * vector_order(p, b) > 0 && vectors_are_collinear(a, b, p))
            return i;
    }
    return NO_VERTEX;
}

static bool are_parallel(const Plane *a, const Plane *b) {
    return vectors_are_collinear((Vector){0}, a->normal, b->normal);
}

/* The two things that meet at a crossing. One is the polygon's edge through it, or if there is
 * none, the first line through it. The other is the first line that crosses that one there. */
typedef struct {
    size_t edge;  /* or NO_VERTEX */
    size_t older; /* the line, if it is on no edge */
    size_t newer; /* the line that made the crossing */
} Meeting;

static Meeting meeting_at(const ClipFacts *facts, Vector p) {
    const Shape *shape = facts->shape;
    Meeting meeting = {edge_under(shape, p), SIZE_MAX, 0};
    for (; meeting.newer + 1 < facts->plane_count; meeting.newer++) {
        const Plane *plane = &facts->planes[meeting.newer];
        if (plane_side(plane, p) != 0 || shape_lies_in(shape, plane))
            continue;
        if (meeting.edge == NO_VERTEX && meeting.older == SIZE_MAX)
            meeting.older = meeting.newer;
        else if (meeting.edge == NO_VERTEX ? !are_parallel(plane, &facts->planes[meeting.older])
                                           : plane_side(plane, shape->points[meeting.edge]) != 0)
            break;
    }
    return meeting;
}

Phrase clip_meeting_name(const ClipFacts *facts, Corner corner) {
    if (corner.vertex != NO_VERTEX)
        return vertex_name(facts->shape, corner.vertex);
    Meeting meeting = meeting_at(facts, corner.at);
    if (corner.origin) /* in space, an earlier plane may run along the same edge */
        meeting.newer = (size_t)(corner.origin->plane - facts->planes);
    if (meeting.edge == NO_VERTEX)
        return phrase_of("%s∩%s", line_name(facts->scene, meeting.older).text,
                         line_name(facts->scene, meeting.newer).text);
    return phrase_of("%s∩%s", edge_name(facts->shape, meeting.edge).text,
                     line_name(facts->scene, meeting.newer).text);
}

/* As in a split, the odd name is where the boundary returns to the positive side. */
Phrase clip_name(const ClipFacts *facts, Corner corner) {
    if (corner.vertex != NO_VERTEX)
        return vertex_name(facts->shape, corner.vertex);
    const char *given = window_corner_name(facts->scene, corner.at);
    if (*given)
        return phrase_of("%s", given);
    for (size_t i = 0, number = 0; i < facts->clipped.count; i++) {
        const Corner other = facts->clipped.points[i];
        if (other.vertex == NO_VERTEX && vector_equal(other.at, corner.at))
            return x_name(facts->shape, number);
        number += other.vertex == NO_VERTEX && !*window_corner_name(facts->scene, other.at);
    }
    const Plane *plane = corner.origin->plane;
    const size_t first = 2 * (size_t)(plane - facts->planes);
    return primed(facts->shape,
                  phrase_of("Y%zu", first + (plane_side(plane, corner.origin->a.at) < 0)));
}

/* ---- Points and the shapes of a scene ---- */

const char *const PLACE_WORDS[] = {[HP_OUTSIDE] = "outside",
                                   [HP_INSIDE] = "inside",
                                   [HP_ON_EDGE] = "edge",
                                   [HP_ON_VERTEX] = "vertex",
                                   NULL};

ShapeList shape_list_new(Arena *arena, const Scene *scene) {
    return (ShapeList){arena_new(arena, scene->shape_count, sizeof(size_t)), 0};
}

ShapeList scene_find_owners(Arena *arena, const Scene *scene, Rule rule, Vector p) {
    ShapeList owners = shape_list_new(arena, scene);
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene_tests_on_floor(scene, scene->shapes[i]) &&
            triangle_covers(scene->shapes[i]->points, p, rule))
            owners.indices[owners.count++] = i;
    return owners;
}
