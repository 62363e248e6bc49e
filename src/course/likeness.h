/* How a lesson is known again from what its file holds, whatever the file is called. */
#ifndef COURSE_LIKENESS_H
#define COURSE_LIKENESS_H

#include "scene/scene.h"

/* Three hashes. They are stored with a student's progress, so what goes into them is fixed. */
typedef struct {
    uint64_t puzzle; /* its figures, goals and questions, without any of their wording */
    uint64_t title, words;
} Likeness;

/* The name of its file stands in for a title that it lacks. */
Likeness likeness_of(const Scene *scene, const char *file);

/* A mended typo changes the title or the words. With other numbers there are other answers. */
static inline bool lessons_are_alike(Likeness a, Likeness b) {
    return a.puzzle == b.puzzle && (a.title == b.title || a.words == b.words);
}

#endif
