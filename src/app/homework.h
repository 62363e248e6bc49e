/* --homework: from a class list to sheets, keys and a table of answers. */
#ifndef APP_HOMEWORK_H
#define APP_HOMEWORK_H

#include "canvas/canvas.h"
#include "course/exercise.h"

enum { MOST_QUESTIONS = 10 };

typedef struct {
    ExerciseKind kinds[MOST_QUESTIONS];
    int count;
    const char *students, *folder; /* paths */
} Homework;

/* Writes all three files and says so, or else changes nothing. */
bool homework_write(const Homework *homework, uint64_t seed, TextMeasurer measurer, Buffer *error);

#endif
