#include "course/course.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"
#include "exhibits/table.h"
#include "scene/format/read.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char FOLDER[] = "lessons/";

Scene asset_scene(const char *prefix, size_t index, Buffer *error) {
    const Asset *asset = asset_find(prefix, index);
    const Vocabulary vocabulary = table_vocabulary();
    Scene scene = {0};
    scene_parse(&vocabulary, asset->name, (const char *)asset->bytes, asset->size, &scene, error);
    return scene;
}

Scene built_in_lesson(int number, Buffer *error) {
    return asset_scene(FOLDER, (size_t)number - 1, error);
}

/* Without the number that puts it in order, and without its extension. */
static char *name_of(const char *file) {
    const char *start = file + strspn(file, "0123456789");
    start += strspn(start, "-_. ");
    char *name = memory_copy_text(strchr(start, '.') ? start : file);
    *strrchr(name, '.') = '\0';
    return name;
}

/* A file's words can be megabytes long. */
static char *shortened(const char *words) {
    Buffer text = {0};
    utf8_add_printable(&text, words, strlen(words), 100);
    return text.bytes ? text.bytes : memory_copy_text("");
}

CourseLesson course_lesson(const char *file, const Scene *scene, const char *fault) {
    const Lesson *lesson = scene ? scene_lesson(scene) : NULL;
    return (CourseLesson){
        .file = memory_copy_text(file),
        .name = name_of(file),
        .title = shortened(scene && *scene_title(scene) ? scene_title(scene) : file),
        .chapter =
            shortened(scene && scene->notes ? buffer_text(&scene->notes->lesson.chapter) : ""),
        .fault = scene ? NULL : memory_copy_text(fault),
        .page_count = lesson ? lesson->page_count : 1};
}

void course_lesson_free(CourseLesson *lesson) {
    free(lesson->file);
    free(lesson->name);
    free(lesson->title);
    free(lesson->chapter);
    free(lesson->fault);
}

Course course_built_in(void) {
    Course course = {0};
    for (const Asset *asset;
         (asset = asset_find(FOLDER, (size_t)course.count)) && course.count < LESSON_LIMIT;) {
        Buffer error = {0};
        Scene scene = built_in_lesson(course.count + 1, &error);
        course.lessons[course.count++] =
            course_lesson(asset->name + strlen(FOLDER), error.length ? NULL : &scene, error.bytes);
        scene_free(&scene);
        buffer_free(&error);
    }
    return course;
}

void course_free(Course *course) {
    for (int i = 0; i < course->count; i++)
        course_lesson_free(&course->lessons[i]);
    free(course->folder);
    *course = (Course){0};
}

int course_find(const Course *course, const char *wanted) {
    char *end;
    const long number = strtol(wanted, &end, 10);
    if (!*end)
        return number >= 1 && number <= course->count ? (int)number : 0;
    for (int i = 0; i < course->count; i++)
        if (!strcasecmp(wanted, course->lessons[i].name) ||
            !strcmp(wanted, course->lessons[i].file))
            return i + 1;
    return 0;
}

int course_neighbour(const Course *course, int number, int by) {
    for (number += by; number >= 1 && number <= course->count; number += by)
        if (!course->lessons[number - 1].fault)
            return number;
    return 0;
}

int course_count_finished(const Course *course) {
    int count = 0;
    for (int i = 0; i < course->count; i++)
        count += course->lessons[i].is_finished;
    return count;
}

int course_to_continue(const Course *course) {
    const CourseLesson *current = course->current ? &course->lessons[course->current - 1] : NULL;
    if (current && !current->fault && !all_pages_are_done(current))
        return course->current;
    for (int i = 0; i < course->count; i++) {
        const int index = (course->current + i) % course->count;
        if (!course->lessons[index].is_finished && !course->lessons[index].fault)
            return index + 1;
    }
    return current && !current->fault ? course->current : course_neighbour(course, 0, 1);
}
