/* The lessons that are compiled in. They are scene files, and nothing knows one from another. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "scene/scene.h"

enum { LESSON_LIMIT = 40 };

typedef struct {
    int count;
    char *titles[LESSON_LIMIT];
} Course;

Course course_list(void);
void course_free(Course *course);

/* The compiled-in file number `index` of those whose name starts with `prefix`. If it has a fault,
 * an empty scene and the cause in `error`. */
Scene asset_scene(const char *prefix, size_t index, Buffer *error);
/* `number` is from 1. */
Scene course_lesson(int number, Buffer *error);

#endif
