/* From what a student types or picks to what they are told. */
#ifndef COURSE_MARKING_H
#define COURSE_MARKING_H

#include "exhibits/key.h"

/* The key to the page's question, in that scene. It lasts as long as the arena and the scene. */
void key_find(Arena *arena, const Page *page, const Scene *scene, AnswerKey *key);

typedef enum {
    MARK_RIGHT,
    MARK_SLIP, /* wrong, in a way that has its own reply */
    MARK_WRONG,
    MARK_UNREADABLE /* or rounded too coarsely. Neither counts as a miss */
} Mark;

typedef struct {
    Mark mark;
    Phrase verdict, reply;
} Marking;

Marking mark_choice(const AnswerKey *key, size_t choice);
Marking mark_text(const AnswerKey *key, const char *text);

#endif
