/* The report for programs: the facts as JSON, with each number as its nearest double. README.md
 * lists the keys. Each shape is printed in its turn, so a long report needs little memory. */
#include "explain/report.h"

#include "base/text.h"
#include "explain/facts.h"
#include "number/text.h"

#include <math.h>
#include <string.h>

/* ---- Values ---- */

/* Starts with a comma, so it is not for an object's first key. */
static void write_key(const char *key, const char *text, Buffer *out) {
    buffer_format(out, ", \"%s\": %s", key, text);
}

static void write_boolean(const char *key, bool value, Buffer *out) {
    write_key(key, value ? "true" : "false", out);
}

/* The comma, unless this is a list's first item, and then the text. */
static void write_item(size_t index, const char *text, Buffer *out) {
    buffer_add(out, index ? ", " : "");
    buffer_add(out, text);
}

/* A file's name may be any bytes, but JSON must be UTF-8. */
void json_write_string(const char *text, Buffer *out) {
    buffer_add(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        const size_t length = utf8_length(text, (size_t)(end - text));
        if (length == 0)
            buffer_add(out, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_format(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_format(out, "\\u%04x", (unsigned)*text);
        else
            buffer_append(out, text, length);
        text += length ? length : 1;
    }
    buffer_add(out, "\"");
}

/* JSON has no infinity. */
static Phrase value_text(double value) {
    return isfinite(value) ? double_text(value) : (Phrase){"null"};
}

static const char *sign_text(int sign) {
    return sign > 0 ? "1" : sign < 0 ? "-1" : "0";
}

static void write_signs(const int *signs, size_t count, Buffer *out) {
    buffer_add(out, "[");
    for (size_t i = 0; i < count; i++)
        write_item(i, sign_text(signs[i]), out);
    buffer_add(out, "]");
}

static void write_point(hp_vec3 point, bool spatial, Buffer *out) {
    buffer_add(out, "[");
    write_item(0, value_text(point.x).text, out);
    write_item(1, value_text(point.y).text, out);
    if (spatial)
        write_item(2, value_text(point.z).text, out);
    buffer_add(out, "]");
}

/* ---- Triangles ---- */

static void write_three(const char *key, bool are_known, Vector numbers, Buffer *out) {
    write_key(key, are_known ? "" : "null", out);
    if (are_known)
        write_point(vector_nearest(numbers), true, out);
}

static void write_values(const Shape *shape, const Values *values, Buffer *out) {
    write_key("values", "{", out);
    for (size_t k = 0; k < shape->value_count; k++)
        buffer_format(out, "%s\"%s\": %s", k ? ", " : "", shape->value_names[k].text,
                      value_text(values->of[k].nearest).text);
    buffer_add(out, "}");
}

static void write_triangle(Arena *arena, const Shape *triangle, const Scene *scene, Buffer *out) {
    const bool in_space = triangle->written.has_z || scene->probe->written.has_z;
    TriangleFacts facts = triangle_facts(arena, triangle->points, scene_probe(scene), in_space);
    facts.shape = triangle;
    const Number *crosses = facts.crosses, *weights = facts.weights;
    const bool has_area = !facts.location.degenerate;
    buffer_format(out, "{\"location\": \"%s\", \"signs\": ", PLACE_WORDS[facts.place]);
    write_signs(facts.location.signs, 3, out);
    write_boolean("degenerate", !has_area, out);
    write_boolean("owns", !in_space && facts.owns[scene->setup.y_down], out);
    if (!in_space)
        write_three("crosses", true, (Vector){crosses[0], crosses[1], crosses[2]}, out);
    write_three("weights", has_area, (Vector){weights[0], weights[1], weights[2]}, out);
    Values values;
    if (triangle_values(arena, &facts, &values))
        write_values(triangle, &values, out);
    if (in_space) {
        write_key("side", sign_text(number_sign(facts.height)), out);
        write_key("foot", "", out);
        json_write_string(PLACE_WORDS[facts.location.place], out);
        write_three("foot_point", has_area, facts.foot, out);
    } else {
        write_boolean("classic", facts.shortcut, out);
    }
    buffer_add(out, "}");
}

/* ---- Lists of points ---- */

/* Rounded points, which go round a ring from `start`. */
typedef struct {
    const hp_vec3 *points;
    size_t count, start;
    Corner *corners; /* that they were rounded from, or NULL */
} Ring;

static int point_order(hp_vec3 a, hp_vec3 b) {
    if (a.x != b.x)
        return a.x < b.x ? -1 : 1;
    if (a.y != b.y)
        return a.y < b.y ? -1 : 1;
    return (a.z > b.z) - (a.z < b.z);
}

/* Points in a row that round to the same doubles are listed once. */
static Ring rounded(Arena *arena, Outline outline) {
    hp_vec3 *points = outline_nearest(arena, outline);
    Corner *corners = outline_copy(arena, outline).points;
    size_t count = 0;
    for (size_t i = 0; i < outline.count; i++)
        if (count == 0 || point_order(points[i], points[count - 1]) != 0) {
            corners[count] = corners[i];
            points[count++] = points[i];
        }
    if (count > 1 && point_order(points[0], points[count - 1]) == 0)
        count--;
    return (Ring){points, count, 0, corners};
}

/* Rounding can change which point is the least. It can even bring the two sides of a sliver to one
 * point, and then what follows that point breaks the tie. */
static Ring from_least(Ring ring) {
    const hp_vec3 *points = ring.points;
    for (size_t i = 1; i < ring.count; i++) {
        const int order = point_order(points[i], points[ring.start]);
        if (order < 0 ||
            (order == 0 && point_order(points[(i + 1) % ring.count], points[ring.start + 1]) < 0))
            ring.start = i;
    }
    return ring;
}

static void write_ring(const char *key, Ring ring, const Shape *polygon, Buffer *out) {
    write_key(key, "[", out);
    for (size_t i = 0; i < ring.count; i++) {
        write_item(i, "", out);
        write_point(ring.points[(ring.start + i) % ring.count], polygon->written.has_z, out);
    }
    buffer_add(out, "]");
}

/* ---- Polygons ---- */

static void write_split(Arena *arena, const SplitFacts *facts, Buffer *out) {
    const Shape *polygon = facts->shape;
    write_boolean("irregular", facts->irregular, out);
    write_key("signs", "[", out);
    for (size_t i = 0; i < polygon->count; i++)
        write_item(i, sign_text(facts->signs[i]), out);
    buffer_add(out, "]");

    const hp_vec3 ends[] = {vector_nearest(facts->intersection[0].at),
                            vector_nearest(facts->intersection[1].at)};
    const Ring intersection = facts->configuration == HP_COINCIDENT_WITH_PLANE
                                  ? (Ring){polygon->nearest, polygon->count, 0, NULL}
                                  : (Ring){ends, facts->intersection_count, 0, NULL};
    write_ring("intersection", intersection, polygon, out);
    write_ring("positive", rounded(arena, facts->pieces.positive), polygon, out);
    write_ring("negative", rounded(arena, facts->pieces.negative), polygon, out);

    write_key("heights", "[", out);
    for (size_t i = 0; i < polygon->count; i++) {
        Arena scratch = {0};
        write_item(i, value_text(split_height(&scratch, facts, i).nearest).text, out);
        arena_free(&scratch);
    }
    buffer_add(out, "], \"cuts\": [");
    for (size_t i = 0; i < facts->crossing_count; i++)
        buffer_format(out, "%s{\"edge\": %zu, \"t\": %s}", i ? ", " : "", facts->crossings[i].edge,
                      value_text(facts->crossings[i].t.nearest).text);
    buffer_add(out, "]");
}

static void write_order(const ClipFacts *facts, Vector p, Buffer *out) {
    const CellFacts cells = cell_facts(facts, p);
    const size_t count = facts->tree->cell_count;
    if (cells.on_line != SIZE_MAX) {
        buffer_add(out, ", \"cell\": null, \"order\": null");
        return;
    }
    write_key("cell", cells.is_held ? phrase_of("%zu", cells.order[count - 1]).text : "null", out);
    write_key("order", "[", out);
    for (size_t i = 0; i < count; i++)
        write_item(i, phrase_of("%zu", cells.order[i]).text, out);
    buffer_add(out, "]");
}

static void write_cells(Arena *arena, const ClipFacts *facts, Buffer *out) {
    write_key("cells", "[", out);
    for (size_t i = 0; i < facts->tree->cell_count; i++) {
        const TreeCell *cell = &facts->tree->cells[i];
        write_item(i, "{\"signs\": ", out);
        write_signs(cell->signs, facts->plane_count, out);
        write_ring("vertices", from_least(rounded(arena, cell->outline)), facts->shape, out);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
    if (facts->scene->probe)
        write_order(facts, scene_probe(facts->scene), out);
}

static void write_ring_values(Ring ring, const Shape *polygon, Buffer *out) {
    write_key("clipped_values", "{", out);
    for (size_t k = 0; k < polygon->value_count; k++) {
        buffer_format(out, "%s\"%s\": [", k ? ", " : "", polygon->value_names[k].text);
        for (size_t i = 0; i < ring.count; i++)
            write_item(
                i,
                value_text(ring.corners[(ring.start + i) % ring.count].values->of[k].nearest).text,
                out);
        buffer_add(out, "]");
    }
    buffer_add(out, "}");
}

static void write_places(Arena *arena, Ring ring, const Scene *scene, Buffer *out) {
    const ScreenFacts screen =
        screen_facts(arena, scene, &scene->setup, (Outline){ring.corners, ring.count}, NULL);
    write_key("screen", "[", out);
    for (size_t i = 0; i < ring.count; i++) {
        write_item(i, "", out);
        write_point(vector_nearest(screen.places[(ring.start + i) % ring.count]), false, out);
    }
    buffer_add(out, "]");
}

static void write_clip(Arena *arena, const Shape *polygon, const Scene *scene, Buffer *out) {
    const ClipFacts facts = clip_facts(arena, polygon, scene, scene->half_space_count,
                                       polygon->is_2d && !scene_has_plane(scene));
    const Ring ring = from_least(rounded(arena, facts.clipped));
    const Areas areas = clip_areas(arena, &facts);
    write_ring("clipped", ring, polygon, out);
    write_key("clipped_area", value_text(areas.are_known ? areas.whole.nearest : NAN).text, out);
    if (polygon->values)
        write_ring_values(ring, polygon, out);
    if (scene_has_frustum(scene))
        write_places(arena, ring, scene, out);
    if (facts.tree)
        write_cells(arena, &facts, out);
}

static void write_polygon(Arena *arena, const Shape *polygon, const Scene *scene, Buffer *out) {
    const SplitFacts facts = split_facts(arena, polygon, scene_cutter(scene));
    buffer_add(out, "{\"configuration\": ");
    json_write_string(hp_configuration_name(facts.configuration), out);
    write_boolean("intersects", facts.intersects, out);
    if (shape_is_convex(polygon)) {
        write_split(arena, &facts, out);
        arena_free(arena);
        write_clip(arena, polygon, scene, out);
    } else {
        write_key("reason", "", out);
        json_write_string(defect_text(polygon).text, out);
    }
    buffer_add(out, "}");
}

static void write_location(Arena *arena, const Shape *polygon, const Scene *scene, Buffer *out) {
    (void)arena;
    const Vector p = scene_probe(scene);
    if (!polygon->is_2d || !shape_is_convex(polygon))
        buffer_add(out, "null");
    else if (number_sign(p.z) != 0)
        json_write_string(PLACE_WORDS[HP_OUTSIDE], out);
    else
        json_write_string(
            PLACE_WORDS[polygon_inside(polygon->points, polygon->count, p, NULL).place], out);
}

/* ---- Pixels ---- */

static void write_pixel_values(const Shape *shape, const ScreenFacts *screen, Span at,
                               Buffer *out) {
    Arena arena = {0};
    const Sample sample = screen_sample(&arena, screen, (int)at.first, (int)at.row);
    Values values = {0};
    for (size_t k = 0; k < shape->value_count; k++)
        values.of[k] = sample_value(&arena, &sample, k);
    write_values(shape, &values, out);
    arena_free(&arena);
}

static void write_covered(const Scene *scene, const Shape *shape, const Covered *covered,
                          Buffer *out, FILE *file) {
    Arena arena = {0};
    const bool has_values = shape->values && scene_has_frustum(scene);
    const ScreenFacts screen =
        has_values ? shape_on_screen(&arena, scene, shape) : (ScreenFacts){0};
    buffer_add(out, "[");
    for (size_t i = 0, count = 0; i < covered->spans.count; i++)
        for (Span span = covered->spans.items[i]; span.first < span.end; span.first++) {
            write_item(count++, "{\"x\": ", out);
            pixel_index_write(covered->origin.x, span.first, out);
            write_key("y", "", out);
            pixel_index_write(covered->origin.y, span.row, out);
            if (has_values)
                write_pixel_values(shape, &screen, span, out);
            buffer_add(out, "}");
            buffer_drain(out, file);
        }
    buffer_add(out, "]");
    arena_free(&arena);
}

static void write_pixels(const Scene *scene, const PixelFacts *pixels, Buffer *out, FILE *file) {
    write_key("pixels", "[", out);
    for (size_t i = 0, count = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->written.keyword != KEYWORD_TRIANGLE)
            continue;
        const bool has_pixels = scene->shapes[i]->is_2d || scene_has_frustum(scene);
        write_item(count++, has_pixels ? "" : "null", out);
        if (has_pixels)
            write_covered(scene, scene->shapes[i], &pixels->shapes[i], out, file);
    }
    buffer_add(out, "]");
}

/* ---- The report ---- */

typedef void ShapeWriter(Arena *arena, const Shape *shape, const Scene *scene, Buffer *out);

/* A list with an item for each shape that is written with the keyword. */
static void write_list(const char *key, ShapeKeyword keyword, ShapeWriter *write_shape,
                       const Scene *scene, Buffer *out, FILE *file) {
    write_key(key, "[", out);
    for (size_t i = 0, count = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->written.keyword != keyword)
            continue;
        Arena arena = {0};
        write_item(count++, "", out);
        write_shape(&arena, scene->shapes[i], scene, out);
        arena_free(&arena);
        buffer_drain(out, file);
    }
    buffer_add(out, "]");
}

static void write_report(const Scene *scene, const char *name, const PixelFacts *pixels,
                         Buffer *out, FILE *file) {
    buffer_add(out, "{\"file\": ");
    json_write_string(name, out);
    if (scene->probe)
        write_list("triangles", KEYWORD_TRIANGLE, write_triangle, scene, out, file);
    else
        write_key("triangles", "[]", out);
    if (scene_cutter(scene))
        write_list("polygons", KEYWORD_POLYGON, write_polygon, scene, out, file);
    else
        write_key("polygons", "[]", out);
    if (scene->probe)
        write_list("polygon_locations", KEYWORD_POLYGON, write_location, scene, out, file);
    if (scene_cutter(scene))
        write_list("cut_triangles", KEYWORD_TRIANGLE, write_polygon, scene, out, file);
    if (pixels)
        write_pixels(scene, pixels, out, file);
    buffer_add(out, "}\n");
    buffer_drain(out, file);
}

void report_print_json(const Scene *scene, const char *name, const PixelFacts *pixels, FILE *file) {
    Buffer out = {0};
    write_report(scene, name, pixels, &out, file);
    buffer_free(&out);
}

void report_write_json(const Scene *scene, const char *name, Buffer *out) {
    write_report(scene, name, NULL, out, NULL);
}
