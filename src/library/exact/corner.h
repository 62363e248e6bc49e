/* The corners of a clipped polygon. Each is known by the two borders that meet there, so whatever
 * is asked of it is answered from the input's own numbers, and never from a rounded point. */
#ifndef LIBRARY_EXACT_CORNER_H
#define LIBRARY_EXACT_CORNER_H

#include "library/exact/side.h"

/* What the borders of an hp_corner refer to. Which way a line faces does not move a corner. */
typedef struct hp_figure {
    const hp_vec2 *vertices;
    size_t count;
    const hp_line *lines;
    size_t line_count;
} hp_figure;

/* The rest need this to be HP_OK. */
hp_status hp_figure_status(const hp_figure *figure);

HP_INLINE hp_line hp_figure_border(const hp_figure *figure, size_t border) {
    if (border >= figure->count)
        return figure->lines[border - figure->count];
    const size_t next = border + 1 < figure->count ? border + 1 : 0;
    return (hp_line){figure->vertices[border], figure->vertices[next]};
}

/* A repeated vertex makes an edge that is no border. */
HP_INLINE bool hp_figure_has_border(const hp_figure *figure, size_t border) {
    const hp_line line = hp_figure_border(figure, border);
    return !hp_same3(hp_lift(line.q), hp_lift(line.r));
}

HP_INLINE bool hp_corner_is_vertex(const hp_figure *figure, hp_corner corner) {
    return corner.arriving < figure->count && corner.leaving < figure->count;
}

/* These two serve the next two, for a corner that is not a vertex. */
hp_vec2 hp_meeting_point(const hp_figure *figure, hp_corner corner);
int hp_meeting_side(const hp_figure *figure, hp_corner corner, const hp_line *line);

/* Correctly rounded, and never -0. */
HP_INLINE hp_vec2 hp_corner_point(const hp_figure *figure, hp_corner corner) {
    if (!hp_corner_is_vertex(figure, corner))
        return hp_meeting_point(figure, corner);
    const hp_vec2 vertex = figure->vertices[corner.leaving];
    return (hp_vec2){vertex.x + 0, vertex.y + 0};
}

HP_INLINE int hp_corner_side(const hp_figure *figure, hp_corner corner, const hp_line *line) {
    if (!hp_corner_is_vertex(figure, corner))
        return hp_meeting_side(figure, corner, line);
    return hp_turn(line->q, line->r, figure->vertices[corner.leaving]);
}

#endif
