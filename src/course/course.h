/* A course: a list of lessons, and how far the student has got with each. Lessons are scene files,
 * and no code treats one differently from another. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "course/likeness.h"

enum { LESSON_LIMIT = 100 };

/* How far a student has got with one lesson. */
typedef struct {
    size_t page;
    unsigned pages_done; /* a bit for each */
    PageMark mark;       /* what they have just earned on that page */
} Place;

typedef struct {
    char *file, *name; /* "09-crossing.scene" and "crossing" */
    char *title, *chapter;
    char *fault; /* why it cannot be opened, or NULL */
    size_t page_count;
    Likeness likeness;
    /* The best that the student has ever done, which taking the lesson again cannot spoil. */
    PageMark marks[LESSON_PAGE_LIMIT];
    bool is_finished;
    /* How far they have got this time. */
    size_t page;
    unsigned pages_done;
} CourseLesson;

/* Lessons are numbered from 1. */
typedef struct {
    char *folder;     /* with its final slash; NULL for the course that is compiled in */
    bool has_no_name; /* in a browser, which is not told what folder its files came from */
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

static inline unsigned all_pages(const CourseLesson *lesson) {
    return (1u << lesson->page_count) - 1;
}

static inline bool all_pages_are_done(const CourseLesson *lesson) {
    return lesson->pages_done == all_pages(lesson);
}

static inline Place place_in(const CourseLesson *lesson) {
    return (Place){.page = lesson->page, .pages_done = lesson->pages_done};
}

static inline bool places_equal(Place a, Place b) {
    return a.page == b.page && a.pages_done == b.pages_done;
}

/* A bit for each. */
unsigned pages_never_done(const CourseLesson *lesson);
/* A sentence that names the pages which keep that lesson from its tick, or "" if none does.
 * `here` may be further on than the course has been told. */
Phrase course_why_no_tick(const Course *course, int number, Place here);
int course_count_marks(const CourseLesson *lesson, PageMark mark);
int course_count_finished(const Course *course);
void course_move_to(Course *course, int number, Place place);

#endif
