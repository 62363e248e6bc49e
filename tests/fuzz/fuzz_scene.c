/* Any bytes are either refused with one short line of UTF-8, or give a scene that can be reported,
 * and that is the same after it has been written and read again. */
#include "base/text.h"
#include "exhibits/table.h"
#include "explain/report.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VOCABULARY ((const Vocabulary[]){table_vocabulary()})

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static bool is_utf8(const Buffer *text) {
    for (size_t at = 0, length = 0; at < text->length; at += length) {
        length = utf8_length(text->bytes + at, text->length - at);
        if (length == 0)
            return false;
    }
    return true;
}

static bool same_text(const Buffer *a, const Buffer *b) {
    return strcmp(buffer_text(a), buffer_text(b)) == 0;
}

static void check_error(const Buffer *error) {
    require(error->length > 0 && error->length < 500, "an error is short");
    require(is_utf8(error) && !strchr(buffer_text(error), '\n'), "an error is a line of UTF-8");
    require(strstr(buffer_text(error), "expected") != NULL, "an error says what was expected");
}

static bool same_change(const Scene *a, const Scene *b) {
    return a && b ? scene_same_geometry(a, b) : a == b;
}

static bool same_arguments(const Goal *a, const Goal *b) {
    for (size_t i = 0; i < GOAL_CONDITION_LIMIT; i++)
        for (size_t j = 0; j < ARGUMENT_LIMIT; j++)
            if (!number_equal(a->values[i][j], b->values[i][j]))
                return false;
    return true;
}

static void check_pages(const Lesson *before, const Lesson *after) {
    require(before->page_count == after->page_count, "saving keeps the pages");
    for (size_t i = 0; i < before->page_count; i++) {
        const Page *a = &before->pages[i], *b = &after->pages[i];
        require(same_change(a->change, b->change), "saving keeps a page's scene");
        for (size_t j = 0; j < MOVE_LIMIT; j++)
            require(same_change(a->moves[j], b->moves[j]), "saving keeps a solution");
        for (size_t j = 0; j < LESSON_GOAL_LIMIT; j++)
            require(same_arguments(&a->goals[j], &b->goals[j]), "saving keeps a goal's numbers");
    }
}

static void check_scene(const Scene *scene) {
    Buffer report = {0}, saved = {0}, saved_again = {0}, error = {0};
    report_write_text(scene, "fuzz", &report);
    report_write_json(scene, "fuzz", &report);
    require(is_utf8(&report), "reports are UTF-8");

    Scene again = {0};
    scene_write(VOCABULARY, scene, &saved);
    require(scene_parse(VOCABULARY, "saved", buffer_text(&saved), saved.length, &again, &error),
            "a saved scene opens");
    require(scene_same_geometry(scene, &again), "saving keeps the geometry");
    require(strcmp(scene_title(scene), scene_title(&again)) == 0, "saving keeps the title");
    check_pages(&scene->notes->lesson, &again.notes->lesson);
    scene_write(VOCABULARY, &again, &saved_again);
    require(same_text(&saved, &saved_again), "saving twice gives the same text");

    scene_free(&again);
    buffer_free(&report);
    buffer_free(&saved);
    buffer_free(&saved_again);
}

static void check_prompts(const char *text) {
    Buffer error = {0};
    Arena arena = {0};
    Vector point;
    HalfSpace line, plane;
    if (scene_parse_point(&arena, text, &point, &error) == 0)
        check_error(&error);
    buffer_clear(&error);
    if (!scene_parse_plane(&arena, text, &plane, &error))
        check_error(&error);
    buffer_clear(&error);
    if (scene_text_is_line(text) && !scene_parse_line(&arena, text, &line, &error))
        check_error(&error);
    buffer_free(&error);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Scene scene = {0};
    Buffer error = {0}, typed = {0};
    /* The length decides, so that half of the inputs are read as --doubles reads them. */
    if (scene_parse_as(VOCABULARY, "fuzz", (const char *)data, size, size % 2, &scene, &error))
        check_scene(&scene);
    else
        check_error(&error);
    buffer_append(&typed, data, size);
    check_prompts(buffer_text(&typed));
    scene_free(&scene);
    buffer_free(&error);
    buffer_free(&typed);
    return 0;
}
