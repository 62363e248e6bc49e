/* Making and sharing shapes. A shape never changes, so what follows from its points, such as
 * whether it is convex, is worked out once, when it is made. */
#include "scene/shape.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Shape *shape_new(Written written, const Vector *points, size_t count) {
    Shape *shape = memory_new(1, sizeof *shape);
    Vector *own = arena_new(&shape->memory, count, sizeof *own);
    hp_vec3 *nearest = arena_new(&shape->memory, count, sizeof *nearest);
    shape->is_2d = true;
    for (size_t i = 0; i < count; i++) {
        own[i] = vector_copy(&shape->memory, points[i]);
        nearest[i] = vector_nearest(points[i]);
        shape->is_2d &= number_sign(points[i].z) == 0;
    }
    shape->references = 1;
    shape->written = written;
    shape->written.has_z |= !shape->is_2d;
    shape->points = own;
    shape->count = count;
    shape->nearest = nearest;
    shape->check = polygon_check(own, count);
    if (shape->check.defect == HP_DEFECT_REFLEX_CORNER)
        shape->tangle = polygon_find_tangle(own, count);
    return shape;
}

void shape_set_names(Shape *shape, const Name *names) {
    if (names && names_are_usable(names, shape->count))
        shape->names = memcpy(arena_new(&shape->memory, shape->count, sizeof *names), names,
                              shape->count * sizeof *names);
}

static Values *make_room_for_values(Shape *shape, const Name *names, size_t count) {
    Values *values = arena_new(&shape->memory, shape->count, sizeof *values);
    shape->values = values;
    shape->value_count = count;
    shape->value_names =
        memcpy(arena_new(&shape->memory, count, sizeof *names), names, count * sizeof *names);
    return values;
}

Shape *shape_from(const Shape *old, Written written, Outline corners, char letter) {
    Arena arena = {0};
    Shape *shape = shape_new(written, outline_vectors(&arena, corners), corners.count);
    if (old->names) {
        Name *names = arena_new(&arena, corners.count, sizeof *names);
        for (size_t i = 0; i < corners.count; i++)
            if (corners.points[i].vertex != NO_VERTEX)
                names[i] = old->names[corners.points[i].vertex];
        for (size_t i = 0; i < corners.count; i++)
            if (corners.points[i].vertex == NO_VERTEX)
                names[i] = name_unused(names, corners.count, letter);
        shape_set_names(shape, names);
    }
    if (old->values) {
        Values *values = make_room_for_values(shape, old->value_names, old->value_count);
        for (size_t i = 0; i < corners.count; i++)
            values[i] = values_copy(&shape->memory, corners.points[i].values);
    }
    arena_free(&arena);
    return shape;
}

Shape *shape_with_value(const Shape *old, Name name, const Number *numbers) {
    Shape *shape = shape_new(old->written, old->points, old->count);
    shape_set_names(shape, old->names);
    Name names[VALUE_LIMIT];
    for (size_t k = 0; k <= old->value_count; k++)
        names[k] = k < old->value_count ? old->value_names[k] : name;
    Values *values = make_room_for_values(shape, names, old->value_count + 1);
    for (size_t i = 0; i < old->count; i++) {
        if (old->values)
            values[i] = values_copy(&shape->memory, &old->values[i]);
        values[i].of[old->value_count] = number_copy(&shape->memory, numbers[i]);
    }
    return shape;
}

size_t shape_find_value(const Shape *shape, const char *name) {
    size_t k = 0;
    while (k < shape->value_count && strcmp(shape->value_names[k].text, name) != 0)
        k++;
    return k;
}

Outline shape_outline(Arena *arena, const Shape *shape) {
    const Outline outline = outline_of(arena, shape->points, shape->count);
    if (!shape->values)
        return outline;
    Corner *v = outline.points;
    for (size_t i = 0; i < shape->count; i++)
        v[i].values = i && vector_equal(v[i].at, v[i - 1].at) ? v[i - 1].values : &shape->values[i];
    for (size_t i = shape->count - 1; i > 0 && vector_equal(v[i].at, v[0].at); i--)
        v[i].values = v[0].values;
    return outline;
}

Shape *shape_of_point(Vector point, bool has_z) {
    return shape_new((Written){.keyword = KEYWORD_POLYGON, .has_z = has_z}, &point, 1);
}

Shape *shape_share(Shape *shape) {
    if (shape)
        shape->references++;
    return shape;
}

void shape_release(Shape *shape) {
    if (shape && --shape->references == 0) {
        arena_free(&shape->memory);
        free(shape);
    }
}

void shape_replace(Shape **place, Shape *shape) {
    shape_release(*place);
    *place = shape;
}

bool shape_lies_in(const Shape *shape, const Plane *plane) {
    for (size_t i = 0; i < shape->count; i++)
        if (plane_side(plane, shape->points[i]) != 0)
            return false;
    return true;
}

static bool shows_names(const Shape *shape) {
    return shape && shape->names && !shape->written.hides_names;
}

Phrase vertex_name(const Shape *shape, size_t vertex) {
    vertex %= shape->count;
    if (shows_names(shape))
        return phrase_of("%s", shape->names[vertex].text);
    return shape->written.keyword == KEYWORD_TRIANGLE ? phrase_of("%c", "ABC"[vertex % 3])
                                                      : phrase_of("V%zu", vertex);
}

Phrase corner_name(const Shape *shape, size_t corner) {
    return shows_names(shape) ? vertex_name(shape, corner % 3) : phrase_of("%c", "ABC"[corner % 3]);
}

const char *probe_name(const Shape *shape) {
    return shape_has_name(shape, "P") ? "probe" : "P";
}

const char *probe_subject(const Shape *shape) {
    return shape_has_name(shape, "P") ? "The probe" : "P";
}

static void add_points(const Shape *shape, const char *letters, size_t count, Phrase *text) {
    Phrase last = {""};
    for (size_t i = 0; i < count; i++) {
        const Phrase point = letters[i] == 'P' ? phrase_of("%s", probe_name(shape))
                                               : corner_name(shape, (size_t)(letters[i] - 'A'));
        phrase_add(text, i ? arrow_joint(last.text, point.text) : "");
        phrase_add(text, point.text);
        last = point;
    }
}

Phrase with_corner_names(const Shape *shape, const char *text) {
    if (!shows_names(shape))
        return phrase_of("%s", text);
    Phrase named = {""};
    for (size_t length; *text; text += length) {
        /* A word, or all that lies between two. */
        for (length = 1; text[length] &&
                         !isalnum((unsigned char)text[length]) == !isalnum((unsigned char)*text);)
            length++;
        if (strspn(text, "ABCP") == length)
            add_points(shape, text, length, &named);
        else
            phrase_add(&named, phrase_of("%.*s", (int)length, text).text);
    }
    return named;
}

bool shape_has_name(const Shape *shape, const char *name) {
    for (size_t i = 0; shows_names(shape) && i < shape->count; i++)
        if (!strcmp(shape->names[i].text, name))
            return true;
    return false;
}

Phrase edge_name(const Shape *shape, size_t edge) {
    const Phrase from = vertex_name(shape, edge), to = vertex_name(shape, edge + 1);
    return phrase_of("%s%s%s", from.text, arrow_joint(from.text, to.text), to.text);
}

size_t defect_vertex(const Shape *shape) {
    const hp_defect defect = shape->check.defect;
    return (defect == HP_DEFECT_REFLEX_CORNER && !shape_is_tangled(shape)) ||
                   defect == HP_DEFECT_DOUBLES_BACK || defect == HP_DEFECT_WINDS_AGAIN
               ? shape->check.vertex
               : NO_VERTEX;
}

Phrase defect_text(const Shape *shape) {
    const hp_check check = shape->check;
    const size_t *edges = shape->tangle.edges;
    if (shape_is_tangled(shape))
        return phrase_of("the edges %s and %s %s", edge_name(shape, edges[0]).text,
                         edge_name(shape, edges[1]).text,
                         shape->tangle.kind == TANGLE_CROSSES ? "cross" : "meet");
    switch (check.defect) {
    case HP_DEFECT_TOO_FEW_POINTS: return (Phrase){"it has under 3 distinct points"};
    case HP_DEFECT_NO_AREA: return (Phrase){"it has no area"};
    case HP_DEFECT_REFLEX_CORNER:
        return phrase_of(shape->tangle.kind == TANGLE_NONE
                             ? "the corner at %s is reflex"
                             : "the boundary turns the other way at %s",
                         vertex_name(shape, check.vertex).text);
    case HP_DEFECT_DOUBLES_BACK:
        return phrase_of("the boundary doubles back at %s", vertex_name(shape, check.vertex).text);
    case HP_DEFECT_WINDS_AGAIN:
        return phrase_of("the boundary winds round again at %s",
                         vertex_name(shape, check.vertex).text);
    default: return (Phrase){"it is convex"};
    }
}

/* A running mean of halves, since a sum of the points themselves could overflow. */
hp_vec3 shape_centre(const Shape *shape) {
    hp_vec3 half = {0, 0, 0};
    for (size_t i = 0; i < shape->count; i++) {
        const hp_vec3 p = shape->nearest[i];
        const double count = (double)(i + 1);
        half = (hp_vec3){half.x + (p.x / 2 - half.x) / count, half.y + (p.y / 2 - half.y) / count,
                         half.z + (p.z / 2 - half.z) / count};
    }
    return (hp_vec3){2 * half.x, 2 * half.y, 2 * half.z};
}

bool shapes_equal(const Shape *a, const Shape *b) {
    if (a == b || !a || !b)
        return a == b;
    bool are_equal = a->written.keyword == b->written.keyword &&
                     a->written.has_z == b->written.has_z && a->count == b->count &&
                     !a->names == !b->names && a->value_count == b->value_count;
    for (size_t i = 0; are_equal && i < a->count; i++)
        are_equal = vector_equal(a->points[i], b->points[i]) &&
                    (!a->names || !strcmp(a->names[i].text, b->names[i].text));
    for (size_t k = 0; are_equal && k < a->value_count; k++) {
        are_equal = !strcmp(a->value_names[k].text, b->value_names[k].text);
        for (size_t i = 0; are_equal && i < a->count; i++)
            are_equal = number_equal(a->values[i].of[k], b->values[i].of[k]);
    }
    return are_equal;
}

size_t shape_bytes(const Shape *shape) {
    return sizeof *shape + shape->memory.bytes;
}
