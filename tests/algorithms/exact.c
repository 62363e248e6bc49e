/* Converts the library's test input to fractions, and outlines back to doubles. */
#include "exact.h"

#include "support/check.h"

Vector exact_point(Arena *arena, hp_vec2 p) {
    return vector_of_doubles(arena, raised(p));
}

Vector *exact_points(Arena *arena, const hp_vec2 *points, size_t count) {
    Vector *exact = arena_new(arena, count, sizeof *exact);
    for (size_t i = 0; i < count; i++)
        exact[i] = exact_point(arena, points[i]);
    return exact;
}

Vector *exact_vertices(Arena *arena, const Polygon *polygon) {
    Vector *exact = arena_new(arena, polygon->count, sizeof *exact);
    for (size_t i = 0; i < polygon->count; i++)
        exact[i] = vector_of_doubles(arena, polygon->at[i]);
    return exact;
}

Outline exact_outline(Arena *arena, const Polygon *polygon) {
    return outline_of(arena, exact_vertices(arena, polygon), polygon->count);
}

bool exact_plane(Arena *arena, hp_plane plane, Plane *exact) {
    OraclePlane oracle;
    oracle_plane_init(&oracle, &plane);
    const Vector normal = {number_from(arena, oracle.normal[0]),
                           number_from(arena, oracle.normal[1]),
                           number_from(arena, oracle.normal[2])};
    const Number constant = number_from(arena, oracle.constant);
    oracle_plane_clear(&oracle);
    if (vector_is_zero(normal))
        return false;
    *exact = plane_of(normal, constant);
    return true;
}

Plane *exact_lines(Arena *arena, const hp_line *lines, size_t count) {
    Plane *exact = arena_new(arena, count, sizeof *exact);
    for (size_t k = 0; k < count; k++)
        assert_true(exact_plane(arena, hp_plane_from_line(lines[k]), &exact[k]));
    return exact;
}

Outline figure_outline(Arena *arena, const Figure *figure) {
    return outline_of(arena, exact_points(arena, figure->vertices, figure->count), figure->count);
}

Outline figure_clip(Arena *arena, const Figure *figure, Trace *trace) {
    const Plane *lines = exact_lines(arena, figure->lines, figure->line_count);
    return polygon_clip(arena, figure_outline(arena, figure), lines, figure->line_count, trace);
}

const Tree *figure_tree(Arena *arena, const Figure *figure) {
    const Plane *lines = exact_lines(arena, figure->lines, figure->line_count);
    return tree_build(arena, figure_outline(arena, figure), lines, figure->line_count);
}

Polygon rounded_piece(Outline outline) {
    Polygon polygon = {.count = outline.count};
    assert_true(outline.count <= POLYGON_ROOM);
    for (size_t i = 0; i < outline.count; i++)
        polygon.at[i] = vector_nearest(outline.points[i].at);
    return without_repeats(&polygon);
}

Clipped rounded_clip(Outline outline) {
    Clipped clipped = {.count = outline.count};
    assert_true(outline.count <= CLIP_ROOM);
    for (size_t i = 0; i < outline.count; i++)
        clipped.points[i] = vector_nearest_xy(outline.points[i].at);
    normalise(&clipped);
    return clipped;
}
