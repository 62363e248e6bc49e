/* A polygon against one line or plane. */
#include "explain/text/parts.h"

#include "report/areas.h"
#include "explain/text/prose.h"
#include "report/typed.h"
#include "explain/working.h"

static void write_vertices(const Shape *polygon, Cutter cutter, bool valid, bool brief,
                           Buffer *out) {
    Neighbours heights = neighbours_of_heights(polygon, 0, valid ? polygon->count : 0, cutter);
    for (size_t i = 0; i < polygon->count; i++) {
        buffer_format(out, "  V%zu = %s", i,
                      prose_point(polygon->points[i], polygon->spatial).text);
        if (valid && brief)
            buffer_format(
                out, ": h%zu is %s\n", i,
                figure_text(cut_height(cutter, polygon->points[i]), FIGURE_SIGNED, &heights).text);
        else if (valid)
            prose_working(": ", working_height(polygon, cutter, i, &heights), false, out);
        else
            buffer_add(out, "\n");
    }
    neighbours_free(&heights);
}

static void write_points(const char *label, const hp_vec3 *points, size_t count, bool spatial,
                         Buffer *out) {
    buffer_format(out, "  %s:%s", label, count ? "" : " none");
    for (size_t i = 0; i < count; i++)
        buffer_format(out, " %s", prose_point(points[i], spatial).text);
    buffer_add(out, "\n");
}

static void write_uncut(const Shape *polygon, const PolygonAnswer *answer, Buffer *out) {
    const hp_split *split = &answer->split;
    const bool spatial = polygon->spatial;
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        buffer_add(out, "  Intersection: the whole polygon\n");
    else
        write_points("Intersection", split->intersection, split->intersection_count, spatial, out);
    write_points("Positive piece", answer->positive, split->positive_count, spatial, out);
    write_points("Negative piece", answer->negative, split->negative_count, spatial, out);
}

/* From cut `entry` round to the other. The library's own piece will not do: its cut points are
 * rounded, and may have merged with a vertex. */
static void write_piece(const Shape *polygon, const Cuts *cuts, const Phrase texts[2], int entry,
                        Buffer *out) {
    const hp_vec3 *v = polygon->points;
    const Cut in = cuts->at[entry], away = cuts->at[!entry];
    buffer_format(out, "  %s piece: %s", entry ? "Positive" : "Negative", texts[entry].text);
    for (size_t i = in.to, last = in.from; last != away.from;
         last = i, i = (i + 1) % polygon->count) {
        const bool repeats = hp_same3(v[i], v[last]) ||
                             (in.at_vertex && hp_same3(v[i], v[in.vertex])) ||
                             (away.at_vertex && hp_same3(v[i], v[away.vertex]));
        if (!repeats)
            buffer_format(out, " %s", prose_point(v[i], polygon->spatial).text);
    }
    buffer_format(out, " %s\n", texts[!entry].text);
}

/* Irregular signs can cross more edges than the two that the pieces use. */
static void write_other_cuts(const Shape *polygon, Cutter cutter, const Cuts *cuts,
                             const Neighbours *points, Buffer *out) {
    const hp_plane plane = cutter_plane(cutter);
    for (size_t i = 0; i < polygon->count; i++) {
        if (i == cuts->at[0].from || i == cuts->at[1].from || !cut_crosses(polygon, &plane, i))
            continue;
        buffer_format(out, "  The edge from a = V%zu to b = V%zu is crossed, but not cut:\n", i,
                      (i + 1) % polygon->count);
        prose_working("    ", working_t(polygon, cutter, i, points), true, out);
    }
}

static void write_cuts(const Shape *polygon, Cutter cutter, const Cuts *cuts, Buffer *out) {
    Neighbours points = neighbours_of_points(polygon, 0, polygon->count, cutter, cuts);
    Phrase texts[2];
    for (int i = 0; i < 2; i++) {
        const Cut cut = cuts->at[i];
        if (cut.at_vertex) {
            buffer_format(out, "  X%d is V%zu, which has height 0 and joins both pieces.\n", i,
                          cut.vertex);
            texts[i] = prose_point(polygon->points[cut.vertex], polygon->spatial);
        } else {
            buffer_format(out, "  The edge from a = V%zu to b = V%zu is cut:\n", cut.from, cut.to);
            prose_working("    ", working_t(polygon, cutter, cut.from, &points), true, out);
            prose_working("    ", working_cut(polygon, cutter, cut.from, &points), true, out);
            texts[i] = cut_text(polygon, cutter, cut.from, &points);
        }
    }
    write_other_cuts(polygon, cutter, cuts, &points, out);
    neighbours_free(&points);
    buffer_format(out, "  Intersection: %s %s\n", texts[0].text, texts[1].text);
    write_piece(polygon, cuts, texts, 1, out);
    write_piece(polygon, cuts, texts, 0, out);
}

static void write_areas(AreaTexts areas, bool split, Buffer *out) {
    prose_remark(areas.remark, out);
    if (areas.known && split)
        buffer_format(out, "  Area: %s, of which %s is positive and %s negative\n",
                      areas.whole.text, areas.positive.text, areas.negative.text);
    else if (areas.known)
        buffer_format(out, "  Area: %s\n", areas.whole.text);
}

void text_split(const Shape *polygon, Cutter cutter, const PolygonAnswer *answer, bool brief,
                Buffer *out) {
    const bool valid = answer->split.configuration != HP_INVALID_POLYGON;
    if (valid)
        prose_remark(typed_polygon(polygon, cutter).text, out);
    write_vertices(polygon, cutter, valid, brief, out);
    buffer_format(out, "  Configuration: %s\n", hp_configuration_name(answer->split.configuration));
    if (!valid) {
        prose_defect("cut", answer->check, out);
        return;
    }
    if (answer->split.irregular)
        buffer_add(out, "  The signs are irregular: no flat convex polygon has this pattern.\n");
    const Cuts cuts = cuts_of(polygon, cutter, &answer->split);
    if (cuts.count)
        write_cuts(polygon, cutter, &cuts, out);
    else
        write_uncut(polygon, answer, out);
    write_areas(areas_of(polygon, cutter, &answer->split), cuts.count > 0, out);
}
