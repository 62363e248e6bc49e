/* Helpers for tests that read, write and compare scenes. */
#include "support/scenes.h"

#include "base/text.h"
#include "platform/sdl/files.h"

#include <float.h>
#include <math.h>
#include <string.h>

const Host DISK = {.read_file = file_read, .write_file = file_write};

Scene parsed(const char *text) {
    Scene scene = {0};
    Buffer error = {0};
    if (!scene_parse(VOCABULARY, "test.scene", text, strlen(text), &scene, &error))
        fail_msg("%s\nin %.200s", buffer_text(&error), text);
    return scene;
}

Scene loaded(const char *path) {
    Scene scene = {0};
    Buffer error = {0};
    if (!scene_load(&DISK, path, &scene, NULL, &error))
        fail_msg("%s", buffer_text(&error));
    return scene;
}

void forget_names(Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        scene->shapes[i]->names = NULL;
    for (size_t i = 0; i < scene->half_space_count; i++)
        scene->half_spaces[i].name = scene->half_spaces[i].corner = (Name){""};
}

void assert_saves_as(const Scene *scene, const char *expected) {
    Buffer text = {0};
    scene_write(VOCABULARY, scene, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

void assert_utf8(const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const size_t length = utf8_length(text, left);
        assert_int_not_equal(length, 0);
        text += length;
        left -= length;
    }
}

double random_double(Random *random) {
    static const double EXTREMES[] = {0, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, 1e23, 0x1p53};
    const double sign = random_int(random, 0, 1) ? 1 : -1;
    switch (random_int(random, 0, 4)) {
    case 0: return sign * EXTREMES[random_int(random, 0, (int)COUNT_OF(EXTREMES) - 1)];
    case 1: return random_int(random, -9999, 9999) / 100.0;
    case 2: return ldexp(sign, random_int(random, -1074, 1023));
    case 3: return random_real(random, -100, 100);
    default: return ldexp(random_real(random, -1, 1), random_int(random, -1074, 1023));
    }
}

Scene fixture_that_saves_unchanged(const char *path) {
    Buffer text = {0}, error = {0};
    assert_true(file_read(NULL, path, SCENE_BYTE_LIMIT, &text, &error));
    const Scene scene = loaded(path);
    assert_saves_as(&scene, buffer_text(&text));
    buffer_free(&text);
    return scene;
}

void assert_text_refused(const char *text, const char *cause) {
    Scene scene = {0};
    Buffer error = {0};
    if (scene_parse(VOCABULARY, "a", text, strlen(text), &scene, &error))
        fail_msg("accepted: %.200s", text);
    assert_contains(buffer_text(&error), cause);
    assert_contains(buffer_text(&error), "; expected ");
    buffer_free(&error);
}
