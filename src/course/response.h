/* An answer as a student types it. */
#ifndef COURSE_RESPONSE_H
#define COURSE_RESPONSE_H

#include "exhibits/key.h"

typedef struct {
    Value value;
    int places[ITEM_LIMIT];     /* after each item's decimal point; 0 for a fraction */
    bool is_double[ITEM_LIMIT]; /* it has as many digits as a program prints for a double */
} Response;

/* Returns NULL, or else a sentence on what it expected. */
const char *response_read(Arena *arena, const AnswerKey *key, const char *text, Response *response);

#endif
