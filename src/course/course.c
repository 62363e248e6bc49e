#include "course/course.h"

#include "base/assets.h"
#include "base/memory.h"
#include "exhibits/table.h"
#include "scene/format/read.h"

#include <stdlib.h>

static const char FOLDER[] = "lessons/";

Scene asset_scene(const char *prefix, size_t index, Buffer *error) {
    const Asset *asset = asset_find(prefix, index);
    const Vocabulary vocabulary = table_vocabulary();
    Scene scene = {0};
    scene_parse(&vocabulary, asset->name, (const char *)asset->bytes, asset->size, &scene, error);
    return scene;
}

Scene course_lesson(int number, Buffer *error) {
    return asset_scene(FOLDER, (size_t)number - 1, error);
}

Course course_list(void) {
    Course course = {0};
    while (course.count < LESSON_LIMIT && asset_find(FOLDER, (size_t)course.count)) {
        Buffer error = {0};
        Scene scene = course_lesson(course.count + 1, &error);
        course.titles[course.count++] =
            memory_copy_text(error.length ? error.bytes : scene_title(&scene));
        scene_free(&scene);
        buffer_free(&error);
    }
    return course;
}

void course_free(Course *course) {
    while (course->count > 0)
        free(course->titles[--course->count]);
}
