/* The answer key for people: every number that a student would write down, in that order.
 *
 * The report is a list of blocks, which plain_text.c lays out. It can run to many megabytes, so the
 * blocks are written and forgotten after each shape, and after each vertex of a long list. */
#include "explain/report.h"

#include "explain/plain_text.h"
#include "explain/working.h"
#include "scene/contents.h"
#include "scene/window.h"

/* A list that grows with points times lines stops being for people. */
enum { MOST_LISTED = 10000 };

typedef struct {
    const Scene *scene;
    const PixelFacts *pixels; /* or NULL */
    bool is_brief;            /* the longest lists are left out */
    Arena *arena;             /* for the numbers of one shape */
    Blocks *out;              /* those that are not yet written */
    Buffer *text;
    FILE *file;      /* or NULL, to leave it all in `text` */
    bool only_clips; /* no split has given the first line's crossings */
    bool is_key;     /* it is for a marker, who knows none of the library's words */
} Report;

static void flush(const Report *report) {
    blocks_write_text(report->out, report->text);
    buffer_drain(report->text, report->file);
    arena_free(report->out->arena);
    report->out->first = report->out->last = NULL;
}

static Phrase given_text(Vector point, bool spatial) {
    return vector_text(point, spatial, PRINT_GIVEN, NULL);
}

/* A vertex is repeated as it was given, and a crossing gets the digits that its list needs. */
static Phrase corner_text(Corner corner, bool spatial, const Neighbours *set) {
    return vector_text(corner.at, spatial, corner.vertex == NO_VERTEX ? PRINT_PLAIN : PRINT_GIVEN,
                       set);
}

/* A point, followed by what is worked out for it. */
static void add_point(Blocks *out, Phrase name, Phrase place, Working working) {
    char text[sizeof name.text + sizeof " = " + sizeof place.text];
    snprintf(text, sizeof text, "%s = %s", name.text, place.text);
    blocks_add(out, (Block){BLOCK_VALUE, .text = text, .working = &working});
}

static Phrase vertex_text(const Shape *polygon, size_t i) {
    return given_text(polygon->points[i], polygon->written.has_z);
}

static void add_given_values(const Report *report, const Shape *shape,
                             Phrase (*name)(const Shape *, size_t)) {
    for (size_t i = 0; shape->values && !report->is_brief && i < shape->count; i++) {
        add_formula(report->out, "At %s: %s", name(shape, i).text,
                    values_text(shape, &shape->values[i]).text);
        flush(report);
    }
}

/* ---- P and a triangle ---- */

static void add_verdict(Blocks *out, const char *point, const TriangleFacts *facts) {
    const hp_location location = facts->location;
    if (location.degenerate)
        add_sentence(out, "The triangle has no area, so it counts as its segment or point.");
    if (location.place == HP_INSIDE)
        add_sentence(out, "%s is inside: the three signs agree.", point);
    else if (location.place == HP_ON_EDGE)
        add_sentence(out, "%s is on edge %s.", point,
                     triangle_edge_name(facts, location.index).text);
    else if (location.place == HP_ON_VERTEX)
        add_sentence(out, "%s is on vertex %s.", point,
                     corner_name(facts->shape, (size_t)location.index).text);
    else if (location.degenerate)
        add_sentence(out, "%s is outside.", point);
    else
        add_sentence(out, "%s is outside: two signs differ.", point);
}

static void add_triangle_in_2d(Blocks *out, Arena *arena, const TriangleFacts *facts, bool y_down) {
    for (int i = 0; i < 3; i++)
        add_value(out, working_edge(facts, i), facts->location.signs[i]);
    add_verdict(out, probe_subject(facts->shape), facts);
    const Phrase remark = triangle_doubles_remark(facts);
    if (*remark.text)
        add_sentence(out, "%s The Magnifier shows why.", remark.text);
    if (!facts->location.degenerate) {
        const Neighbours crosses = neighbours_of_crosses(arena, facts);
        const Vector *at = facts->corners;
        add_sentence(out, "The three add up to %s %s.",
                     with_corner_names(facts->shape, "AB×AC").text,
                     working_cross("AB", at[0], at[1], at[2], &crosses).result.text);
        for (int i = 0; i < 3; i++)
            add_working(out, working_weight(facts, i));
        add_blends(out, facts);
    }
    const bool is_plain = facts->place == HP_INSIDE || facts->place == HP_OUTSIDE;
    if (is_plain && facts->shortcut == (facts->place == HP_INSIDE))
        return;
    add_sentence(out, "By the top-left rule%s this triangle %s P.", y_down ? ", with y down," : "",
                 facts->owns[y_down] ? "owns" : "does not own");
    add_sentence(out, "The classic shortcut, in plain doubles, answers %s.",
                 facts->shortcut ? "true" : "false");
}

static void add_triangle_in_space(Blocks *out, const TriangleFacts *facts) {
    const int side = number_sign(facts->height);
    add_working(out, working_triangle_normal(facts));
    add_value(out, working_triangle_height(facts), side);
    if (side == 0) {
        add_sentence(out, "P is on the plane, so it is its own foot.");
    } else {
        add_sentence(out, "%s Its foot there is F.",
                     side > 0 ? "P is outside: it is on the positive side of the plane."
                              : "P is outside: it is on the negative side of the plane.");
        add_working(out, working_foot(facts));
    }
    for (int i = 0; i < 3; i++)
        add_value(out, working_edge(facts, i), facts->location.signs[i]);
    add_verdict(out, side == 0 ? probe_subject(facts->shape) : "F", facts);
    for (int i = 0; i < 3; i++)
        add_working(out, working_weight(facts, i));
    add_blends(out, facts);
}

static void add_triangle(const Report *report, const Shape *triangle, size_t number) {
    const bool in_space = triangle->written.has_z || report->scene->probe->written.has_z;
    const Vector *at = triangle->points, p = scene_probe(report->scene);
    add_formula(report->out, "Triangle %zu: %s = %s, %s = %s, %s = %s", number,
                corner_name(triangle, 0).text, given_text(at[0], in_space).text,
                corner_name(triangle, 1).text, given_text(at[1], in_space).text,
                corner_name(triangle, 2).text, given_text(at[2], in_space).text)
        ->kind = BLOCK_HEADING;
    add_given_values(report, triangle, corner_name);
    TriangleFacts facts = triangle_facts(report->arena, at, p, in_space);
    facts.shape = triangle;
    if (!in_space)
        add_triangle_in_2d(report->out, report->arena, &facts, report->scene->setup.y_down);
    else if (facts.location.degenerate)
        add_verdict(report->out, probe_subject(triangle), &facts);
    else
        add_triangle_in_space(report->out, &facts);
}

/* ---- P and a polygon ---- */

static void add_crosses(const Report *report, const Shape *polygon, Vector p) {
    const Vector *v = polygon->points;
    const char *probe = probe_name(polygon);
    Arena *arena = report->arena;
    Neighbours set = {0};
    for (size_t i = 0; i < polygon->count; i++)
        neighbours_add(arena, &set, cross_product(arena, v[i], v[(i + 1) % polygon->count], p));
    neighbours_sort(&set);
    for (size_t i = 0; i < polygon->count; i++) {
        const size_t next = (i + 1) % polygon->count;
        Working working = working_cross("ab", v[i], v[next], p, &set);
        const Phrase from = vertex_name(polygon, i);
        working.name = phrase_of("%s×%s%s%s", edge_name(polygon, i).text, from.text,
                                 arrow_joint(from.text, probe), probe);
        add_point(report->out, from, vertex_text(polygon, i), working);
        flush(report);
    }
}

static void add_place(Blocks *out, const Shape *polygon, Vector p) {
    const PolygonPlace at = polygon_inside(polygon->points, polygon->count, p, NULL);
    if (at.place == HP_INSIDE)
        add_sentence(out, "P is inside: no two edges give opposite signs, and it is on none.");
    else if (at.place == HP_OUTSIDE)
        add_sentence(out, "P is outside: two edges give opposite signs.");
    else if (at.place == HP_ON_VERTEX)
        add_sentence(out, "%s is on vertex %s.", probe_subject(polygon),
                     vertex_name(polygon, at.index).text);
    else
        add_sentence(out, "%s is on edge %s.", probe_subject(polygon),
                     edge_name(polygon, at.index).text);
}

static void add_inside(const Report *report, const Shape *polygon, size_t number) {
    Blocks *out = report->out;
    const Vector p = scene_probe(report->scene);
    add_heading(out, phrase_of("P and polygon %zu", number).text);
    if (!polygon->is_2d) {
        add_sentence(out, "It is not tested, because it does not lie in the plane z = 0.");
    } else if (!shape_is_convex(polygon)) {
        add_sentence(out, "It is not tested, because %s.", defect_text(polygon).text);
    } else if (number_sign(p.z) != 0) {
        add_sentence(out, "P is outside: the polygon lies in the plane z = 0, and P does not.");
    } else {
        if (!report->is_brief)
            add_crosses(report, polygon, p);
        add_place(out, polygon, p);
    }
}

/* ---- A polygon and one line or plane ---- */

static void add_heights(const Report *report, const SplitFacts *facts) {
    Blocks *out = report->out;
    Arena heights = {0}; /* freed before the pieces are listed, as both can be vast */
    const Neighbours set = neighbours_of_heights(&heights, facts, 0, facts->shape->count);
    for (size_t i = 0; i < facts->shape->count; i++) {
        const Phrase place = vertex_text(facts->shape, i);
        if (report->is_brief)
            add_formula(out, "%s = %s: h%zu is %s", vertex_name(facts->shape, i).text, place.text,
                        i,
                        number_text(split_height(out->arena, facts, i), PRINT_SIGNED, &set).text);
        else
            add_point(out, vertex_name(facts->shape, i), place, working_height(facts, i, &set));
        flush(report);
    }
    arena_free(&heights);
}

static void add_points(const Report *report, const char *label, const Corner *points, size_t count,
                       bool spatial, const Neighbours *set) {
    Buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&list, " %s", corner_text(points[i], spatial, set).text);
    /* The list may take megabytes, so the block borrows it and is written at once. */
    add_formula(report->out, "%s:", label)->detail = count ? list.bytes + 1 : "none";
    flush(report);
    buffer_free(&list);
}

static void add_crossing(const Report *report, const SplitFacts *facts, const Crossing *crossing,
                         bool is_cut, const Neighbours *set) {
    add_sentence(report->out,
                 is_cut ? "The edge from a = %s to b = %s is cut:"
                        : "The edge from a = %s to b = %s is crossed, but not cut:",
                 vertex_name(facts->shape, crossing->edge).text,
                 vertex_name(facts->shape, crossing->edge + 1).text);
    Blocks *card = add_card(report->out, NULL);
    add_working(card, working_t(crossing, set));
    if (is_cut) {
        add_working(card, working_crossing(crossing, set));
        add_carried(card, facts->shape, crossing->corner, crossing_name(crossing).text);
    }
    flush(report);
}

static void add_cut(const Report *report, const SplitFacts *facts, const Neighbours *set) {
    const Corner ends[] = {split_end(facts, 0), split_end(facts, 1)};
    const Crossing *cuts[] = {split_crossing_at(facts, ends[0]), split_crossing_at(facts, ends[1])};
    for (int i = 0; i < 2; i++)
        if (cuts[i])
            add_crossing(report, facts, cuts[i], true, set);
        else
            add_sentence(report->out, "%s is %s, which has height 0 and joins both pieces.",
                         x_name(facts->shape, (size_t)i).text,
                         vertex_name(facts->shape, ends[i].vertex).text);
    /* Irregular signs can cross more edges than the two that the pieces use. */
    for (size_t i = 0; i < facts->crossing_count; i++)
        if (&facts->crossings[i] != cuts[0] && &facts->crossings[i] != cuts[1])
            add_crossing(report, facts, &facts->crossings[i], false, set);
    add_points(report, "Intersection", ends, 2, facts->shape->written.has_z, set);
}

static void add_split(const Report *report, const SplitFacts *facts) {
    Blocks *out = report->out;
    const bool spatial = facts->shape->written.has_z;
    const Outline positive = facts->pieces.positive, negative = facts->pieces.negative;
    add_heights(report, facts);
    add_given_values(report, facts->shape, vertex_name);
    if (!report->is_key)
        add_sentence(out, "Configuration: %s", hp_configuration_name(facts->configuration));
    if (facts->irregular)
        add_sentence(out, "The signs are irregular: no flat convex polygon has this pattern.");
    Neighbours set = {0};
    if (facts->configuration == HP_SPLIT_BY_PLANE) {
        set = neighbours_of_points(report->arena, facts, 0, facts->shape->count);
        add_cut(report, facts, &set);
    } else if (facts->configuration == HP_COINCIDENT_WITH_PLANE) {
        add_sentence(out, "Intersection: the whole polygon");
    } else {
        add_points(report, "Intersection", facts->intersection, facts->intersection_count, spatial,
                   &set);
    }
    add_points(report, "Positive piece", positive.points, positive.count, spatial, &set);
    add_points(report, "Negative piece", negative.points, negative.count, spatial, &set);

    const Areas areas = split_areas(report->arena, facts);
    add_sentence(out, "%s", areas.remark); /* an empty one takes no line */
    if (!areas.are_known)
        return;
    const AreaTexts texts = area_texts(&areas);
    if (facts->configuration == HP_SPLIT_BY_PLANE)
        add_sentence(out, "Area: %s, of which %s is positive and %s negative", texts.whole.text,
                     texts.positive.text, texts.negative.text);
    else
        add_sentence(out, "Area: %s", texts.whole.text);
}

/* ---- A polygon and several lines ---- */

/* With `as_drawn`, a crossing also has the name that the clip's picture gives it. */
static void add_corners(Blocks *out, const char *label, const ClipFacts *facts, Outline outline,
                        const Neighbours *set, bool as_drawn) {
    Buffer list = {0};
    for (size_t i = 0; i < outline.count; i++) {
        buffer_add(&list, i ? ", " : "");
        if (as_drawn && outline.points[i].vertex == NO_VERTEX)
            buffer_format(&list, "%s = ", clip_name(facts, outline.points[i]).text);
        buffer_format(&list, "%s = %s", clip_meeting_name(facts, outline.points[i]).text,
                      corner_text(outline.points[i], facts->shape->written.has_z, set).text);
    }
    add_formula(out, "%s: %s", label, outline.count ? list.bytes : "none");
    buffer_free(&list);
}

/* The crossings that the last of the facts' planes makes, with their values. */
static void add_new_crossings(const Report *report, const ClipFacts *facts) {
    for (size_t i = 0; i < facts->clipped.count; i++) {
        const Corner x = facts->clipped.points[i];
        if (!x.origin || x.origin->plane != &facts->planes[facts->plane_count - 1] ||
            (facts->plane_count == 1 && !report->only_clips))
            continue;
        const Phrase name = clip_meeting_name(facts, x);
        add_sentence(report->out, "%s is on the edge from a = %s to b = %s:", name.text,
                     clip_meeting_name(facts, x.origin->a).text,
                     clip_meeting_name(facts, x.origin->b).text);
        Blocks *card = add_card(report->out, NULL);
        const Crossing crossing = crossing_of(report->arena, facts->shape, x);
        Working place = working_crossing(&crossing, NULL);
        place.name = name;
        add_working(card, working_t(&crossing, NULL));
        add_working(card, place);
        add_carried(card, facts->shape, x, name.text);
    }
}

/* What the first k lines leave, and its heights over the next. */
static void add_clip_step(const Report *report, const Shape *polygon, size_t k) {
    Arena arena = {0};
    const ClipFacts facts = clip_facts(&arena, polygon, report->scene, k, false);
    const Outline left = facts.clipped;
    const HalfSpace *next = &report->scene->half_spaces[k];
    add_new_crossings(report, &facts);
    add_sentence(
        report->out, "%s heights h = %s over %s are:",
        k ? phrase_of("After %s, the", line_object(report->scene, k - 1).text).text : "The",
        half_space_is_line(next) ? "QR×QV" : "N·V - c", line_object(report->scene, k).text);
    const Neighbours set = neighbours_of_outline(&arena, left);
    const Neighbours heights = neighbours_of_outline_heights(&arena, left, &next->plane);
    for (size_t i = 0; i < left.count; i++) {
        add_point(add_card(report->out, NULL), clip_meeting_name(&facts, left.points[i]),
                  corner_text(left.points[i], polygon->written.has_z, &set),
                  working_corner_height(next, left.points[i].at, &heights));
        flush(report);
    }
    arena_free(&arena);
}

static void add_clipped_area(Blocks *out, const ClipFacts *facts) {
    if (facts->clipped.count == 0) {
        add_sentence(out, "%s removes the last of it, so the area is 0.",
                     line_subject(facts->scene, facts->emptied_by).text);
        return;
    }
    const Areas areas = clip_areas(out->arena, facts);
    const Working area = working_clip_area(facts, &areas);
    if (!*area.name.text) {
        add_sentence(out, "It is not flat, so the order of the planes matters.");
        return;
    }
    add_sentence(out, "With %s, what is left has",
                 facts->shape->is_2d ? "(x', y') the corner after (x, y)"
                                     : "V' the corner after V");
    add_working(add_card(out, NULL), area);
    const Phrase decimal = decimal_aside(areas.whole);
    if (*decimal.text)
        add_formula(add_card(out, NULL), "area%s", decimal.text);
}

static void add_clipped(const Report *report, const ClipFacts *facts, const Neighbours *set) {
    const Outline left = facts->clipped;
    add_new_crossings(report, facts);
    add_corners(report->out, "Clipped", facts, left, set,
                facts->plane_count > 1 || report->only_clips);
    for (size_t i = 0; facts->shape->values && i < left.count; i++)
        add_formula(report->out, "At %s: %s", clip_meeting_name(facts, left.points[i]).text,
                    values_text(facts->shape, left.points[i].values).text);
    if (facts->plane_count > 1 || facts->shape->is_2d)
        add_clipped_area(report->out, facts);
}

static void add_order(const Report *report, const ClipFacts *facts) {
    const Vector p = scene_probe(report->scene);
    const CellFacts cells = cell_facts(facts, p);
    const size_t count = facts->tree->cell_count;
    add_sentence(report->out, "P has these heights h = QR×QP:");
    Blocks *card = add_card(report->out, NULL);
    for (size_t k = 0; k < facts->plane_count; k++) {
        const Working height = working_corner_height(&report->scene->half_spaces[k], p, NULL);
        blocks_add(card, (Block){BLOCK_VALUE, .text = line_name(report->scene, k).text,
                                 .working = &height});
    }
    if (cells.on_line != SIZE_MAX) {
        add_sentence(report->out, "P is on %s, so it has no one cell, and they have no one order.",
                     line_object(report->scene, cells.on_line).text);
        return;
    }
    Buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&list, "%s%zu", i ? ", " : "", cells.order[i]);
    add_sentence(report->out, "Counting the cells from 0, P is in %s.",
                 cells.is_held ? phrase_of("cell %zu", cells.order[count - 1]).text : "none");
    add_sentence(report->out, "From far to near, with P's side of each line last: %s", list.bytes);
    buffer_free(&list);
}

static void add_cells(const Report *report, const ClipFacts *facts) {
    const Tree *tree = facts->tree;
    Neighbours set = {0};
    for (size_t i = 0; i < tree->cell_count; i++)
        for (size_t j = 0; j < tree->cells[i].outline.count; j++)
            neighbours_add_vector(report->arena, &set, tree->cells[i].outline.points[j].at);
    neighbours_sort(&set);
    add_clipped(report, facts, &set);
    add_sentence(report->out, "Cells: %zu, each with its side of every line", tree->cell_count);
    Blocks *card = add_card(report->out, NULL);
    for (size_t i = 0; i < tree->cell_count; i++) {
        Phrase sides = {""};
        for (size_t k = 0; k < facts->plane_count; k++)
            phrase_add(&sides, tree->cells[i].signs[k] > 0 ? "+ " : "- ");
        add_corners(card, sides.text, facts, tree->cells[i].outline, &set, false);
    }
}

static void add_places(const Report *report, const ClipFacts *facts) {
    const ScreenFacts screen =
        screen_facts(report->arena, report->scene, &report->scene->setup, facts->clipped, NULL);
    if (facts->clipped.count)
        add_sentence(report->out, "The corners' (x', y', z', w), and their places on the screen:");
    for (size_t i = 0; i < facts->clipped.count; i++) {
        add_point(add_card(report->out, NULL), clip_meeting_name(facts, facts->clipped.points[i]),
                  clip_point_text(screen.points[i]),
                  working_place("place", screen.points[i], screen.size, screen.places[i]));
        flush(report);
    }
}

static void add_clip(const Report *report, const Shape *polygon, size_t lines) {
    Blocks *out = report->out;
    const bool has_cells = polygon->is_2d && !scene_has_plane(report->scene);
    if (!has_cells && lines == 1)
        return;
    const ClipFacts facts = clip_facts(report->arena, polygon, report->scene, lines, has_cells);
    if (report->is_brief) {
        add_sentence(out, facts.clipped.count ? "Clipped: an area is left" : "Clipped: none");
        add_clipped_area(out, &facts);
        if (has_cells)
            add_sentence(out, "Cells: %zu", facts.tree->cell_count);
    } else {
        add_sentence(out, "Clipping keeps the positive side of each %s in turn.",
                     scene_cutter_word(report->scene));
        /* A split has already given the heights over the first line. */
        for (size_t k = !report->only_clips;
             k < lines && (facts.clipped.count || k <= facts.emptied_by); k++)
            add_clip_step(report, polygon, k);
        const Neighbours set = neighbours_of_outline(report->arena, facts.clipped);
        if (has_cells)
            add_cells(report, &facts);
        else
            add_clipped(report, &facts, &set);
    }
    if (scene_has_frustum(report->scene))
        add_places(report, &facts);
    else if (!has_cells)
        add_sentence(out, "Cells are found only for lines, and a polygon in the plane z = 0.");
    else if (report->scene->probe)
        add_order(report, &facts);
}

static void add_polygon(const Report *report, const Shape *polygon, size_t number) {
    add_heading(report->out, phrase_of(polygon->written.keyword == KEYWORD_POLYGON
                                           ? "Polygon %zu"
                                           : "Triangle %zu, cut as a polygon",
                                       number)
                                 .text);
    if (!shape_is_convex(polygon)) {
        for (size_t i = 0; i < polygon->count; i++) {
            add_formula(report->out, "%s = %s", vertex_name(polygon, i).text,
                        vertex_text(polygon, i).text);
            flush(report);
        }
        add_sentence(report->out, "Configuration: %s", hp_configuration_name(HP_INVALID_POLYGON));
        add_sentence(report->out, "It is not cut, because %s.", defect_text(polygon).text);
        return;
    }
    if (report->only_clips) {
        add_given_values(report, polygon, vertex_name);
    } else {
        const SplitFacts facts = split_facts(report->arena, polygon, scene_cutter(report->scene));
        add_split(report, &facts);
    }
    arena_free(report->arena);
    /* One line's clip and cells are the split's pieces, and are repeated only to place P. */
    const size_t lines = report->scene->half_space_count;
    if (lines > 1 || (lines == 1 && report->scene->probe))
        add_clip(report, polygon, lines);
}

/* ---- Pixels ---- */

static void add_covered(const Report *report, const Covered *covered) {
    for (size_t i = 0; i < covered->spans.count; i++) {
        const Span span = covered->spans.items[i];
        Buffer row = {0};
        pixel_index_write(covered->origin.y, span.row, &row);
        buffer_add(&row, ": x = ");
        pixel_index_write(covered->origin.x, span.first, &row);
        if (span.end - span.first > 1) {
            buffer_add(&row, " to ");
            pixel_index_write(covered->origin.x, span.end - 1, &row);
        }
        add_formula(add_card(report->out, NULL), "y = %s", row.bytes);
        buffer_free(&row);
        flush(report);
    }
}

static void add_pixel_values(const Report *report, const Shape *shape, const Covered *covered) {
    if (covered->count > MOST_LISTED) {
        add_sentence(report->out, "Their values are too many to work out here. --json lists them.");
        return;
    }
    /* The corners are named by these facts, so they must be these facts' own. */
    const Scene *scene = report->scene;
    const ClipFacts facts = clip_facts(report->arena, shape, scene, FRUSTUM_SIDES, false);
    ScreenFacts screen = screen_facts(report->arena, scene, &scene->setup, facts.clipped, NULL);
    screen_fill(report->arena, &screen, pixel_rule(&scene->setup), screen.fan_count);
    for (size_t i = 0; i < covered->spans.count; i++)
        for (Span span = covered->spans.items[i]; span.first < span.end; span.first++) {
            Arena *arena = report->out->arena;
            const Sample sample = screen_sample(arena, &screen, (int)span.first, (int)span.row);
            const Number *k = sample.weights, *w = sample.w;
            Blocks *card = add_card(report->out, NULL);
            add_formula(card, "(%zu, %zu) in %s %s %s: weights %s, w %s", span.first, span.row,
                        clip_meeting_name(&facts, sample.corners[0]).text,
                        clip_meeting_name(&facts, sample.corners[1]).text,
                        clip_meeting_name(&facts, sample.corners[2]).text,
                        vector_text((Vector){k[0], k[1], k[2]}, true, PRINT_SHARE, NULL).text,
                        vector_text((Vector){w[0], w[1], w[2]}, true, PRINT_PLAIN, NULL).text);
            for (size_t j = 0; j < shape->value_count; j++) {
                const Corner *at = sample.corners;
                const Number values[] = {at[0].values->of[j], at[1].values->of[j],
                                         at[2].values->of[j]};
                const Blend blend = sample_blend(arena, &sample, values, NULL);
                add_working(add_card(card, NULL),
                            working_perspective(shape->value_names[j].text, &blend));
            }
            flush(report);
        }
    arena_free(report->arena);
}

static void add_pixels(const Report *report, const PixelFacts *pixels) {
    const Scene *scene = report->scene;
    const bool is_seen = scene_has_frustum(scene);
    add_formula(report->out, "Pixels of %s, by the %s rule%s",
                is_seen
                    ? "the screen"
                    : phrase_of("side %s", number_text(pixels->side, PRINT_GIVEN, NULL).text).text,
                RULE_WORDS[pixel_rule(&scene->setup)],
                scene->setup.y_down && !is_seen ? ", with y down" : "")
        ->kind = BLOCK_HEADING;
    add_sentence(
        report->out,
        !scene_first_written(scene, KEYWORD_TRIANGLE) ? "There is no triangle to cover any."
        : is_seen ? "Pixel (x, y) is tested at (x + 1/2, y + 1/2), in a fan from the first corner."
                  : "Pixel (x, y) is tested at (x + 1/2, y + 1/2) times the side.");
    for (size_t i = 0, number = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->written.keyword != KEYWORD_TRIANGLE)
            continue;
        if (scene->shapes[i]->is_2d || is_seen)
            add_sentence(report->out, "Triangle %zu covers %zu.", ++number,
                         pixels->shapes[i].count);
        else
            add_sentence(report->out, "Triangle %zu does not lie in the plane z = 0.", ++number);
        add_covered(report, &pixels->shapes[i]);
        if (is_seen && scene->shapes[i]->values && pixels->shapes[i].count)
            add_pixel_values(report, scene->shapes[i], &pixels->shapes[i]);
    }
}

/* ---- The whole ---- */

/* Answers for the shapes that were written with this keyword, and numbers them from 1. */
static void add_each(const Report *report, ShapeKeyword keyword,
                     void (*add)(const Report *report, const Shape *shape, size_t number)) {
    for (size_t i = 0, count = 0; i < report->scene->shape_count; i++)
        if (report->scene->shapes[i]->written.keyword == keyword) {
            add(report, report->scene->shapes[i], ++count);
            arena_free(report->arena);
            flush(report);
        }
}

static void add_half_space(Blocks *out, const Scene *scene, size_t k) {
    const HalfSpace *own = &scene->half_spaces[k];
    const bool is_line = half_space_is_line(own), is_one_of_many = scene->half_space_count > 1;
    const Phrase name = is_one_of_many || *own->name.text
                            ? phrase_of(" %s", line_name(scene, k).text)
                            : (Phrase){""};
    const Phrase p = given_text(own->p, true), q = given_text(own->q, !is_line),
                 r = given_text(own->r, !is_line);
    Block *title =
        is_line ? add_formula(out, "Line%s from Q = %s to R = %s", name.text, q.text, r.text)
        : own->given == GIVEN_BY_NORMAL ? add_formula(out, "Plane%s N·X = c", name.text)
                                        : add_formula(out, "Plane%s through P = %s, Q = %s, R = %s",
                                                      name.text, p.text, q.text, r.text);
    title->kind = k == 0 || scene_has_plane(scene) ? BLOCK_HEADING
                                                   : BLOCK_TITLE; /* a title has no gap above it */
    if (scene_has_plane(scene)) {
        add_working(out, working_normal(own, true));
        add_working(out, working_constant(own));
    }
}

static void add_frustum(Blocks *out, const Scene *scene) {
    Phrase numbers[FRUSTUM_SIDES];
    for (int i = 0; i < FRUSTUM_SIDES; i++)
        numbers[i] = number_text(frustum_number(scene_frustum(scene), i), PRINT_GIVEN, NULL);
    add_formula(out, "Frustum: l = %s, r = %s, b = %s, t = %s, n = %s, f = %s", numbers[0].text,
                numbers[1].text, numbers[2].text, numbers[3].text, numbers[4].text, numbers[5].text)
        ->kind = BLOCK_HEADING;
    add_formula(out, "x' = (2n·x + (r + l)·z) / (r - l)    z' = -((f + n)·z + 2fn) / (f - n)");
    add_formula(out, "y' = (2n·y + (t + b)·z) / (t - b)    w  = -z");
    add_sentence(out, "Its planes' heights are w + z', w - z', w + x', w - x', w + y' and w - y'.");
    const hp_vec3 size = vector_nearest(screen_size(&scene->setup));
    add_sentence(out, "The screen has W = %.0f by H = %.0f pixels, with y up.", size.x, size.y);
}

static void add_cutter(Blocks *out, const Scene *scene) {
    const size_t count = scene->half_space_count;
    const Phrase first = line_name(scene, 0);
    if (scene_has_frustum(scene))
        add_frustum(out, scene);
    for (size_t k = 0; k < count; k++)
        add_half_space(out, scene, k);
    ClipWindow window;
    for (size_t k = 0; k < count; k++)
        if (scene_find_window(scene, k, &window) && window.first == k)
            add_sentence(out, "L%zu to L%zu are a window's %s, with its inside positive.", k + 1,
                         k + window.count,
                         window.corner_count == 2 ? "left, right, bottom and top" : "edges");
    if (scene_opens_on_clip(scene))
        return;
    if (count > 1)
        add_sentence(out,
                     "The split is by %s alone, and has its own X0 and X1. The clip and the cells "
                     "use every line. For %s:",
                     first.text, first.text);
    if (!scene_has_plane(scene)) {
        add_working(out, working_normal(scene_cutter(scene), true));
        add_working(out, working_constant(scene_cutter(scene)));
    }
    add_sentence(out, "The height of a vertex V is h = N·V - c.");
}

static void add_answers(const Report *report) {
    const Scene *scene = report->scene;
    Blocks *out = report->out;
    const bool has_polygon = scene_first_written(scene, KEYWORD_POLYGON) > 0;
    if (scene->probe) {
        add_formula(out, "Probe P = %s", vertex_text(scene->probe, 0).text)->kind = BLOCK_HEADING;
        if (scene->shape_count == 0)
            add_sentence(out, "There is no triangle or polygon to test it against.");
        add_each(report, KEYWORD_TRIANGLE, add_triangle);
        add_each(report, KEYWORD_POLYGON, add_inside);
    } else if (scene_first_written(scene, KEYWORD_TRIANGLE) > 0 && !scene_cutter(scene) &&
               !report->pixels) {
        add_heading(out, "There is no probe, so no triangle is tested.");
    }
    if (scene_cutter(scene)) {
        add_cutter(out, scene);
        add_each(report, KEYWORD_POLYGON, add_polygon);
        if (!has_polygon || !scene->probe)
            add_each(report, KEYWORD_TRIANGLE, add_polygon);
        if (scene->shape_count == 0)
            add_sentence(out, "There is no polygon or triangle to cut.");
    } else if (has_polygon && scene->probe) {
        add_heading(out, "There is no line or plane, so no polygon is cut.");
    } else if (has_polygon) {
        add_heading(out, "There is no line or plane, so no polygon is cut, and no probe to test.");
    } else if (!scene->probe && scene->shape_count == 0) {
        add_heading(out, "There is nothing to answer. The scene needs a triangle and a probe, or a "
                         "polygon\nand a probe, line or plane.");
    }
    if (scene_suggests_window(scene))
        add_heading(out,
                    "To clip one shape to the other, write \"window\" before the other's points.");
    if (report->pixels)
        add_pixels(report, report->pixels);
    if (report->is_brief && ((has_polygon && scene->probe) || scene_cutter(scene)))
        add_heading(out, "The scene is large, so some working is left out.")->detail =
            scene_line_count(scene) > 1 ? "--json lists every cell's corners." : "";
}

static void write_report(const Scene *scene, const char *name, const PixelFacts *pixels,
                         Buffer *text, FILE *file) {
    const size_t lines = scene->half_space_count;
    const bool is_brief = scene_point_count(scene) * (lines ? lines : 1) > MOST_LISTED;
    Arena numbers = {0}, words = {0};
    const Report report = {scene,
                           pixels,
                           is_brief,
                           &numbers,
                           &(Blocks){.arena = &words},
                           text,
                           file,
                           .only_clips = scene_opens_on_clip(scene)};
    Buffer title = {0};
    utf8_add_path(&title, name);
    if (*scene_title(scene))
        buffer_format(&title, ": %s", scene_title(scene));
    if (scene->notes && scene->notes->is_guessed)
        buffer_format(&title, ", read as %s", scene_contents(scene, true).text);
    blocks_add(report.out, (Block){BLOCK_TITLE, .text = buffer_text(&title)});
    buffer_free(&title);
    const Phrase remark = scene_names_remark(scene);
    if (*remark.text)
        add_sentence(report.out, "%s", remark.text + 1);
    add_answers(&report);
    flush(&report);
}

void report_print_text(const Scene *scene, const char *name, const PixelFacts *pixels, FILE *file) {
    Buffer text = {0};
    write_report(scene, name, pixels, &text, file);
    buffer_free(&text);
}

void report_write_text(const Scene *scene, const char *name, Buffer *out) {
    write_report(scene, name, NULL, out, NULL);
}

void report_write_working(const Scene *scene, bool clips, Buffer *out) {
    Arena numbers = {0}, words = {0};
    const Report report = {scene,       .arena = &numbers,   .out = &(Blocks){.arena = &words},
                           .text = out, .only_clips = clips, .is_key = true};
    const Shape *shape = scene->shapes[0];
    const size_t lines = scene->half_space_count;
    if (clips) {
        for (size_t k = 0; k < lines; k++)
            add_half_space(report.out, scene, k);
        for (size_t k = 0; k < lines; k++)
            add_clip_step(&report, shape, k);
        const ClipFacts facts = clip_facts(&numbers, shape, scene, lines, false);
        add_clipped(&report, &facts, NULL);
    } else if (lines) {
        add_cutter(report.out, scene);
        const SplitFacts facts = split_facts(&numbers, shape, scene_cutter(scene));
        add_split(&report, &facts);
    } else {
        add_triangle(&report, shape, 1);
    }
    flush(&report);
    arena_free(&numbers);
}
