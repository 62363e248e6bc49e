/* A course: a list of lessons, and how far the student has got with each. Lessons are scene files,
 * and no code treats one differently from another. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "scene/scene.h"

enum { LESSON_LIMIT = 100 };

/* How far a student has got with one lesson. */
typedef struct {
    size_t page;
    unsigned pages_done; /* a bit for each */
} Place;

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
/* Why its faulty files do not open. If some lesson does open, only the first fault is spelt out. */
void course_describe_faults(const Course *course, Buffer *error);

/* The compiled-in file number `index` of those whose name starts with `prefix`. If it has a fault,
 * an empty scene and the cause in `error`. */
Scene asset_scene(const char *prefix, size_t index, Buffer *error);
Scene built_in_lesson(int number, Buffer *error);
/* "" for the number 0, and in a teacher's course. */
const char *course_built_in_name(const Course *course, int number);

/* ---- Finding the way ---- */

/* The lesson with that number or name, or 0. */
int course_find(const Course *course, const char *wanted);
/* The next lesson that opens, `by` 1 or -1 from `number`, or 0. */
int course_neighbour(const Course *course, int number, int by);
/* Where the student left off, or else the first lesson after that with no tick. */
int course_to_continue(const Course *course);

typedef enum { AT_LAST_PLACE, AT_FIRST_PAGE, AT_LAST_PAGE } Arrival;

/* Where the guided lesson with that number opens. `lesson` is what its file holds. */
Place course_arrive(const Course *course, int number, const Lesson *lesson, Arrival arrival);
/* `lesson` may be NULL, here and below, for a plain scene. */
bool lesson_has_exercises(const Lesson *lesson);

/* ---- Progress ---- */

static inline bool all_pages_are_done(const CourseLesson *lesson) {
    return lesson->pages_done == (1u << lesson->page_count) - 1;
}

int course_count_finished(const Course *course);
bool course_is_at(const Course *course, int number, Place place);
void course_move_to(Course *course, int number, Place place);
/* The same, and it gives the lesson its tick if all its pages are done. */
void course_note_progress(Course *course, int number, const Lesson *lesson, Place place);

/* As text, progress is "FINISHED PAGE PAGES-DONE NAME" for each lesson that was visited, and the
 * current one last. It goes by name, so that lessons can be added and renumbered. Reading replaces
 * what the course had, and passes over lines that mean nothing. */
void progress_read(Course *course, const char *text);
void progress_write(const Course *course, Buffer *text);

/* "PAGE PAGES-DONE", for a guided lesson that is in no course. */
Phrase place_write(Place place);
/* Fails if the lesson has no such page, or was finished, since it then starts again. */
bool place_read(const char *text, const Lesson *lesson, Place *place);

#endif
