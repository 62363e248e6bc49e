#include "course/progress.h"

#include <stdlib.h>
#include <string.h>

/* Two files may differ only in their numbers, and then the name alone will not do. */
static const char *key_of(const Course *course, int index) {
    const CourseLesson *lesson = &course->lessons[index];
    return course_find(course, lesson->name) == index + 1 ? lesson->name : lesson->file;
}

static void read_line(Course *course, const char *line, const char *end) {
    unsigned long numbers[3];
    for (int i = 0; i < 3; i++) {
        char *after;
        numbers[i] = strtoul(line, &after, 10);
        if (after >= end || *after != ' ')
            return;
        line = after + 1;
    }
    for (int i = 0; i < course->count; i++) {
        CourseLesson *lesson = &course->lessons[i];
        const char *key = key_of(course, i);
        if (strlen(key) != (size_t)(end - line) || strncmp(key, line, strlen(key)) != 0)
            continue;
        lesson->is_finished = numbers[0] != 0;
        lesson->page = numbers[1] < lesson->page_count ? numbers[1] : 0;
        lesson->pages_done = (unsigned)numbers[2] & ((1u << lesson->page_count) - 1);
        course->current = i + 1;
    }
}

void progress_read(Course *course, const char *text) {
    course->current = 0;
    for (CourseLesson *lesson = course->lessons; lesson < course->lessons + course->count; lesson++)
        lesson->page = lesson->pages_done = lesson->is_finished = false;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        read_line(course, text, end);
}

void progress_write(const Course *course, Buffer *text) {
    for (int i = 0; i < course->count; i++) {
        const int index = (course->current + i) % course->count;
        const CourseLesson *lesson = &course->lessons[index];
        if (lesson->is_finished || lesson->page || lesson->pages_done ||
            index + 1 == course->current)
            buffer_format(text, "%d %zu %u %s\n", lesson->is_finished, lesson->page,
                          lesson->pages_done, key_of(course, index));
    }
}
