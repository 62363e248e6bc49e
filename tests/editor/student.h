/* A student who solves any page, knowing only its `solution` statements and its answer key. */
#ifndef TESTS_EDITOR_STUDENT_H
#define TESTS_EDITOR_STUDENT_H

#include "driver.h"
#include "exhibits/key.h"

typedef enum { BY_MOUSE, BY_KEYBOARD } Means;

typedef struct {
    Scene file, scene; /* the whole lesson, and the page's own scene */
    const Page *page;
    AnswerKey key;
    Arena arena; /* the key's */
} Assignment;

enum { PRACTICE_LESSON = 20 };

int count_lessons(void);
size_t count_pages(int lesson);
/* That page of the built-in lesson in view, after so many rounds of its exercises. */
Assignment *assignment_new(User *user, size_t page, uint64_t rounds);
void assignment_free(Assignment *assignment);

/* Whether the page in view has nothing left to do. */
bool page_looks_done(User *user);
void give_answer(User *user, const AnswerKey *key, const Value *answer, Means means);
void solve_page(User *user, const Assignment *assignment, Means means);
/* Page Down, to a page of that lesson. The practice is endless, so leaving it takes another key. */
void skip_page(User *user, int lesson);
void turn_page(User *user, Means means);

#endif
