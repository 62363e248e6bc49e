/* What is printed, read back and held against the textbook formulas in GMP's rationals. */
#include "support/scenes.h"

#include "report/areas.h"
#include "report/typed.h"
#include "explain/working.h"
#include "explain/facts.h"
#include "truth.h"

#include <stdlib.h>
#include <string.h>

TEST(crosses_and_weights_are_true) {
    Random random = {1};
    for (int round = 0; round < 3000; round++, end_round()) {
        const int kind = round % KINDS;
        hp_triangle triangle;
        Vector v[3];
        for (int i = 0; i < 3; i++) {
            triangle.corners[i] = point_flat(point(&random, kind, false));
            v[i] = vector(point_on_floor(triangle.corners[i]));
        }
        const hp_vec2 p = point_flat(point(&random, kind, false));
        const Q whole = cross(v[0], v[1], v[2]).at[2];
        Neighbours set = neighbours_of_crosses(&triangle, p);
        Phrase texts[3];
        Q crosses[3];
        for (int i = 0; i < 3; i++) {
            const hp_vec2 a = triangle.corners[i], b = triangle.corners[(i + 1) % 3];
            crosses[i] = cross(v[i], v[(i + 1) % 3], vector(point_on_floor(p))).at[2];
            const Working working = working_cross("AB", a, b, p, &set);
            assert_working(working, &crosses[i]);
            assert_true(*working.numbers.text || kind != WHOLE);
            texts[i] = working.result;

            const Working plain = working_plain_cross("AB", a, b, p, NULL);
            const double value = hp_cross_in_doubles(a, b, p).value;
            assert_adds_up(plain);
            if (isfinite(value))
                assert_shows(plain.result.text,
                             *plain.result.text == '=' ? &crosses[i] : (Q[]){q(value)}, false);
            if (mpq_sgn(whole) == 0)
                continue;
            const Working weight = working_weight(&triangle, (i + 2) % 3, p);
            assert_working(weight, (Q[]){DIV(crosses[i], whole)});
            assert_true(*weight.result.text == '=' || kind != WHOLE);
        }
        if (kind != WILD)
            assert_apart(texts, crosses, 3);
        neighbours_free(&set);
    }
}

static Shape *polygon_new(size_t count) {
    Shape *polygon = memory_new(1, sizeof(Shape) + count * sizeof(hp_vec3));
    polygon->kind = SHAPE_POLYGON;
    polygon->count = count;
    return polygon;
}

/* Of the piece from cut `entry` round to the other, as seen from above. */
static Q piece_area(const Shape *polygon, const Cuts *cuts, const Vector ends[2], int entry) {
    Q sum = q(0);
    for (size_t i = cuts->at[entry].to; i != cuts->at[!entry].to; i = (i + 1) % polygon->count) {
        const Vector next = i == cuts->at[!entry].from
                                ? ends[!entry]
                                : vector(polygon->points[(i + 1) % polygon->count]);
        sum = ADD(sum, cross(ends[entry], vector(polygon->points[i]), next).at[2]);
    }
    return DIV(size_of(sum), q(2));
}

static void check_areas(const Shape *polygon, Cutter cutter, const hp_split *split,
                        const Vector ends[2], int kind) {
    const Cuts cuts = cuts_of(polygon, cutter, split);
    const AreaTexts areas = areas_of(polygon, cutter, split);
    const Q positive = piece_area(polygon, &cuts, ends, 1),
            negative = piece_area(polygon, &cuts, ends, 0);
    const Q truths[] = {ADD(positive, negative), positive, negative};
    const Phrase texts[] = {areas.whole, areas.positive, areas.negative};
    assert_true(areas.known || polygon->count > 3);
    if (areas.known && !*areas.remark && mpq_sgn(truths[0]) != 0)
        assert_true(fabs(areas.share - mpq_get_d(DIV(positive, truths[0]))) < 1e-15);
    for (int i = 0; i < 3 && !polygon->spatial; i++)
        assert_shows(texts[i].text, &truths[i], kind != WILD);
    if (!polygon->spatial && kind != WILD)
        assert_apart(texts, truths, 3);
    if (polygon->spatial && polygon->count == 3) {
        const hp_vec3 *v = polygon->points;
        const Vector normal = cross(vector(v[0]), vector(v[1]), vector(v[2]));
        Reading whole = reading_of(areas.whole.text);
        const Q ratio = DIV(MUL(q(4), MUL(whole.value[0], whole.value[0])), dot(normal, normal));
        assert_true(strstr(areas.whole.text, "≈") ? fabs(mpq_get_d(ratio) - 1) < 1.1e-3
                                                  : mpq_equal(ratio, q(1)));
        reading_clear(&whole);
    }
}

static void check_cuts(const Shape *polygon, Cutter cutter, const hp_split *split, const Q *heights,
                       int kind) {
    const Cuts cuts = cuts_of(polygon, cutter, split);
    Neighbours set = neighbours_of_points(polygon, 0, polygon->count, cutter, &cuts);
    Vector ends[2];
    Phrase texts[2];
    for (int i = 0; i < 2; i++) {
        const Cut cut = cuts.at[i];
        const Vector a = vector(polygon->points[cut.from]), b = vector(polygon->points[cut.to]);
        const Q t = DIV(heights[cut.from], SUB(heights[cut.from], heights[cut.to]));
        assert_true((mpq_cmp(heights[cut.from], heights[cut.to]) < 0) == i);
        assert_true(cut.at_vertex == (mpq_sgn(MUL(heights[cut.from], heights[cut.to])) == 0));
        bool is_the_librarys[] = {true, true};
        for (int axis = 0; axis < 3; axis++) {
            ends[i].at[axis] = ADD(a.at[axis], MUL(t, SUB(b.at[axis], a.at[axis])));
            const double below = mpq_get_d(ends[i].at[axis]);
            for (int k = 0; k < 2; k++)
                is_the_librarys[k] &=
                    nextafter(below, hp_coordinate(split->intersection[k], axis)) ==
                    hp_coordinate(split->intersection[k], axis);
        }
        assert_true(is_the_librarys[0] || is_the_librarys[1]);
        assert_working(working_t(polygon, cutter, cut.from, &set), &t);
        const Working working = working_cut(polygon, cutter, cut.from, &set);
        assert_int_equal(working.name.text[1], '0' + i);
        assert_working(working, ends[i].at);
        texts[i] = cut_text(polygon, cutter, cut.from, &set);
        assert_shows(texts[i].text, ends[i].at, true);
    }
    for (size_t i = 0; kind != WILD && i < polygon->count; i++)
        assert_apart((Phrase[]){texts[0], texts[1], figure_point(polygon->points[i], false, &set)},
                     (Q[]){ends[0].at[0], ends[1].at[0], q(polygon->points[i].x)},
                     kind == TENTHS || kind == MAP ? 2 : 3);
    neighbours_free(&set);
    check_areas(polygon, cutter, split, ends, kind);
}

TEST(heights_cuts_and_areas_are_true) {
    Random random = {2};
    PolygonAnswer answer = {0};
    int splits = 0, irregular = 0;
    for (int round = 0; round < 12000; round++, end_round()) {
        const int kind = round % KINDS, form = random_int(&random, 0, 2);
        Shape *polygon = polygon_new((size_t)random_int(&random, 3, 5));
        polygon->spatial = random_int(&random, 0, 1);
        for (size_t i = 0; i < polygon->count; i++)
            polygon->points[i] = point(&random, kind, polygon->spatial);
        hp_vec3 p[3];
        for (int i = 0; i < 3; i++)
            p[i] = point(&random, kind, true);
        const Cutter cutter = {form ? CUTTER_PLANE : CUTTER_LINE,
                               {point_flat(p[0]), point_flat(p[1])},
                               form == 1 ? hp_plane_from_normal(p[0], p[1].x)
                                         : hp_plane_from_points(p[0], p[1], p[2])};
        if (!cutter_is_valid(cutter) || polygon_check(polygon).defect != HP_DEFECT_NONE) {
            free(polygon);
            continue;
        }
        const hp_plane plane = cutter_plane(cutter);
        const Vector origin = vector(plane.points[0]);
        const Vector normal = form == 1
                                  ? vector(p[0])
                                  : cross(origin, vector(plane.points[1]), vector(plane.points[2]));
        const Q constant = form == 1 ? q(p[1].x) : dot(normal, origin);
        if (form != 1) {
            assert_working(working_normal(cutter, polygon->spatial), normal.at);
            assert_working(working_constant(cutter), &constant);
        }
        Neighbours set = neighbours_of_heights(polygon, 0, polygon->count, cutter);
        Q heights[5];
        Phrase texts[5];
        for (size_t i = 0; i < polygon->count; i++) {
            heights[i] = SUB(dot(normal, vector(polygon->points[i])), constant);
            const Working working = working_height(polygon, cutter, i, &set);
            assert_working(working, &heights[i]);
            texts[i] = working.result;
            assert_working(working_height(polygon, cutter_flipped(cutter), i, NULL),
                           (Q[]){SUB(q(0), heights[i])});
        }
        if (kind != WILD)
            assert_apart(texts, heights, (int)polygon->count);
        neighbours_free(&set);
        polygon_answer(&answer, polygon, cutter);
        if (answer.split.configuration == HP_SPLIT_BY_PLANE) {
            check_cuts(polygon, cutter, &answer.split, heights, kind);
            splits++;
            irregular += answer.split.irregular;
        }
        free(polygon);
    }
    assert_true(splits > 2000 && irregular > 10);
    polygon_answer_free(&answer);
}

TEST(a_remark_is_made_just_when_the_tenths_disagree) {
    Random random = {3};
    Shape *polygon = polygon_new(1);
    int remarks = 0;
    for (int round = 0; round < 20000; round++) {
        hp_vec2 p[3], tenfold[3];
        for (int i = 0; i < 3; i++) {
            tenfold[i] = point_flat(point(&random, WHOLE, false));
            tenfold[i].x += round % 2 * 4656210;
            p[i] = (hp_vec2){tenfold[i].x / 10, tenfold[i].y / 10};
        }
        const Cutter cutter = {.kind = CUTTER_LINE, .line = {p[0], p[1]}};
        if (!cutter_is_valid(cutter))
            continue;
        const bool differs =
            side_of(p[0], p[1], p[2]) != side_of(tenfold[0], tenfold[1], tenfold[2]);
        polygon->points[0] = point_on_floor(p[2]);
        assert_int_equal(*typed_line(cutter.line, p[2]).text != 0, differs);
        assert_int_equal(*typed_polygon(polygon, cutter).text != 0, differs);
        remarks += differs;
    }
    assert_true(remarks > 50);
    free(polygon);
}

TEST(plain_doubles_own_up) {
    const Working zero =
        working_plain_cross("AB", (hp_vec2){1, 1}, (hp_vec2){3, 3.5}, (hp_vec2){2.6, 3}, NULL);
    assert_string_equal(zero.numbers.text, "≈ 2·2 - 2.5·1.6");
    assert_string_equal(zero.result.text, "≈ 0");
    const hp_vec2 origin = {0, 0}, far = {1e300, 1e300};
    assert_string_equal(working_plain_cross("AB", origin, far, far, NULL).result.text, "→ NaN");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crosses_and_weights_are_true),
        cmocka_unit_test(heights_cuts_and_areas_are_true),
        cmocka_unit_test(a_remark_is_made_just_when_the_tenths_disagree),
        cmocka_unit_test(plain_doubles_own_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
