/* A list of lessons, and how far the student has got with each. They are scene files, and nothing
 * knows one from another. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "scene/scene.h"

enum { LESSON_LIMIT = 100 };

typedef struct {
    char *file, *name; /* "09-crossing.scene" and "crossing" */
    char *title, *chapter;
    char *fault; /* why it cannot be opened, or NULL */
    size_t page_count;
    bool is_finished; /* at some time, so it keeps its tick when it is taken again */
    size_t page;
    unsigned pages_done;
} CourseLesson;

/* Lessons are numbered from 1. */
typedef struct {
    char *folder; /* with its final slash; NULL for the course that is compiled in */
    CourseLesson lessons[LESSON_LIMIT];
    int count;
    int current; /* the last one visited, or 0 */
} Course;

Course course_built_in(void);
/* `scene` is NULL if the file has a fault. */
CourseLesson course_lesson(const char *file, const Scene *scene, const char *fault);
void course_lesson_free(CourseLesson *lesson);
void course_free(Course *course);

/* The lesson with that number or name, or 0. */
int course_find(const Course *course, const char *wanted);
/* The next lesson that opens, `by` 1 or -1 from `number`, or 0. */
int course_neighbour(const Course *course, int number, int by);
int course_count_finished(const Course *course);
/* Where the student left off, or else the first lesson after that with no tick. */
int course_to_continue(const Course *course);

/* The compiled-in file number `index` of those whose name starts with `prefix`. If it has a fault,
 * an empty scene and the cause in `error`. */
Scene asset_scene(const char *prefix, size_t index, Buffer *error);
Scene built_in_lesson(int number, Buffer *error);

static inline bool all_pages_are_done(const CourseLesson *lesson) {
    return lesson->pages_done == (1u << lesson->page_count) - 1;
}

#endif
