#include "support/scenes.h"

#include "exhibits/triangle/lattice.h"
#include "scene/edit.h"

static Lattice sampled(const Scene *scene, Rule rule) {
    return lattice_sample(scene, rule, (hp_vec2){-1.5, -1.5}, (hp_vec2){5.5, 5.5}, 1);
}

static void assert_counts(const char *text, Rule rule, size_t rim, size_t one, size_t none,
                          size_t many) {
    Scene scene = parsed(text);
    Lattice lattice = sampled(&scene, rule);
    const size_t expected[] = {49 - rim - one - none - many, rim, one, none, many};
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        assert_int_equal(lattice.counts[kind], expected[kind]);
    lattice_free(&lattice);
    scene_free(&scene);
}

/* 25 samples: 16 on the rim, 3 more on the diagonal and 6 strictly inside. */
TEST(each_rule_on_a_square_of_two_triangles) {
    static const char SQUARE[] = "triangle (0, 0) (4, 0) (4, 4)\ntriangle (0, 0) (4, 4) (0, 4)";
    assert_counts(SQUARE, RULE_STRICT, 16, 6, 3, 0);
    assert_counts(SQUARE, RULE_INCLUSIVE, 0, 20, 0, 5);
    assert_counts(SQUARE, RULE_TOP_LEFT, 9, 16, 0, 0);
}

/* Counter-clockwise, the classic test accepts edge CA alone, without its ends. */
TEST(the_classic_rule_depends_on_the_order_of_corners) {
    assert_counts("triangle (0, 0) (4, 0) (4, 4)\ntriangle (4, 4) (0, 4) (0, 0)", RULE_CLASSIC, 16,
                  6, 0, 3);
    assert_counts("triangle (4, 4) (0, 0) (4, 0)\ntriangle (0, 0) (4, 4) (0, 4)", RULE_CLASSIC, 10,
                  12, 3, 0);
}

static SampleKind kind_at_origin(const char *text) {
    Scene scene = parsed(text);
    Lattice lattice = lattice_sample(&scene, RULE_STRICT, (hp_vec2){0, 0}, (hp_vec2){0, 0}, 1);
    const SampleKind kind = (SampleKind)lattice.samples[0];
    lattice_free(&lattice);
    scene_free(&scene);
    return kind;
}

TEST(surrounding_is_exact) {
#define UPPER_HALF "triangle (-1, 0) (1, 0) (0, 1)\ntriangle (0, 0) (-1, 0) (0, -1)\n"
    assert_int_equal(kind_at_origin(UPPER_HALF), SAMPLE_RIM);
    assert_int_equal(kind_at_origin(UPPER_HALF "triangle (1, 0) (0, -2) (0, 0)"), SAMPLE_NO_OWNER);
    assert_int_equal(kind_at_origin(UPPER_HALF "triangle (1, 1) (-1, -2) (0, 0)"), SAMPLE_NO_OWNER);
    assert_int_equal(kind_at_origin(UPPER_HALF "triangle (1, 0) (1e-300, -2) (0, 0)"), SAMPLE_RIM);
    assert_int_equal(kind_at_origin(UPPER_HALF "triangle (1, -1e-300) (0, -2) (0, 0)"), SAMPLE_RIM);
    assert_int_equal(kind_at_origin(UPPER_HALF UPPER_HALF), SAMPLE_RIM);
    assert_int_equal(kind_at_origin("triangle (-1, 0) (1, 0) (2, 0)"), SAMPLE_RIM);
    assert_int_equal(kind_at_origin("polygon (-1, -1) (1, -1) (0, 1)"), SAMPLE_OUTSIDE);
}

static void add_in_any_order(Scene *scene, Random *random, hp_vec3 a, hp_vec3 b, hp_vec3 c) {
    const hp_vec3 twice[] = {a, b, c, a, b};
    assert_int_equal(scene_add_shape(scene, SHAPE_TRIANGLE, twice + random_int(random, 0, 2), 3),
                     EDIT_DONE);
    if (random_int(random, 0, 1))
        scene_reverse_shape(scene, scene->shape_count - 1);
}

/* Covers the square from (0, 0) to (4, 4), with its inner corners shaken. */
static Scene random_mesh(Random *random) {
    hp_vec3 at[5][5];
    for (int y = 0; y < 5; y++) {
        for (int x = 0; x < 5; x++) {
            at[y][x] = (hp_vec3){x, y, 0};
            at[y][x].x += x % 4 ? random_int(random, -1, 1) / 8.0 : 0;
            at[y][x].y += y % 4 ? random_int(random, -1, 1) / 8.0 : 0;
        }
    }
    Scene scene = {0};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            add_in_any_order(&scene, random, at[y][x], at[y][x + 1], at[y + 1][x + 1]);
            add_in_any_order(&scene, random, at[y][x], at[y + 1][x + 1], at[y + 1][x]);
        }
    }
    return scene;
}

static SampleKind kind_in_mesh(const Scene *mesh, Rule rule, hp_vec2 p) {
    const size_t owners = scene_count_owners(mesh, rule, p);
    if (owners > 0)
        return owners == 1 ? SAMPLE_ONE_OWNER : SAMPLE_MANY_OWNERS;
    if (p.x > 0 && p.x < 4 && p.y > 0 && p.y < 4)
        return SAMPLE_NO_OWNER;
    return p.x >= 0 && p.x <= 4 && p.y >= 0 && p.y <= 4 ? SAMPLE_RIM : SAMPLE_OUTSIDE;
}

TEST(only_top_left_is_faultless_on_a_mesh) {
    Random random = {8};
    for (int round = 0; round < 40; round++) {
        const Rule rule = (Rule)(round % 4);
        Scene mesh = random_mesh(&random);
        Lattice lattice =
            lattice_sample(&mesh, rule, (hp_vec2){-0.3, -1}, (hp_vec2){5, 4.3}, 0.125);
        for (size_t i = 0; i < lattice.columns * lattice.rows; i++) {
            const hp_vec2 p = lattice_point(&lattice, i % lattice.columns, i / lattice.columns);
            assert_int_equal(lattice.samples[i], kind_in_mesh(&mesh, rule, p));
        }
        const size_t faults = lattice.counts[SAMPLE_NO_OWNER] + lattice.counts[SAMPLE_MANY_OWNERS];
        assert_int_equal(faults == 0, rule == RULE_TOP_LEFT);
        lattice_free(&lattice);
        scene_free(&mesh);
    }
}

TEST(the_classic_rule_may_claim_samples_far_from_a_sliver) {
    Random random = {9};
    size_t claimed = 0;
    for (int round = 0; round < 200; round++) {
        hp_vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            const int tenths = random_int(&random, -9, 9);
            corners[i] = (hp_vec3){tenths / 10.0, 3 * tenths / 10.0, 0};
        }
        Scene scene = {0};
        assert_int_equal(scene_add_shape(&scene, SHAPE_TRIANGLE, corners, 3), EDIT_DONE);
        const hp_vec2 far = {4, 12};
        Lattice lattice = lattice_sample(&scene, RULE_CLASSIC, far, far, 1);
        assert_int_equal(lattice.counts[SAMPLE_ONE_OWNER],
                         scene_count_owners(&scene, RULE_CLASSIC, far));
        claimed += lattice.counts[SAMPLE_ONE_OWNER];
        lattice_free(&lattice);
        scene_free(&scene);
    }
    assert_true(claimed > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_on_a_square_of_two_triangles),
        cmocka_unit_test(the_classic_rule_depends_on_the_order_of_corners),
        cmocka_unit_test(surrounding_is_exact),
        cmocka_unit_test(only_top_left_is_faultless_on_a_mesh),
        cmocka_unit_test(the_classic_rule_may_claim_samples_far_from_a_sliver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
