/* Seeded triangles as typed text, often with P on an edge. The facts and both reports are held
 * against the textbook's formulas in GMP's rationals. */
#include "algorithms/triangle.h"
#include "explain/report.h"
#include "json_reading.h"
#include "truth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char CORNERS[] = "ABCAB";

typedef struct {
    Triple v[3], p, normal, foot;
    Q crosses[3], whole, height;
    int kind;
    bool in_space;
    hp_place foots_place;
    int index;
} Truth;

/* With a wild corner, a point of an edge would be too long to type. */
static Triple random_probe(Random *random, const Truth *truth) {
    const int choice = random_int(random, 0, 5), edge = random_int(random, 0, 2);
    if (choice == 0 || truth->kind == WILD)
        return random_point(random, truth->kind, truth->in_space);
    const Triple p = random_point_along(random, truth->v[edge], truth->v[(edge + 1) % 3]);
    if (choice == 1)
        return random_point_along(random, p, truth->v[(edge + 2) % 3]);
    return choice == 2 && truth->in_space ? moved(p, DIV(q(1), q(10)), truth->normal) : p;
}

/* A point's place follows from the signs of its weights. */
static void find_place(Truth *truth) {
    int zeros = 0, negatives = 0;
    for (int i = 0; i < 3; i++) {
        zeros += mpq_sgn(truth->crosses[i]) == 0;
        negatives += mpq_sgn(truth->crosses[i]) * mpq_sgn(truth->whole) < 0;
    }
    truth->foots_place =
        negatives ? HP_OUTSIDE : (hp_place[]){HP_INSIDE, HP_ON_EDGE, HP_ON_VERTEX}[zeros];
    truth->index = -1;
    for (int i = 0; i < 3; i++)
        if ((truth->foots_place == HP_ON_EDGE && mpq_sgn(truth->crosses[i]) == 0) ||
            same_point(truth->foot, truth->v[i]))
            truth->index = i;
}

static Truth random_truth(Random *random, int kind, bool in_space) {
    Truth truth = {.kind = kind, .in_space = in_space};
    const Triple *v = truth.v;
    do {
        for (int i = 0; i < 3; i++)
            truth.v[i] = random_point(random, kind, in_space);
        truth.normal = cross(v[0], v[1], v[2]);
        truth.whole = in_space ? dot(truth.normal, truth.normal) : truth.normal.at[2];
    } while (mpq_sgn(truth.whole) == 0);
    truth.p = random_probe(random, &truth);
    truth.height = dot(truth.normal, difference(truth.p, v[0]));
    truth.foot = moved(truth.p, DIV(truth.height, SUB(q(0), truth.whole)), truth.normal);
    for (int i = 0; i < 3; i++) {
        const Triple crossed = cross(v[i], v[(i + 1) % 3], truth.p);
        truth.crosses[i] = in_space ? dot(crossed, truth.normal) : crossed.at[2];
    }
    find_place(&truth);
    return truth;
}

static Q weight(const Truth *truth, int corner) {
    return DIV(truth->crosses[(corner + 1) % 3], truth->whole);
}

static hp_place place(const Truth *truth) {
    return mpq_sgn(truth->height) ? HP_OUTSIDE : truth->foots_place;
}

static void check_facts(const Truth *truth, const TriangleFacts *facts) {
    assert_int_equal(facts->place, place(truth));
    assert_int_equal(facts->location.place, truth->foots_place);
    assert_int_equal(facts->location.index, truth->index);
    assert_number(facts->whole, truth->whole);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(facts->location.signs[i], mpq_sgn(truth->crosses[i]));
        assert_number(facts->crosses[i], truth->crosses[i]);
        assert_number(facts->weights[i], weight(truth, i));
    }
    if (truth->in_space) {
        assert_number(facts->height, truth->height);
        assert_true(same_point(point_of(facts->normal), truth->normal));
        assert_true(same_point(point_of(facts->foot), truth->foot));
    }
}

static void check_json(const Truth *truth, const char *json) {
    assert_true(same_value(member(json, "\"location\":"),
                           phrase_of("\"%s\",", PLACE_WORDS[place(truth)]).text));
    for (size_t i = 0; i < 3; i++) {
        assert_nearest(item(member(json, "\"signs\":"), i), q(mpq_sgn(truth->crosses[i])));
        assert_nearest(item(member(json, "\"weights\":"), i), weight(truth, (int)i));
        if (truth->in_space)
            assert_nearest(item(member(json, "\"foot_point\":"), i), truth->foot.at[i]);
        else
            assert_nearest(item(member(json, "\"crosses\":"), i), truth->crosses[i]);
    }
    if (truth->in_space)
        assert_nearest(member(json, "\"side\":"), q(mpq_sgn(truth->height)));
}

static Phrase verdict(const Truth *truth) {
    const char point = mpq_sgn(truth->height) ? 'F' : 'P';
    switch (truth->foots_place) {
    case HP_ON_EDGE: return phrase_of("%c is on edge %.2s.", point, CORNERS + truth->index);
    case HP_ON_VERTEX: return phrase_of("%c is on vertex %c.", point, CORNERS[truth->index]);
    default: return phrase_of("%c is %s: ", point, PLACE_WORDS[truth->foots_place]);
    }
}

static void check_text(const Truth *truth, Answered *answer) {
    const bool in_space = truth->in_space;
    if (truth->kind < CROWDED)
        assert_shows(read_between(answer, "Probe P = ", "\n").text, truth->p.at, true);
    if (in_space) {
        read_working(answer, "N = AB×AC", truth->normal.at);
        read_working(answer, "N·AP", &truth->height);
    }
    if (mpq_sgn(truth->height))
        read_working(answer, "F = P - (N·AP / N·N)·N", truth->foot.at);
    Phrase texts[3];
    for (int i = 0; i < 3; i++) {
        const Phrase name = phrase_of("%.2s×%cP%s", CORNERS + i, CORNERS[i], in_space ? ")·N" : "");
        const Working working = read_working(answer, name.text, &truth->crosses[i]);
        /* What people type in 2D can always be followed by hand. */
        assert_true(*working.numbers.text == '=' || truth->kind > THIRDS || in_space);
        texts[i] = working.result;
    }
    if (truth->kind != WILD)
        assert_apart(texts, truth->crosses, 3);
    read_past(answer, verdict(truth).text);
    if (!in_space)
        read_working(answer, "add up to AB×AC", &truth->whole);
    for (int i = 0; i < 3; i++) {
        read_past(answer, phrase_of("weight of %c", CORNERS[i]).text);
        read_working(answer, in_space ? "/ (N·N)" : "/ (AB×AC)", (Q[]){weight(truth, i)});
    }
}

/* The library says where the nearest doubles put P. Returns whether that is somewhere else. */
static bool check_remark(const Truth *truth, const Answered *answer) {
    hp_triangle triangle;
    for (int i = 0; i < 3; i++)
        triangle.corners[i] = (hp_vec2){nearest(truth->v[i].at[0]), nearest(truth->v[i].at[1])};
    hp_location at;
    hp_triangle_locate(&triangle, (hp_vec2){nearest(truth->p.at[0]), nearest(truth->p.at[1])}, &at);
    const bool differs = at.place != truth->foots_place;
    if (differs || at.index == truth->index)
        assert_int_equal(strstr(answer->text.bytes, "In doubles, P would be") != NULL, differs);
    return differs;
}

TEST(triangles_are_true_in_2d_and_in_space) {
    Random random = {4};
    int places[4] = {0}, remarks = 0;
    for (int round = 0; round < 4000; round++, end_round()) {
        const Truth truth = random_truth(&random, kind_of_round(round), round % 7 < 2);
        Buffer typed = {0};
        type_statement("triangle", truth.v, 3, truth.in_space, &typed);
        type_statement("probe", &truth.p, 1, truth.in_space, &typed);
        Answered answer = answered(&typed);
        const TriangleFacts facts = triangle_facts(&answer.arena, answer.scene.shapes[0]->points,
                                                   scene_probe(&answer.scene), truth.in_space);
        check_facts(&truth, &facts);
        check_json(&truth, item(member(answer.json.bytes, "\"triangles\":"), 0));
        check_text(&truth, &answer);
        remarks += !truth.in_space && check_remark(&truth, &answer);
        places[place(&truth)]++;
        answered_free(&answer);
    }
    assert_true(places[HP_ON_EDGE] > 1000 && places[HP_ON_VERTEX] > 300);
    assert_true(places[HP_INSIDE] > 200 && places[HP_OUTSIDE] > 500 && remarks > 500);
}

static Working plain_cross_in(const char *text) {
    Scene scene = parsed(text);
    const Vector *v = scene.shapes[0]->points;
    const Working working = working_plain_cross("AB", v[0], v[1], v[2], NULL);
    scene_free(&scene);
    return working;
}

TEST(plain_doubles_own_up) {
    const Working lost = plain_cross_in("triangle (1, 1) (3, 3.5) (2.6000000000000001, 3)");
    assert_string_equal(lost.numbers.text, "≈ 2·2 - 2.5·1.6");
    assert_string_equal(lost.result.text, "≈ 0");
    const Working invented = plain_cross_in("triangle (0.1, 0.1) (0.9, 0.3) (0.5, 0.2)");
    assert_string_equal(invented.numbers.text, "");
    assert_string_equal(invented.result.text, "≈ +1.388e-17");
    assert_string_equal(plain_cross_in("triangle (0, 0) (4, 0) (1, 2)").result.text, "= +8");
    assert_string_equal(plain_cross_in("triangle (0, 0) (1e300, 1e300) (1e300, 1e300)").result.text,
                        "→ NaN");
}

TEST(a_plain_cross_product_shows_what_doubles_give) {
    Random random = {1};
    for (int round = 0; round < 1400; round++, end_round()) {
        const Truth truth = random_truth(&random, round % KINDS, false);
        const Triple points[] = {truth.v[0], truth.v[1], truth.p};
        Buffer typed = {0};
        type_statement("triangle", points, 3, false, &typed);
        const Working working = plain_cross_in(typed.bytes);
        hp_vec2 at[3];
        for (int i = 0; i < 3; i++)
            at[i] = (hp_vec2){nearest(points[i].at[0]), nearest(points[i].at[1])};
        const double plain = cross_in_doubles(at[0], at[1], at[2]).value;
        assert_adds_up(working);
        if (isfinite(plain))
            assert_shows(working.result.text, (Q[]){q(plain)}, false);
        if (*working.result.text == '=')
            assert_shows(working.result.text, truth.crosses, true);
        buffer_free(&typed);
    }
}

/* Whether a point is inside a triangle with an area, in whole numbers. */
static bool is_within(int64_t v[3][2], int64_t x, int64_t y, bool with_boundary) {
    int positive = 0, negative = 0;
    for (int i = 0; i < 3; i++) {
        const int64_t *a = v[i], *b = v[(i + 1) % 3];
        const int64_t crossed = (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
        positive += crossed > 0;
        negative += crossed < 0;
    }
    return with_boundary ? !positive != !negative : positive == 3 || negative == 3;
}

/* Corners lie on a grid of half pixels, so many centres are on an edge. The top-left rule gives
 * what is strictly inside after a tiny step to the right and a far tinier one down the screen. */
TEST(pixels_are_those_whose_centres_are_covered) {
    enum { HALF = 1000000, RIGHT = 1000, DOWN = 1, REACH = 4 };
    static const char *const rules[] = {"top-left", "strict", "inclusive"};
    Random random = {21};
    size_t on_boundary = 0;
    for (int round = 0; round < 600; round++) {
        const int rule = round % 3, y_down = round / 3 % 2;
        const double side = ldexp(1, random_int(&random, -2, 1));
        Buffer typed = {0}, expected = {0};
        buffer_format(&typed, "option rule %s\noption pixel-side %g\n%striangle", rules[rule], side,
                      y_down ? "option y-down\n" : "");
        int64_t v[3][2];
        for (int i = 0; i < 3; i++) {
            const int x = random_int(&random, -2 * REACH, 2 * REACH);
            const int y = random_int(&random, -2 * REACH, 2 * REACH);
            buffer_format(&typed, " (%g, %g)", x * side / 2, y * side / 2);
            v[i][0] = (int64_t)x * HALF;
            v[i][1] = (int64_t)y * HALF;
        }
        for (int j = -REACH; j < REACH; j++)
            for (int i = -REACH; i < REACH; i++) {
                const int64_t x = (int64_t)(2 * i + 1) * HALF, y = (int64_t)(2 * j + 1) * HALF;
                on_boundary += is_within(v, x, y, true) != is_within(v, x, y, false);
                if (rule ? is_within(v, x, y, rule == 2)
                         : is_within(v, x + RIGHT, y_down ? y + DOWN : y - DOWN, false))
                    buffer_format(&expected, "%s{\"x\": %d, \"y\": %d}",
                                  expected.length ? ", " : "[[", i, j);
            }
        buffer_add(&expected, expected.length ? "]]}" : "[[]]}");

        Scene scene = parsed(typed.bytes);
        Arena arena = {0};
        PixelFacts pixels;
        char json[4096] = "";
        FILE *file = fmemopen(json, sizeof json, "w");
        assert_true(file && pixel_facts(&arena, &scene, &pixels, &typed));
        report_print_json(&scene, "a", &pixels, file);
        fclose(file);
        /* The oracle knows nothing of triangles with no area. */
        if (shape_is_convex(scene.shapes[0]) &&
            !same_value(member(json, "\"pixels\":"), expected.bytes))
            fail_msg("%s\ngives %s\nand not %s", typed.bytes, json, expected.bytes);
        arena_free(&arena);
        scene_free(&scene);
        buffer_free(&typed);
        buffer_free(&expected);
    }
    assert_true(on_boundary > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_are_true_in_2d_and_in_space),
        cmocka_unit_test(plain_doubles_own_up),
        cmocka_unit_test(pixels_are_those_whose_centres_are_covered),
        cmocka_unit_test(a_plain_cross_product_shows_what_doubles_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
