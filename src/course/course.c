/* Listing a course's lessons, deciding where the student goes next, and counting what is done.
 * Nothing here reads a file or opens a lesson: editor/lessons.c does that. */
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

/* A title in a file can be megabytes long. */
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
        .likeness = scene ? likeness_of(scene, file) : (Likeness){0},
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

void course_describe_faults(const Course *course, Buffer *error) {
    enum { MOST_LISTED = 5 };
    /* If a lesson opens there is a Course button, which lists them all. */
    const bool has_button = course_neighbour(course, 0, 1);
    const int listed = has_button ? 1 : MOST_LISTED;
    int count = 0;
    for (int i = 0; i < course->count; i++)
        if (course->lessons[i].fault && count++ < listed)
            buffer_format(error, "%s%s", count > 1 ? ". " : "", course->lessons[i].fault);
    if (count > listed && has_button)
        buffer_format(error, ". The Course button lists %d more with faults.", count - listed);
    else if (count > listed)
        buffer_format(error, ". The other %d have faults too.", count - listed);
}

const char *course_built_in_name(const Course *course, int number) {
    return number && !course->folder ? course->lessons[number - 1].name : "";
}

/* ---- Finding the way ---- */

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

bool lesson_has_exercises(const Lesson *lesson) {
    for (size_t i = 0; lesson && i < lesson->page_count; i++)
        if (lesson->pages[i].exercise)
            return true;
    return false;
}

Place course_arrive(const Course *course, int number, const Lesson *lesson, Arrival arrival) {
    const CourseLesson *noted = &course->lessons[number - 1];
    /* Exercises are new each time, and a file with other pages than it had is another lesson. */
    const bool starts_again = lesson_has_exercises(lesson) ||
                              noted->page_count != lesson->page_count ||
                              (all_pages_are_done(noted) && arrival != AT_LAST_PAGE);
    Place place = {.pages_done = starts_again ? 0 : noted->pages_done};
    if (arrival == AT_LAST_PAGE) {
        place.page = lesson->page_count - 1;
    } else if (arrival == AT_LAST_PLACE && !starts_again) {
        /* Where the student left off, or else the next page round that is still to be done. */
        place.page = noted->page;
        while (place.pages_done >> place.page & 1)
            place.page = place.page + 1 < noted->page_count ? place.page + 1 : 0;
    }
    return place;
}

/* ---- Progress ---- */

unsigned pages_never_done(const CourseLesson *lesson) {
    unsigned pages = 0;
    for (size_t i = 0; i < lesson->page_count; i++)
        pages |= lesson->marks[i] == PAGE_NOT_DONE ? 1u << i : 0;
    return pages;
}

Phrase course_why_no_tick(const Course *course, int number, Place here) {
    const CourseLesson *lesson = &course->lessons[number - 1];
    unsigned pages = pages_never_done(lesson) & ~here.pages_done;
    if (lesson->is_finished || !pages)
        return (Phrase){""};
    Phrase why = phrase_of("Lesson %d gets its tick once you have done page%s ", number,
                           pages & (pages - 1) ? "s" : "");
    for (int page = 1; pages; page++, pages >>= 1) {
        const unsigned later = pages >> 1;
        const char *after = !later ? "." : later & (later - 1) ? ", " : " and ";
        if (pages & 1)
            phrase_add(&why, phrase_of("%d%s", page, after).text);
    }
    return why;
}

int course_count_marks(const CourseLesson *lesson, PageMark mark) {
    int count = 0;
    /* A file with a fault does not say how many pages it has, but what was done in it counts. */
    for (size_t i = 0; i < (lesson->fault ? LESSON_PAGE_LIMIT : lesson->page_count); i++)
        count += lesson->marks[i] == mark;
    return count;
}

int course_count_finished(const Course *course) {
    int count = 0;
    for (int i = 0; i < course->count; i++)
        count += course->lessons[i].is_finished;
    return count;
}

void course_move_to(Course *course, int number, Place place) {
    course->current = number;
    course->lessons[number - 1].page = place.page;
    course->lessons[number - 1].pages_done = place.pages_done;
}
