/* A convex polygon against a plane, by David Eberly's method: walk both ways from the highest
 * vertex for as long as the heights are not negative. That run is one piece, and the rest is the
 * other. It gives two pieces even when a polygon that is not quite flat has alternating signs. */
#include "survey.h"

typedef struct {
    size_t inside, outside; /* the run's last vertex, and its neighbour on the other side */
    bool on_plane;          /* the last vertex has height 0 */
} End;

/* Some vertex is on the other side, so the walk stops. */
HP_INLINE End walk(hp_ring ring, hp_gauge *gauge, size_t start, bool back, hp_trace *trace) {
    End end = {.inside = start};
    for (;;) {
        end.outside = back ? hp_ring_previous(ring, end.inside) : hp_ring_next(ring, end.inside);
        const int sign = hp_vertex_sign(ring, gauge, end.outside);
        const bool stops = sign == -gauge->direction.sign;
        const hp_step_kind walked = back ? HP_STEP_WALK_BACK : HP_STEP_WALK_ON;
        const hp_step_kind stopped = back ? HP_STEP_STOP_BACK : HP_STEP_STOP_ON;
        hp_record(trace, (hp_step){.kind = stops ? stopped : walked,
                                   .sign = sign,
                                   .from = end.inside,
                                   .to = end.outside});
        if (stops)
            return end;
        end.inside = end.outside;
        end.on_plane = sign == 0;
    }
}

/* The point that both pieces get at one end of the run. */
HP_INLINE hp_vec3 joint(hp_ring ring, hp_gauge *gauge, End end, hp_trace *trace) {
    const hp_vec3 a = hp_ring_at(ring, end.inside), b = hp_ring_at(ring, end.outside);
    const hp_vec3 point = end.on_plane ? a : hp_gauge_cut(gauge, a, b);
    if (trace)
        hp_record(trace, (hp_step){.kind = end.on_plane ? HP_STEP_SHARE : HP_STEP_CUT,
                                   .from = end.inside,
                                   .to = end.outside,
                                   .value = hp_exact_cut_fraction(hp_gauge_exact(gauge), a, b),
                                   .point = point});
    return point;
}

/* Writes `start`, the vertices first to last, and `finish`. Returns how many points that made. */
HP_INLINE size_t write_piece(void *buffer, hp_vec3 start, hp_ring ring, size_t first, size_t last,
                             hp_vec3 finish) {
    hp_piece piece = {buffer, 0, ring.dimension};
    hp_piece_add(&piece, start);
    hp_piece_add_run(&piece, ring, first, last);
    hp_piece_add(&piece, finish);
    hp_piece_close(&piece);
    return piece.count;
}

HP_INLINE void cut_in_two(hp_ring ring, hp_gauge *gauge, size_t highest, void *positive,
                          void *negative, hp_split *split, hp_trace *trace) {
    /* The sign rule: a plane and its opposite agree on which way is up, and so make one cut. */
    const int up = gauge->direction.sign;
    if (up < 0)
        hp_record(trace, (hp_step){.kind = HP_STEP_SIGN_RULE,
                                   .sign = up,
                                   .from = (size_t)gauge->direction.axis});
    hp_record(trace, (hp_step){.kind = HP_STEP_HIGHEST, .sign = up, .from = highest});

    const End back = walk(ring, gauge, highest, true, trace);
    const End on = walk(ring, gauge, highest, false, trace);
    const hp_vec3 entry = joint(ring, gauge, back, trace);
    const hp_vec3 exit = joint(ring, gauge, on, trace);
    hp_record(trace,
              (hp_step){.kind = HP_STEP_REST, .sign = -up, .from = on.outside, .to = back.outside});

    const size_t run =
        write_piece(up > 0 ? positive : negative, entry, ring, back.inside, on.inside, exit);
    const size_t rest =
        write_piece(up > 0 ? negative : positive, exit, ring, on.outside, back.outside, entry);
    split->positive_count = up > 0 ? run : rest;
    split->negative_count = up > 0 ? rest : run;
    split->intersection_count = 2;
    split->intersection[0] = entry;
    split->intersection[1] = exit;
}

HP_INLINE void keep_whole(hp_ring ring, const hp_survey *survey, void *positive, void *negative,
                          hp_split *split) {
    const bool above = survey->positive_runs > 0;
    const size_t last = ring.count - 1;
    *(above ? &split->positive_count : &split->negative_count) = write_piece(
        above ? positive : negative, hp_ring_at(ring, 0), ring, 0, last, hp_ring_at(ring, last));
    if (survey->touches) {
        const bool at_vertex = split->configuration == HP_POSITIVE_SIDE_VERTEX ||
                               split->configuration == HP_NEGATIVE_SIDE_VERTEX;
        split->intersection_count = at_vertex ? 1 : 2;
        split->intersection[0] = survey->contacts[0];
        split->intersection[1] = survey->contacts[1];
    }
}

HP_INLINE hp_status prepare(hp_ring ring, const hp_plane *plane, hp_gauge *gauge) {
    const hp_status status = hp_gauge_init(gauge, plane);
    return status != HP_OK ? status : hp_ring_status(ring);
}

HP_INLINE hp_status split_ring(hp_ring ring, const hp_plane *plane, void *positive, void *negative,
                               size_t capacity, hp_split *split, hp_trace *trace) {
    hp_gauge gauge;
    const hp_status status =
        capacity > ring.count ? prepare(ring, plane, &gauge) : HP_ERROR_BUFFER_TOO_SMALL;
    if (status != HP_OK)
        return status;
    *split = (hp_split){.configuration = HP_INVALID_POLYGON};
    if (ring.count < 3)
        return HP_OK;

    const hp_survey survey = hp_survey_ring(ring, &gauge, trace);
    split->configuration = hp_survey_configuration(&survey);
    split->irregular = hp_survey_is_irregular(&survey);
    split->intersects = split->configuration != HP_POSITIVE_SIDE_STRICT &&
                        split->configuration != HP_NEGATIVE_SIDE_STRICT;
    hp_record(trace, (hp_step){.kind = HP_STEP_CLASSIFY});

    if (split->configuration == HP_SPLIT_BY_PLANE)
        cut_in_two(ring, &gauge, survey.highest, positive, negative, split, trace);
    else if (split->configuration != HP_COINCIDENT_WITH_PLANE)
        keep_whole(ring, &survey, positive, negative, split);
    return HP_OK;
}

HP_INLINE hp_status classify_ring(hp_ring ring, const hp_plane *plane,
                                  hp_configuration *configuration) {
    hp_gauge gauge;
    const hp_status status = prepare(ring, plane, &gauge);
    if (status != HP_OK)
        return status;
    *configuration = HP_INVALID_POLYGON;
    if (ring.count >= 3) {
        const hp_survey survey = hp_survey_ring(ring, &gauge, NULL);
        *configuration = hp_survey_configuration(&survey);
    }
    return HP_OK;
}

hp_status hp_polygon2_classify(const hp_vec2 *vertices, size_t count, const hp_line *line,
                               hp_configuration *configuration) {
    const hp_plane plane = hp_plane_from_line(*line);
    return classify_ring((hp_ring){vertices, count, 2}, &plane, configuration);
}

hp_status hp_polygon3_classify(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                               hp_configuration *configuration) {
    return classify_ring((hp_ring){vertices, count, 3}, plane, configuration);
}

hp_status hp_polygon2_split(const hp_vec2 *vertices, size_t count, const hp_line *line,
                            hp_vec2 *positive, hp_vec2 *negative, size_t capacity,
                            hp_split *split) {
    const hp_plane plane = hp_plane_from_line(*line);
    const hp_ring ring = {vertices, count, 2};
    return split_ring(ring, &plane, positive, negative, capacity, split, NULL);
}

hp_status hp_polygon3_split(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                            hp_vec3 *positive, hp_vec3 *negative, size_t capacity,
                            hp_split *split) {
    const hp_ring ring = {vertices, count, 3};
    return split_ring(ring, plane, positive, negative, capacity, split, NULL);
}

hp_status hp_polygon3_split_traced(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                                   hp_vec3 *positive, hp_vec3 *negative, size_t capacity,
                                   hp_split *split, hp_trace *trace) {
    const hp_ring ring = {vertices, count, 3};
    trace->count = 0;
    return split_ring(ring, plane, positive, negative, capacity, split, trace);
}

const char *hp_configuration_name(hp_configuration configuration) {
    switch (configuration) {
    case HP_SPLIT_BY_PLANE: return "SPLIT_BY_PLANE";
    case HP_POSITIVE_SIDE_STRICT: return "POSITIVE_SIDE_STRICT";
    case HP_POSITIVE_SIDE_VERTEX: return "POSITIVE_SIDE_VERTEX";
    case HP_POSITIVE_SIDE_EDGE: return "POSITIVE_SIDE_EDGE";
    case HP_NEGATIVE_SIDE_STRICT: return "NEGATIVE_SIDE_STRICT";
    case HP_NEGATIVE_SIDE_VERTEX: return "NEGATIVE_SIDE_VERTEX";
    case HP_NEGATIVE_SIDE_EDGE: return "NEGATIVE_SIDE_EDGE";
    case HP_COINCIDENT_WITH_PLANE: return "COINCIDENT_WITH_PLANE";
    case HP_INVALID_POLYGON: break;
    }
    return "INVALID_POLYGON";
}
