/* The answer key for people: every number that a student would write down, in that order.
 *
 * Each shape is answered with an arena of its own, and its text is passed on before the next shape
 * is begun. Where a function takes `brief`, that leaves out the longest lists. */
#include "explain/report.h"

#include "base/text.h"
#include "explain/working.h"

/* A list that grows with points times lines stops being for people. */
enum { MOST_LISTED = 10000 };

static const char CORNERS[] = "ABCA";

/* ---- Lines of text ---- */

static Phrase given_text(Vector point, bool spatial) {
    return vector_text(point, spatial, PRINT_GIVEN, NULL);
}

/* A vertex is repeated as it was given, and a crossing gets the digits that its list needs. */
static Phrase corner_text(Corner corner, bool spatial, const Neighbours *set) {
    return vector_text(corner.at, spatial, corner.vertex == NO_VERTEX ? PRINT_PLAIN : PRINT_GIVEN,
                       set);
}

static void write_remark(const char *remark, Buffer *out) {
    if (*remark)
        buffer_format(out, "  %s\n", remark);
}

static void write_working(const char *before, Working working, bool with_formula, Buffer *out) {
    buffer_format(out, "%s%s", before, working.name.text);
    if (with_formula && *working.formula.text)
        buffer_format(out, " = %s", working.formula.text);
    buffer_format(out, " %s%s%s\n", working.numbers.text, *working.numbers.text ? " " : "",
                  working.result.text);
}

static void write_vertex(const Shape *polygon, size_t i, Buffer *out) {
    buffer_format(out, "  V%zu = %s", i,
                  given_text(polygon->points[i], polygon->written.has_z).text);
}

/* ---- P and a triangle ---- */

static void write_verdict(const char *point, hp_location location, Buffer *out) {
    const int i = location.index;
    if (location.degenerate)
        write_remark("The triangle has no area, so it counts as its segment or point.", out);
    if (location.place == HP_INSIDE)
        buffer_format(out, "  %s is inside: the three signs agree.\n", point);
    else if (location.place == HP_ON_EDGE)
        buffer_format(out, "  %s is on edge %.2s.\n", point, CORNERS + i);
    else if (location.place == HP_ON_VERTEX)
        buffer_format(out, "  %s is on vertex %c.\n", point, CORNERS[i]);
    else
        buffer_format(out, "  %s is outside%s.\n", point,
                      location.degenerate ? "" : ": two signs differ");
}

static void write_edges(const TriangleFacts *facts, Buffer *out) {
    for (int i = 0; i < 3; i++)
        write_working("  ", working_edge(facts, i), false, out);
}

static void write_weights(const TriangleFacts *facts, Buffer *out) {
    for (int i = 0; i < 3; i++)
        write_working("  ", working_weight(facts, i), true, out);
}

static void write_triangle_in_2d(Arena *arena, const TriangleFacts *facts, Buffer *out) {
    write_edges(facts, out);
    write_verdict("P", facts->location, out);
    const Phrase remark = triangle_doubles_remark(facts);
    if (*remark.text)
        buffer_format(out, "  %s The Magnifier shows why.\n", remark.text);
    if (!facts->location.degenerate) {
        const Neighbours crosses = neighbours_of_crosses(arena, facts);
        const Vector *at = facts->corners;
        buffer_format(out, "  The three add up to AB×AC %s.\n",
                      working_cross("AB", at[0], at[1], at[2], &crosses).result.text);
        write_weights(facts, out);
    }
    buffer_format(out, "  By the top-left rule this triangle %s P.\n",
                  facts->owns ? "owns" : "does not own");
    buffer_format(out, "  The classic shortcut, in plain doubles, answers %s.\n",
                  facts->shortcut ? "true" : "false");
}

static void write_triangle_in_space(const TriangleFacts *facts, Buffer *out) {
    if (facts->location.degenerate) {
        write_verdict("P", facts->location, out);
        return;
    }
    const int side = number_sign(facts->height);
    write_working("  ", working_triangle_normal(facts), true, out);
    write_working("  ", working_triangle_height(facts), false, out);
    if (side == 0) {
        write_remark("P is on the plane, so it is its own foot.", out);
    } else {
        buffer_format(out,
                      "  P is outside: it is on the %s side of the plane. Its foot there is F.\n",
                      side > 0 ? "positive" : "negative");
        write_working("  ", working_foot(facts), true, out);
    }
    write_edges(facts, out);
    write_verdict(side == 0 ? "P" : "F", facts->location, out);
    write_weights(facts, out);
}

static void write_triangle(Arena *arena, const Shape *triangle, size_t number, const Scene *scene,
                           Buffer *out) {
    const bool in_space = triangle->written.has_z || scene->probe->written.has_z;
    const Vector *at = triangle->points;
    buffer_format(out, "\nTriangle %zu: A = %s, B = %s, C = %s\n", number,
                  given_text(at[0], in_space).text, given_text(at[1], in_space).text,
                  given_text(at[2], in_space).text);
    const TriangleFacts facts = triangle_facts(arena, at, scene_probe(scene), in_space);
    if (in_space)
        write_triangle_in_space(&facts, out);
    else
        write_triangle_in_2d(arena, &facts, out);
}

/* ---- P and a polygon ---- */

static void write_crosses(Arena *arena, const Shape *polygon, Vector p, Buffer *out) {
    const Vector *v = polygon->points;
    Neighbours set = {0};
    for (size_t i = 0; i < polygon->count; i++)
        neighbours_add(arena, &set, cross_product(arena, v[i], v[(i + 1) % polygon->count], p));
    neighbours_sort(&set);
    for (size_t i = 0; i < polygon->count; i++) {
        const size_t next = (i + 1) % polygon->count;
        Working working = working_cross("ab", v[i], v[next], p, &set);
        working.name = phrase_of("V%zuV%zu×V%zuP", i, next, i);
        write_vertex(polygon, i, out);
        write_working(": ", working, false, out);
    }
}

static void write_place(const Shape *polygon, Vector p, Buffer *out) {
    const PolygonPlace at = polygon_inside(polygon->points, polygon->count, p, NULL);
    switch (at.place) {
    case HP_INSIDE:
        write_remark("P is inside: no two edges give opposite signs, and it is on none.", out);
        break;
    case HP_OUTSIDE: write_remark("P is outside: two edges give opposite signs.", out); break;
    case HP_ON_VERTEX: buffer_format(out, "  P is on vertex V%zu.\n", at.index); break;
    case HP_ON_EDGE:
        buffer_format(out, "  P is on edge V%zuV%zu.\n", at.index, (at.index + 1) % polygon->count);
        break;
    }
}

static void write_inside(Arena *arena, const Shape *polygon, Vector p, bool brief, Buffer *out) {
    if (!polygon->is_2d) {
        write_remark("It is not tested, because it does not lie in the plane z = 0.", out);
    } else if (!shape_is_convex(polygon)) {
        buffer_format(out, "  It is not tested, because %s.\n", defect_text(polygon->check).text);
    } else if (number_sign(p.z) != 0) {
        write_remark("P is outside: the polygon lies in the plane z = 0, and P does not.", out);
    } else {
        if (!brief)
            write_crosses(arena, polygon, p, out);
        write_place(polygon, p, out);
    }
}

/* ---- A polygon and one line or plane ---- */

static void write_heights(const SplitFacts *facts, bool brief, Buffer *out) {
    Arena arena = {0};
    const Neighbours heights = neighbours_of_heights(&arena, facts, 0, facts->shape->count);
    for (size_t i = 0; i < facts->shape->count; i++) {
        write_vertex(facts->shape, i, out);
        Arena lap = {0};
        if (brief)
            buffer_format(out, ": h%zu is %s\n", i,
                          number_text(split_height(&lap, facts, i), PRINT_SIGNED, &heights).text);
        else
            write_working(": ", working_height(facts, i, &heights), false, out);
        arena_free(&lap);
    }
    arena_free(&arena);
}

static void write_points(const char *label, const Corner *points, size_t count, bool spatial,
                         const Neighbours *set, Buffer *out) {
    buffer_format(out, "  %s:%s", label, count ? "" : " none");
    for (size_t i = 0; i < count; i++)
        buffer_format(out, " %s", corner_text(points[i], spatial, set).text);
    buffer_add(out, "\n");
}

static void write_crossing(const SplitFacts *facts, const Crossing *crossing, bool is_cut,
                           const Neighbours *set, Buffer *out) {
    buffer_format(out, "  The edge from a = V%zu to b = V%zu is %s:\n", crossing->edge,
                  (crossing->edge + 1) % facts->shape->count,
                  is_cut ? "cut" : "crossed, but not cut");
    write_working("    ", working_t(crossing, set), true, out);
    if (is_cut)
        write_working("    ", working_crossing(facts, crossing, set), true, out);
}

static void write_cut(const SplitFacts *facts, const Neighbours *set, Buffer *out) {
    const Corner ends[] = {split_end(facts, 0), split_end(facts, 1)};
    const Crossing *cuts[] = {split_crossing_at(facts, ends[0]), split_crossing_at(facts, ends[1])};
    for (int i = 0; i < 2; i++)
        if (cuts[i])
            write_crossing(facts, cuts[i], true, set, out);
        else
            buffer_format(out, "  X%d is V%zu, which has height 0 and joins both pieces.\n", i,
                          ends[i].vertex);
    /* Irregular signs can cross more edges than the two that the pieces use. */
    for (size_t i = 0; i < facts->crossing_count; i++)
        if (&facts->crossings[i] != cuts[0] && &facts->crossings[i] != cuts[1])
            write_crossing(facts, &facts->crossings[i], false, set, out);
    write_points("Intersection", ends, 2, facts->shape->written.has_z, set, out);
}

static void write_areas(Arena *arena, const SplitFacts *facts, Buffer *out) {
    const Areas areas = split_areas(arena, facts);
    write_remark(areas.remark, out);
    if (!areas.are_known)
        return;
    const AreaTexts texts = area_texts(&areas);
    if (facts->configuration == HP_SPLIT_BY_PLANE)
        buffer_format(out, "  Area: %s, of which %s is positive and %s negative\n",
                      texts.whole.text, texts.positive.text, texts.negative.text);
    else
        buffer_format(out, "  Area: %s\n", texts.whole.text);
}

static void write_split(Arena *arena, const SplitFacts *facts, bool brief, Buffer *out) {
    const bool spatial = facts->shape->written.has_z;
    const Outline positive = facts->pieces.positive, negative = facts->pieces.negative;
    write_heights(facts, brief, out);
    buffer_format(out, "  Configuration: %s\n", hp_configuration_name(facts->configuration));
    if (facts->irregular)
        write_remark("The signs are irregular: no flat convex polygon has this pattern.", out);
    Neighbours set = {0};
    if (facts->configuration == HP_SPLIT_BY_PLANE) {
        set = neighbours_of_points(arena, facts, 0, facts->shape->count);
        write_cut(facts, &set, out);
    } else if (facts->configuration == HP_COINCIDENT_WITH_PLANE) {
        write_remark("Intersection: the whole polygon", out);
    } else {
        write_points("Intersection", facts->intersection, facts->intersection_count, spatial, &set,
                     out);
    }
    write_points("Positive piece", positive.points, positive.count, spatial, &set, out);
    write_points("Negative piece", negative.points, negative.count, spatial, &set, out);
    write_areas(arena, facts, out);
}

/* ---- A polygon and several lines ---- */

static void write_corner(const char *before, const ClipFacts *facts, Corner corner,
                         const Neighbours *set, Buffer *out) {
    buffer_format(out, "%s%s = %s", before, clip_meeting_name(facts, corner).text,
                  corner_text(corner, false, set).text);
}

static void write_corners(const ClipFacts *facts, Outline outline, const Neighbours *set,
                          Buffer *out) {
    for (size_t i = 0; i < outline.count; i++)
        write_corner(i ? ", " : " ", facts, outline.points[i], set, out);
    buffer_add(out, outline.count ? "\n" : " none\n");
}

/* What the first k lines leave, and its heights over the next. False if they leave nothing. */
static bool write_clip_step(const Shape *polygon, const Scene *scene, size_t k, Buffer *out) {
    Arena arena = {0};
    const ClipFacts facts = clip_facts(&arena, polygon, scene, k, false);
    const Outline left = facts.clipped;
    const HalfSpace *next = &scene->half_spaces[k];
    if (left.count == 0)
        buffer_format(out, "  L%zu leaves no area.\n", k);
    else
        buffer_format(out, "  L%zu leaves these corners, with heights h = QR×QV over L%zu:\n", k,
                      k + 1);
    const Neighbours set = neighbours_of_outline(&arena, left);
    const Neighbours heights = neighbours_of_outline_heights(&arena, left, &next->plane);
    for (size_t i = 0; i < left.count; i++) {
        write_corner("    ", &facts, left.points[i], &set, out);
        write_working(": ", working_corner_height(next, left.points[i].at, &heights), false, out);
    }
    arena_free(&arena);
    return left.count > 0;
}

static void write_cells(Arena *arena, const ClipFacts *facts, Buffer *out) {
    const Tree *tree = facts->tree;
    Neighbours set = {0};
    for (size_t i = 0; i < tree->cell_count; i++)
        for (size_t j = 0; j < tree->cells[i].outline.count; j++)
            neighbours_add_vector(arena, &set, tree->cells[i].outline.points[j].at);
    neighbours_sort(&set);
    buffer_add(out, "  Clipped:");
    write_corners(facts, facts->clipped, &set, out);
    buffer_format(out, "  Cells: %zu, each with its side of every line\n", tree->cell_count);
    for (size_t i = 0; i < tree->cell_count; i++) {
        buffer_add(out, "   ");
        for (size_t k = 0; k < facts->plane_count; k++)
            buffer_add(out, tree->cells[i].signs[k] > 0 ? " +" : " -");
        buffer_add(out, " :");
        write_corners(facts, tree->cells[i].outline, &set, out);
    }
}

static void write_clip(Arena *arena, const Shape *polygon, const Scene *scene, bool brief,
                       Buffer *out) {
    if (!polygon->is_2d) {
        write_remark("It is not clipped, because it does not lie in the plane z = 0.", out);
        return;
    }
    const ClipFacts facts = clip_facts(arena, polygon, scene, scene_line_count(scene), true);
    if (brief) {
        buffer_format(out, "  Clipped: %s\n  Cells: %zu\n",
                      facts.clipped.count ? "an area is left" : "none", facts.tree->cell_count);
        return;
    }
    write_remark("Clipping keeps the positive side of each line in turn.", out);
    /* The heights over the first line are the split's, which came before. */
    for (size_t k = 1; k < facts.plane_count; k++)
        if (!write_clip_step(polygon, scene, k, out))
            break;
    write_cells(arena, &facts, out);
}

static void write_polygon(Arena *arena, const Shape *polygon, const Scene *scene, bool brief,
                          Buffer *out) {
    if (!shape_is_convex(polygon)) {
        for (size_t i = 0; i < polygon->count; i++) {
            write_vertex(polygon, i, out);
            buffer_add(out, "\n");
        }
        buffer_format(out, "  Configuration: %s\n  It is not cut, because %s.\n",
                      hp_configuration_name(HP_INVALID_POLYGON), defect_text(polygon->check).text);
        return;
    }
    const SplitFacts facts = split_facts(arena, polygon, scene_cutter(scene));
    write_split(arena, &facts, brief, out);
    arena_free(arena);
    if (scene_line_count(scene) > 1)
        write_clip(arena, polygon, scene, brief, out);
}

/* ---- The whole ---- */

static void write_probe(const Scene *scene, bool brief, Buffer *out, FILE *file) {
    const Vector p = scene_probe(scene);
    buffer_format(out, "\nProbe P = %s\n", given_text(p, scene->probe->written.has_z).text);
    if (scene->shape_count == 0)
        write_remark("There is no triangle or polygon to test it against.", out);
    Arena arena = {0};
    for (size_t i = 0, count = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->written.keyword == KEYWORD_TRIANGLE) {
            write_triangle(&arena, scene->shapes[i], ++count, scene, out);
            arena_free(&arena);
            buffer_drain(out, file);
        }
    for (size_t i = 0, count = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->written.keyword == KEYWORD_POLYGON) {
            buffer_format(out, "\nP and polygon %zu\n", ++count);
            write_inside(&arena, scene->shapes[i], p, brief, out);
            arena_free(&arena);
            buffer_drain(out, file);
        }
}

static void write_cutter(const Scene *scene, Buffer *out) {
    const HalfSpace *cutter = scene_cutter(scene);
    const bool several = scene_line_count(scene) > 1;
    buffer_add(out, "\n");
    for (size_t k = 0; k < scene_line_count(scene); k++)
        buffer_format(out, "Line %sfrom Q = %s to R = %s\n",
                      several ? phrase_of("L%zu ", k + 1).text : "",
                      given_text(scene->half_spaces[k].q, false).text,
                      given_text(scene->half_spaces[k].r, false).text);
    if (several)
        write_remark("The split is by L1 alone. The clip and the cells use every line. For L1:",
                     out);
    if (cutter->given == GIVEN_BY_POINTS)
        buffer_format(out, "Plane through P = %s, Q = %s, R = %s\n",
                      given_text(cutter->p, true).text, given_text(cutter->q, true).text,
                      given_text(cutter->r, true).text);
    if (cutter->given == GIVEN_BY_NORMAL)
        buffer_add(out, "Plane N·X = c\n");
    write_working("  ", working_normal(cutter, true), true, out);
    write_working("  ", working_constant(cutter), true, out);
    write_remark("The height of a vertex V is h = N·V - c.", out);
}

static void write_polygons(const Scene *scene, bool brief, Buffer *out, FILE *file) {
    Arena arena = {0};
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->written.keyword == KEYWORD_POLYGON) {
            buffer_format(out, "\nPolygon %zu\n", ++count);
            write_polygon(&arena, scene->shapes[i], scene, brief, out);
            arena_free(&arena);
            buffer_drain(out, file);
        }
    if (count == 0)
        write_remark("There is no polygon to cut.", out);
}

static void write_report(const Scene *scene, const char *name, Buffer *out, FILE *file) {
    const size_t lines = scene_line_count(scene);
    const bool brief = scene_point_count(scene) * (lines ? lines : 1) > MOST_LISTED;
    const bool has_polygon = scene_first_written(scene, KEYWORD_POLYGON) > 0;
    utf8_add_path(out, name);
    buffer_format(out, "%s%s\n", *scene_title(scene) ? ": " : "", scene_title(scene));
    if (scene->probe)
        write_probe(scene, brief, out, file);
    else if (scene_first_written(scene, KEYWORD_TRIANGLE) > 0)
        buffer_add(out, "\nThere is no probe, so no triangle is tested.\n");
    if (scene_cutter(scene)) {
        write_cutter(scene, out);
        write_polygons(scene, brief, out, file);
    } else if (has_polygon) {
        buffer_format(out, "\nThere is no line or plane, so no polygon is cut%s.\n",
                      scene->probe ? "" : ", and no probe to test");
    } else if (!scene->probe && scene->shape_count == 0) {
        buffer_add(out,
                   "\nThere is nothing to answer. The scene needs a triangle and a probe, or a "
                   "polygon\nand a probe, line or plane.\n");
    }
    if (brief && has_polygon && (scene->probe || scene_cutter(scene)))
        buffer_format(out, "\nThe scene is large, so some working is left out.%s\n",
                      lines > 1 ? " --json lists every cell's corners." : "");
    buffer_drain(out, file);
}

void report_print_text(const Scene *scene, const char *name, FILE *file) {
    Buffer out = {0};
    write_report(scene, name, &out, file);
    buffer_free(&out);
}

void report_write_text(const Scene *scene, const char *name, Buffer *out) {
    write_report(scene, name, out, NULL);
}
