/* The same work in plain doubles. It is not exact, and shows how fast the work could be. */
#include "geometry.h"

static double cross(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

bool plain_contains(const hp_triangle *triangle, hp_vec2 p) {
    const hp_vec2 a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    const int lefts = (cross(p, a, b) > 0) + (cross(p, b, c) > 0) + (cross(p, c, a) > 0);
    return lefts % 3 == 0;
}

size_t plain_split(const hp_vec2 *vertices, size_t count, const hp_line *line, hp_vec2 *positive,
                   hp_vec2 *negative) {
    const hp_vec2 q = line->q, r = line->r;
    size_t above = 0, below = 0;
    hp_vec2 a = vertices[count - 1];
    double h0 = cross(q, r, a);
    for (size_t i = 0; i < count; i++) {
        const hp_vec2 b = vertices[i];
        const double h1 = cross(q, r, b);
        if ((h0 > 0) != (h1 > 0)) {
            const double t = h0 / (h0 - h1);
            const hp_vec2 cut = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
            positive[above++] = negative[below++] = cut;
        }
        if (h1 > 0)
            positive[above++] = b;
        else
            negative[below++] = b;
        a = b;
        h0 = h1;
    }
    return above + below;
}

size_t plain_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines, size_t line_count,
                  hp_vec2 *clipped, hp_vec2 *spare) {
    for (size_t k = 0; k < line_count && count > 0; k++) {
        const hp_vec2 q = lines[k].q, r = lines[k].r;
        hp_vec2 *out = (line_count - k) % 2 ? clipped : spare;
        size_t kept = 0;
        hp_vec2 a = vertices[count - 1];
        double h0 = cross(q, r, a);
        for (size_t i = 0; i < count; i++) {
            const hp_vec2 b = vertices[i];
            const double h1 = cross(q, r, b);
            if ((h0 > 0) != (h1 > 0)) {
                const double t = h0 / (h0 - h1);
                out[kept++] = (hp_vec2){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
            }
            if (h1 > 0)
                out[kept++] = b;
            a = b;
            h0 = h1;
        }
        vertices = out;
        count = kept;
    }
    return count;
}

static double height(const hp_plane *plane, hp_vec3 p) {
    return plane->normal.x * p.x + plane->normal.y * p.y + plane->normal.z * p.z - plane->constant;
}

size_t plain_clip3(const hp_vec3 *vertices, size_t count, const hp_plane *planes,
                   size_t plane_count, hp_vec3 *clipped, hp_vec3 *spare) {
    for (size_t k = 0; k < plane_count && count > 0; k++) {
        hp_vec3 *out = (plane_count - k) % 2 ? clipped : spare;
        size_t kept = 0;
        hp_vec3 a = vertices[count - 1];
        double h0 = height(&planes[k], a);
        for (size_t i = 0; i < count; i++) {
            const hp_vec3 b = vertices[i];
            const double h1 = height(&planes[k], b);
            if ((h0 > 0) != (h1 > 0)) {
                const double t = h0 / (h0 - h1);
                out[kept++] =
                    (hp_vec3){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.z + t * (b.z - a.z)};
            }
            if (h1 > 0)
                out[kept++] = b;
            a = b;
            h0 = h1;
        }
        vertices = out;
        count = kept;
    }
    return count;
}
