/* Seeded polygons as typed text, often with lines through their vertices and P on an edge. The
 * facts and both reports are held against the textbook's methods in GMP's rationals. */
#include "json_reading.h"
#include "truth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POINTS = 24, MOST_LINES = 3 };

typedef struct {
    Triple v[MOST_POINTS];
    size_t count;
} Ring;

typedef struct {
    Triple normal;
    Q constant;
} Border;

/* ---- The oracle ---- */

static Triple next(const Ring *ring, size_t i) {
    return ring->v[(i + 1) % ring->count];
}

static Q height(Border border, Triple p) {
    return SUB(dot(border.normal, p), border.constant);
}

static Q crossing_t(Border border, Triple a, Triple b) {
    return DIV(height(border, a), SUB(height(border, a), height(border, b)));
}

static Triple crossing(Border border, Triple a, Triple b) {
    return moved(a, crossing_t(border, a, b), difference(b, a));
}

static bool crosses(Border border, Triple a, Triple b) {
    return mpq_sgn(height(border, a)) * mpq_sgn(height(border, b)) < 0;
}

/* What is on that side of the border, or nothing if no vertex is strictly there. */
static Ring piece(const Ring *ring, Border border, int side) {
    Ring kept = {.count = 0};
    bool has_area = false;
    for (size_t i = 0; i < ring->count; i++) {
        const int sign = side * mpq_sgn(height(border, ring->v[i]));
        has_area |= sign > 0;
        if (sign >= 0)
            kept.v[kept.count++] = ring->v[i];
        if (crosses(border, ring->v[i], next(ring, i)))
            kept.v[kept.count++] = crossing(border, ring->v[i], next(ring, i));
    }
    kept.count = has_area ? kept.count : 0;
    return kept;
}

/* A normal whose length is the area. */
static Triple area_vector(const Ring *ring) {
    Triple sum = {{q(0), q(0), q(0)}};
    for (size_t i = 0; i < ring->count; i++)
        sum = moved(sum, q(0.5), cross(ring->v[0], ring->v[i], next(ring, i)));
    return sum;
}

static Phrase configuration(const Ring *ring, Border border) {
    int counts[3] = {0};
    for (size_t i = 0; i < ring->count; i++)
        counts[1 + mpq_sgn(height(border, ring->v[i]))]++;
    if (!counts[0] == !counts[2])
        return phrase_of("%s", counts[0] ? "SPLIT_BY_PLANE" : "COINCIDENT_WITH_PLANE");
    return phrase_of("%s_SIDE_%s", counts[2] ? "POSITIVE" : "NEGATIVE",
                     counts[1] > 1 ? "EDGE"
                     : counts[1]   ? "VERTEX"
                                   : "STRICT");
}

/* ---- Random scenes ---- */

/* A triangle grows by each random point that keeps it strictly convex. Then it may get a vertex
 * in the middle of an edge, which rounding would often turn into a dent. */
static Ring random_polygon(Random *random, int kind) {
    Ring ring = {.count = 3};
    int winding;
    do {
        for (int i = 0; i < 3; i++)
            ring.v[i] = random_point(random, kind, false);
        winding = mpq_sgn(area_vector(&ring).at[2]);
    } while (winding == 0);
    for (int tries = random_int(random, 0, 10); tries > 0; tries--) {
        const Triple p = random_point(random, kind, false), *v = ring.v, *last = v + ring.count - 1;
        if (mpq_sgn(cross(last[-1], last[0], p).at[2]) == winding &&
            mpq_sgn(cross(last[0], p, v[0]).at[2]) == winding &&
            mpq_sgn(cross(p, v[0], v[1]).at[2]) == winding && ring.count < 7)
            ring.v[ring.count++] = p;
    }
    const Triple last = ring.v[ring.count - 1];
    if (kind != WILD && random_int(random, 0, 2) == 0)
        ring.v[ring.count++] = moved(last, DIV(q(3), q(10)), difference(ring.v[0], last));
    return ring;
}

/* A vertex, a point on the line of an edge, or any point. */
static Triple random_target(Random *random, const Ring *ring, int kind, bool spatial) {
    const size_t i = (size_t)random_int(random, 0, (int)ring->count - 1);
    const int choice = random_int(random, 0, 4);
    if (choice < 2)
        return ring->v[i];
    return choice == 2 && kind != WILD ? random_point_along(random, ring->v[i], next(ring, i))
                                       : random_point(random, kind, spatial);
}

static Border type_line(Random *random, const Ring *ring, int kind, Buffer *typed) {
    Triple ends[2];
    do
        for (int i = 0; i < 2; i++)
            ends[i] = random_target(random, ring, kind, false);
    while (same_point(ends[0], ends[1]));
    type_statement("line", ends, 2, false, typed);
    const Triple along = difference(ends[1], ends[0]);
    const Triple normal = {{SUB(q(0), along.at[1]), along.at[0], q(0)}};
    return (Border){normal, dot(normal, ends[0])};
}

static Border type_plane(Random *random, const Ring *ring, int kind, bool by_normal,
                         Buffer *typed) {
    Triple at[3], normal;
    do {
        for (int i = 0; i < 3; i++)
            at[i] = random_target(random, ring, kind, true);
        normal = by_normal ? random_point(random, TENTHS, true) : cross(at[0], at[1], at[2]);
    } while (mpq_sgn(dot(normal, normal)) == 0);
    const Border border = {normal, dot(normal, at[0])};
    type_statement("plane", by_normal ? &normal : at, by_normal ? 1 : 3, true, typed);
    if (by_normal)
        type_number(border.constant, typed);
    return border;
}

/* ---- Lists of points ---- */

/* The list may start anywhere. */
static void assert_outline(Outline outline, const Ring *ring) {
    assert_int_equal(outline.count, ring->count);
    size_t shift = 0;
    while (shift < ring->count && !same_point(point_of(outline.points[0].at), ring->v[shift]))
        shift++;
    for (size_t i = 0; i < ring->count; i++)
        assert_true(same_point(point_of(outline.points[i].at), ring->v[(i + shift) % ring->count]));
}

static Phrase rounded_text(Triple p, bool spatial) {
    return phrase_of("[%.17g, %.17g%s]", nearest(p.at[0]) + 0.0, nearest(p.at[1]) + 0.0,
                     spatial ? phrase_of(", %.17g", nearest(p.at[2]) + 0.0).text : "");
}

static void assert_json_ring(const char *json, const Ring *ring, bool spatial) {
    Buffer list = {0};
    for (size_t i = 0; i < ring->count; i++) {
        const Phrase point = rounded_text(ring->v[i], spatial);
        if (strcmp(point.text, rounded_text(next(ring, i), spatial).text) != 0 ||
            (i + 1 == ring->count && !list.length))
            buffer_format(&list, "%s%s", list.length ? ", " : "[", point.text);
    }
    buffer_add(&list, list.length ? "]," : "[],");
    if (!same_ring(json, list.bytes))
        fail_msg("%.300s should be %s", json, list.bytes);
    buffer_free(&list);
}

/* The outline has been checked already. A vertex that is a double is repeated as a file has it,
 * which is not its exact value. */
static void read_points(Answered *answer, Outline outline, int kind) {
    for (size_t i = 0; i < outline.count; i++) {
        read_past(answer, " (");
        const char *start = answer->at - 1;
        for (int depth = 1; depth > 0; answer->at++)
            depth += (*answer->at == '(') - (*answer->at == ')');
        if (kind < CROWDED || outline.points[i].vertex == NO_VERTEX)
            assert_shows(phrase_of("%.*s", (int)(answer->at - start), start).text,
                         point_of(outline.points[i].at).at, true);
    }
    const Phrase rest = read_between(answer, "", "\n");
    assert_string_equal(rest.text, outline.count ? "" : " none");
}

/* ---- The split ---- */

static void check_heights(Answered *answer, const SplitFacts *facts, const Ring *ring,
                          Border border, int kind, const char *json) {
    const HalfSpace flipped = half_space_flipped(facts->cutter);
    const SplitFacts opposite = split_facts(&answer->arena, facts->shape, &flipped);
    Q heights[MOST_POINTS];
    Phrase texts[MOST_POINTS];
    for (size_t i = 0; i < ring->count; i++) {
        heights[i] = height(border, ring->v[i]);
        assert_number(split_height(&answer->arena, facts, i), heights[i]);
        assert_true(facts->signs[i] == mpq_sgn(heights[i]));
        assert_nearest(item(member(json, "\"heights\":"), i), heights[i]);
        assert_nearest(item(member(json, "\"signs\":"), i), q(mpq_sgn(heights[i])));
        texts[i] = read_working(answer, phrase_of(": h%zu", i).text, &heights[i]).result;
        if (i == 0)
            assert_working(working_height(&opposite, 0, NULL), (Q[]){SUB(q(0), heights[0])});
    }
    if (kind != WILD)
        assert_apart(texts, heights, ring->count);
}

static void check_crossings(Answered *answer, const SplitFacts *facts, const Ring *ring,
                            Border border, const char *json) {
    const char *cuts = member(json, "\"cuts\":"), *start = answer->at;
    size_t count = 0;
    for (size_t i = 0; i < ring->count; i++) {
        const Triple a = ring->v[i], b = next(ring, i);
        if (!crosses(border, a, b))
            continue;
        const Q t = crossing_t(border, a, b);
        assert_true(count < facts->crossing_count && facts->crossings[count].edge == i);
        assert_number(facts->crossings[count].t, t);
        assert_true(same_point(point_of(facts->crossings[count].at), crossing(border, a, b)));
        assert_nearest(member(item(cuts, count), "\"edge\":"), q((double)i));
        assert_nearest(member(item(cuts, count++), "\"t\":"), t);

        read_past(answer, phrase_of("edge from a = V%zu ", i).text);
        read_working(answer, "t = ha / (ha - hb)", &t);
        if (!facts->irregular)
            read_working(answer,
                         phrase_of("X%d = a + t·(b - a)", mpq_sgn(height(border, a)) < 0).text,
                         crossing(border, a, b).at);
        answer->at = start; /* the text has X0 first, whichever edge it is on */
    }
    assert_int_equal(facts->crossing_count, count);
    assert_int_equal(length_of(cuts), count);
}

/* An area in space is a square root, so there the squares are compared. */
static void assert_area(Number area, bool is_exact, Phrase text, const Ring *ring) {
    const Q square = dot(area_vector(ring), area_vector(ring)), found = q_of(area);
    const Q error = size_of(SUB(MUL(found, found), square));
    assert_true(mpq_cmp(error, MUL(square, q(is_exact ? 0 : 1e-50))) <= 0);
    assert_shows(text.text, &found, is_exact);
    assert_true(mpq_sgn(error) == 0 || strstr(text.text, "≈"));
}

static void check_pieces(Answered *answer, const SplitFacts *facts, const Ring *ring, Border border,
                         int kind, const char *json) {
    const Ring pieces[] = {piece(ring, border, 1), piece(ring, border, -1)};
    for (int i = 0; i < 2; i++) {
        const Outline found = i ? facts->pieces.negative : facts->pieces.positive;
        assert_outline(found, &pieces[i]);
        assert_json_ring(member(json, i ? "\"negative\":" : "\"positive\":"), &pieces[i],
                         facts->shape->written.has_z);
        read_past(answer, i ? "Negative piece:" : "Positive piece:");
        read_points(answer, found, kind);
    }
    const Areas areas = split_areas(&answer->arena, facts);
    assert_true(areas.are_known && (areas.are_exact || !facts->shape->is_2d));
    if (!pieces[0].count || !pieces[1].count) {
        assert_area(areas.whole, areas.are_exact, read_between(answer, "Area: ", "\n"), ring);
        return;
    }
    Phrase texts[3];
    texts[0] = read_between(answer, "Area: ", ",");
    texts[1] = read_between(answer, "of which ", " is");
    texts[2] = read_between(answer, "and ", " negative");
    assert_area(areas.whole, areas.are_exact, texts[0], ring);
    assert_area(areas.positive, areas.are_exact, texts[1], &pieces[0]);
    assert_area(areas.negative, areas.are_exact, texts[2], &pieces[1]);
    if (kind != WILD)
        assert_apart(texts, (Q[]){q_of(areas.whole), q_of(areas.positive), q_of(areas.negative)},
                     3);
}

static const char *first_polygon(const Answered *answer) {
    return item(member(answer->json.bytes, "\"polygons\":"), 0);
}

/* A warped polygon has heights and crossings like any other, but the oracle has no pieces for it.
 */
static SplitFacts check_split(Answered *answer, const Ring *ring, Border border, int kind,
                              bool is_flat) {
    const HalfSpace *cutter = scene_cutter(&answer->scene);
    const SplitFacts facts = split_facts(&answer->arena, answer->scene.shapes[0], cutter);
    const char *json = first_polygon(answer);
    if (cutter->given != GIVEN_BY_NORMAL) {
        const bool is_line = half_space_is_line(cutter);
        read_working(answer, is_line ? "R.x - Q.x, 0)" : "(Q - P)×(R - P)", border.normal.at);
        read_working(answer, is_line ? "c = N·Q" : "c = N·P", &border.constant);
    }
    check_heights(answer, &facts, ring, border, kind, json);
    check_crossings(answer, &facts, ring, border, json);
    if (is_flat) {
        const Phrase name = configuration(ring, border);
        assert_false(facts.irregular);
        assert_string_equal(hp_configuration_name(facts.configuration), name.text);
        assert_true(
            same_value(member(json, "\"configuration\":"), phrase_of("\"%s\",", name.text).text));
        read_past(answer, name.text);
        check_pieces(answer, &facts, ring, border, kind, json);
    }
    return facts;
}

/* ---- P, the clip and the cells ---- */

static hp_place check_probe(Answered *answer, const Ring *ring, Triple p) {
    const int winding = mpq_sgn(area_vector(ring).at[2]);
    int least = 1;
    bool is_vertex = false;
    for (size_t i = 0; i < ring->count; i++) {
        const Q crossed = cross(ring->v[i], next(ring, i), p).at[2];
        read_working(answer, phrase_of("×V%zuP", i).text, &crossed);
        least = winding * mpq_sgn(crossed) < least ? winding * mpq_sgn(crossed) : least;
        is_vertex |= same_point(ring->v[i], p);
    }
    const hp_place place =
        is_vertex ? HP_ON_VERTEX : (hp_place[]){HP_OUTSIDE, HP_ON_EDGE, HP_INSIDE}[least + 1];
    read_past(answer, phrase_of("P is %s%s", least ? "" : "on ", PLACE_WORDS[place]).text);
    assert_true(same_value(member(answer->json.bytes, "\"polygon_locations\":"),
                           phrase_of("[\"%s\"],", PLACE_WORDS[place]).text));
    return place;
}

static void check_clip(Answered *answer, Ring left, const Border *lines, size_t count, int kind) {
    const Scene *scene = &answer->scene;
    size_t emptied_by = 1;
    for (size_t k = 1; k <= count; k++) {
        left = piece(&left, lines[k - 1], 1);
        const Outline found = clip_facts(&answer->arena, scene->shapes[0], scene, k, false).clipped;
        assert_outline(found, &left);
        for (size_t i = 0; k < count && i < found.count; i++)
            read_working(answer, "): h", (Q[]){height(lines[k], point_of(found.points[i].at))});
        emptied_by += left.count > 0;
        if (k == count) {
            read_past(answer, "Clipped:");
            read_points(answer, found, kind);
        }
    }
    const Q area = left.count ? size_of(area_vector(&left).at[2]) : q(0);
    if (left.count)
        read_working(answer, "| / 2", &area);
    else
        read_past(answer, phrase_of("L%zu removes the last of it", emptied_by).text);
    assert_nearest(member(first_polygon(answer), "\"clipped_area\":"), area);
    assert_json_ring(member(first_polygon(answer), "\"clipped\":"), &left, false);
}

/* Of two cells, the nearer is on P's side of the first line that parts them. So a cell's nearness
 * is a binary number with a digit for each line, which needs no tree. */
static void check_order(const char *order, const size_t *nearness, size_t count) {
    assert_int_equal(length_of(order), count);
    for (size_t cell = 0; cell < count; cell++) {
        size_t farther = 0;
        for (size_t other = 0; other < count; other++)
            farther += nearness[other] < nearness[cell];
        assert_nearest(item(order, farther), q((double)cell));
    }
}

/* Tries every choice of sides, in the order in which cells are listed. */
static void check_cells(Answered *answer, const Ring *ring, const Border *lines, size_t count,
                        int kind, bool is_in_polygon) {
    Phrase held = {"null,"};
    const Scene *scene = &answer->scene;
    const Tree *tree = clip_facts(&answer->arena, scene->shapes[0], scene, count, true).tree;
    const char *cells = member(first_polygon(answer), "\"cells\":");
    size_t found = 0, nearness[1 << MOST_LINES] = {0};
    bool is_on_line = false;
    for (size_t choice = 0; choice < (size_t)1 << count; choice++) {
        Ring cell = *ring;
        int sides[MOST_LINES];
        Phrase label = {"\n   "};
        for (size_t k = 0; k < count; k++) {
            sides[k] = choice >> (count - 1 - k) & 1 ? -1 : 1;
            cell = piece(&cell, lines[k], sides[k]);
            phrase_add(&label, sides[k] > 0 ? " +" : " -");
        }
        if (!cell.count)
            continue;
        assert_true(found < tree->cell_count);
        assert_memory_equal(tree->cells[found].signs, sides, count * sizeof *sides);
        assert_outline(tree->cells[found].outline, &cell);
        for (size_t k = 0; k < count; k++)
            assert_nearest(item(member(item(cells, found), "\"signs\":"), k), q(sides[k]));
        assert_json_ring(member(item(cells, found), "\"vertices\":"), &cell, false);
        read_past(answer, label.text);
        read_points(answer, tree->cells[found].outline, kind);
        bool holds_p = is_in_polygon;
        for (size_t k = 0; k < count; k++) {
            const int side = mpq_sgn(height(lines[k], point_of(scene_probe(scene))));
            holds_p &= side == sides[k];
            is_on_line |= side == 0;
            nearness[found] = 2 * nearness[found] + (side == sides[k]);
        }
        held = holds_p ? phrase_of("%zu,", found) : held;
        found++;
    }
    assert_int_equal(tree->cell_count, found);
    assert_int_equal(length_of(cells), found);
    assert_true(same_value(member(first_polygon(answer), "\"cell\":"), held.text));
    const char *order = member(first_polygon(answer), "\"order\":");
    if (is_on_line)
        assert_memory_equal(order, "null", 4);
    else
        check_order(order, nearness, found);
}

TEST(polygons_and_lines_are_true) {
    Random random = {5};
    int configurations[HP_INVALID_POLYGON] = {0}, on_edge = 0;
    for (int round = 0; round < 2400; round++, end_round()) {
        const int kind = kind_of_round(round);
        const size_t count = (size_t)random_int(&random, 1, MOST_LINES);
        const Ring ring = random_polygon(&random, kind);
        const Triple p = random_target(&random, &ring, kind, false);
        Buffer typed = {0};
        type_statement("polygon", ring.v, ring.count, false, &typed);
        type_statement("probe", &p, 1, false, &typed);
        Border lines[MOST_LINES];
        for (size_t k = 0; k < count; k++)
            lines[k] = type_line(&random, &ring, kind, &typed);
        Answered answer = answered(&typed);
        assert_true(shape_is_convex(answer.scene.shapes[0]));
        const hp_place place = check_probe(&answer, &ring, p);
        on_edge += place == HP_ON_EDGE;
        configurations[check_split(&answer, &ring, lines[0], kind, true).configuration]++;
        check_clip(&answer, ring, lines, count, kind);
        check_cells(&answer, &ring, lines, count, kind, place != HP_OUTSIDE);
        answered_free(&answer);
    }
    for (int i = 0; i < HP_COINCIDENT_WITH_PLANE; i++)
        assert_true(configurations[i] > 20);
    assert_true(on_edge > 200);
}

/* A box, or a polygon that may share a corner with the subject. Returns how many lines it has. */
static size_t type_window(Random *random, const Ring *subject, int kind, Border *lines,
                          Buffer *typed) {
    Ring window = random_polygon(random, kind);
    const Triple a = random_target(random, subject, kind, false), b = window.v[0];
    const int across = mpq_sgn(SUB(b.at[0], a.at[0])), up = mpq_sgn(SUB(b.at[1], a.at[1]));
    if (across && up && random_int(random, 0, 1)) {
        type_statement("window", (Triple[]){a, b}, 2, false, typed);
        for (int i = 0; i < 4; i++) {
            const int axis = i / 2, sign = i % 2 ? -1 : 1;
            const Triple normal = {{q(axis ? 0 : sign), q(axis ? sign : 0), q(0)}};
            lines[i] = (Border){normal, dot(normal, sign * (axis ? up : across) > 0 ? a : b)};
        }
        return 4;
    }
    type_statement("window", window.v, window.count, false, typed);
    const Triple upright = {{q(0), q(0), q(mpq_sgn(area_vector(&window).at[2]))}},
                 origin = {{q(0), q(0), q(0)}};
    for (size_t i = 0; i < window.count; i++) {
        const Triple normal = cross(origin, upright, difference(next(&window, i), window.v[i]));
        lines[i] = (Border){normal, dot(normal, window.v[i])};
    }
    return window.count;
}

TEST(windows_are_true) {
    Random random = {7};
    int with_area = 0;
    for (int round = 0; round < 300; round++, end_round()) {
        const int kind = kind_of_round(round);
        Ring left = random_polygon(&random, kind);
        Buffer typed = {0};
        Border lines[MOST_POINTS];
        type_statement("polygon", left.v, left.count, false, &typed);
        const size_t count = type_window(&random, &left, kind, lines, &typed);
        Scene scene = parsed(typed.bytes);
        Arena arena = {0};
        assert_int_equal(scene.half_space_count, count);
        ClipFacts facts = {0};
        for (size_t k = 0; k < count; k++) {
            left = piece(&left, lines[k], 1);
            facts = clip_facts(&arena, scene.shapes[0], &scene, k + 1, false);
            assert_outline(facts.clipped, &left);
        }
        with_area += left.count > 0;
        assert_number(clip_areas(&arena, &facts).whole, size_of(area_vector(&left).at[2]));

        buffer_clear(&typed);
        scene_write(VOCABULARY, &scene, &typed);
        Scene saved = parsed(typed.bytes);
        assert_contains(typed.bytes, "\nwindow (");
        assert_true(scene_same_geometry(&scene, &saved));
        scene_free(&saved);
        scene_free(&scene);
        arena_free(&arena);
        buffer_free(&typed);
    }
    assert_in_range(with_area, 100, 290);
}

TEST(polygons_in_space_are_true) {
    Random random = {6};
    int splits = 0, coincident = 0, irregular = 0;
    for (int round = 0; round < 1200; round++, end_round()) {
        const int kind = kind_of_round(round);
        Ring ring = random_polygon(&random, kind);
        const Triple slope = random_point(&random, round % 2 ? TENTHS : THIRDS, false);
        const bool is_flat = kind != WILD && round % 7 < 4;
        for (size_t i = 0; i < ring.count; i++)
            ring.v[i].at[2] =
                is_flat ? dot(slope, ring.v[i]) : random_point(&random, kind, true).at[2];
        Buffer typed = {0};
        type_statement("polygon", ring.v, ring.count, true, &typed);
        const Border plane =
            type_plane(&random, &ring, kind, kind != WILD && round % 5 < 2, &typed);
        Answered answer = answered(&typed);
        if (is_flat || shape_is_convex(answer.scene.shapes[0])) {
            const SplitFacts facts = check_split(&answer, &ring, plane, kind, is_flat);
            splits += facts.configuration == HP_SPLIT_BY_PLANE;
            coincident += facts.configuration == HP_COINCIDENT_WITH_PLANE;
            irregular += facts.irregular;
        }
        answered_free(&answer);
    }
    assert_true(splits > 300 && coincident > 20 && irregular > 10);
}

/* ---- Several planes, and values ---- */

/* A corner's three values are a second point, which is cut by the first one's t. */
static void clip_with_values(Ring *ring, Ring *values, Border border) {
    Ring kept = {.count = 0}, carried = {.count = 0};
    for (size_t i = 0; i < ring->count; i++) {
        const Triple a = ring->v[i], b = next(ring, i), u = values->v[i];
        if (mpq_sgn(height(border, a)) >= 0) {
            kept.v[kept.count++] = a;
            carried.v[carried.count++] = u;
        }
        if (crosses(border, a, b)) {
            kept.v[kept.count++] = crossing(border, a, b);
            carried.v[carried.count++] =
                moved(u, crossing_t(border, a, b), difference(next(values, i), u));
        }
    }
    bool has_area = false;
    for (size_t i = 2; i < kept.count; i++) {
        const Triple normal = cross(kept.v[0], kept.v[1], kept.v[i]);
        has_area |= mpq_sgn(dot(normal, normal)) != 0;
    }
    kept.count = carried.count = has_area ? kept.count : 0;
    *ring = kept;
    *values = carried;
}

static Ring type_values(Random *random, size_t count, int kind, Buffer *typed) {
    Ring values = {.count = count};
    for (size_t i = 0; i < count; i++)
        values.v[i] = random_point(random, kind, true);
    for (int k = 0; k < 3; k++) {
        buffer_format(typed, "\nvalues %c", "uvw"[k]);
        for (size_t i = 0; i < count; i++)
            type_number(values.v[i].at[k], typed);
    }
    buffer_add(typed, "\n");
    return values;
}

static void check_values(Answered *answer, const ClipFacts *facts, const Ring *ring,
                         const Ring *values, int kind) {
    const Outline found = facts->clipped;
    for (size_t i = 0; i < found.count; i++) {
        const Corner corner = found.points[i];
        size_t own = 0;
        while (!same_point(point_of(corner.at), ring->v[own]))
            own++;
        assert_true(vector_order(found.points[0].at, corner.at) <= 0);
        for (size_t k = 0; k < 3; k++) {
            const Q *truth = &values->v[own].at[k];
            const char *all = member(first_polygon(answer), "\"clipped_values\":");
            assert_number(corner.values->of[k], *truth);
            if (corner.origin)
                assert_working(working_carried(facts->shape, corner, "X", k), truth);
            if (kind < CROWDED) /* otherwise rounding may join two corners */
                assert_nearest(item(item(all, 2 * k + 1), i), *truth);
        }
    }
}

/* The planes often go through the corners that earlier ones have made. */
TEST(several_planes_and_values_are_true) {
    Random random = {23};
    int with_area = 0, on_three = 0, warped = 0, in_a_plane = 0;
    for (int round = 0; round < 500; round++, end_round()) {
        const int kind = kind_of_round(round);
        Ring ring = random_polygon(&random, kind);
        const Triple slope = random_point(&random, THIRDS, false);
        const bool is_flat = kind != WILD && round % 7 < 5;
        for (size_t i = 0; i < ring.count; i++)
            ring.v[i].at[2] =
                is_flat ? dot(slope, ring.v[i]) : random_point(&random, kind, true).at[2];
        Buffer typed = {0};
        type_statement("polygon", ring.v, ring.count, true, &typed);
        Ring values = type_values(&random, ring.count, kind, &typed);
        const Ring whole = ring;
        Border planes[5];
        const size_t count = (size_t)random_int(&random, 2, 5);
        for (size_t k = 0; k < count; k++) {
            const Ring *aimed_at =
                ring.count && is_flat && kind < CROWDED && k < 3 ? &ring : &whole;
            planes[k] = random_int(&random, 0, 5)
                            ? type_plane(&random, aimed_at, kind, kind != WILD && round % 2, &typed)
                            : type_line(&random, &whole, kind, &typed);
            buffer_add(&typed, "\n");
            clip_with_values(&ring, &values, planes[k]);
        }
        Answered answer = answered(&typed);
        if (is_flat || shape_is_convex(answer.scene.shapes[0])) {
            const ClipFacts facts =
                clip_facts(&answer.arena, answer.scene.shapes[0], &answer.scene, count, false);
            assert_outline(facts.clipped, &ring);
            assert_json_ring(member(first_polygon(&answer), "\"clipped\":"), &ring, true);
            check_values(&answer, &facts, &ring, &values, kind);
            with_area += ring.count > 0;
            warped += ring.count && !is_flat;
            for (size_t i = 0; i < ring.count; i++) {
                int through = 0;
                for (size_t k = 0; k < count; k++)
                    through += mpq_sgn(height(planes[k], ring.v[i])) == 0;
                on_three += through >= 3;
            }
            in_a_plane += ring.count &&
                          !strcmp(configuration(&whole, planes[0]).text, "COINCIDENT_WITH_PLANE");
        }
        answered_free(&answer);
    }
    assert_true(with_area > 100 && on_three > 10 && warped > 10 && in_a_plane > 2);
}

TEST(values_at_p_are_true) {
    Random random = {24};
    for (int round = 0; round < 200; round++, end_round()) {
        const int kind = kind_of_round(round);
        const Ring ring = random_polygon(&random, kind);
        const Triple *v = ring.v, p = random_target(&random, &ring, kind, false);
        Buffer typed = {0};
        type_statement("triangle", v, 3, false, &typed);
        const Ring values = type_values(&random, 3, kind, &typed);
        type_statement("probe", &p, 1, false, &typed);
        Triple truth = {{q(0), q(0), q(0)}};
        for (int i = 0; i < 3; i++)
            truth = moved(
                truth,
                DIV(cross(v[(i + 1) % 3], v[(i + 2) % 3], p).at[2], cross(v[0], v[1], v[2]).at[2]),
                values.v[i]);
        Answered answer = answered(&typed);
        const char *found =
            member(item(member(answer.json.bytes, "\"triangles\":"), 0), "\"values\":");
        for (size_t k = 0; k < 3; k++) {
            assert_nearest(item(found, 2 * k + 1), truth.at[k]);
            read_working(&answer, phrase_of("Σ weight·%c", "uvw"[k]).text, &truth.at[k]);
        }
        answered_free(&answer);
    }
}

TEST(a_triangle_is_clipped_by_two_planes) {
    Buffer typed = {0};
    buffer_add(&typed, "triangle (0,0,2) (6,0,-4) (0,3,-4)\nplane z <= -2\nplane x <= 5");
    Answered answer = answered(&typed);
    assert_contains(answer.json.bytes,
                    "\"clipped\": [[0, 2, -2], [4, 0, -2], [5, 0, -3], [5, 0.5, -4], [0, 3, -4]]");
    assert_null(strstr(answer.json.bytes, "\"cells\""));
    read_past(&answer, "AB∩L2 = (5, 0, -3)");
    answered_free(&answer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polygons_and_lines_are_true),
        cmocka_unit_test(windows_are_true),
        cmocka_unit_test(polygons_in_space_are_true),
        cmocka_unit_test(several_planes_and_values_are_true),
        cmocka_unit_test(values_at_p_are_true),
        cmocka_unit_test(a_triangle_is_clipped_by_two_planes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
