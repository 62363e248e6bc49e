/* An answer as a student types it. */
#ifndef COURSE_RESPONSE_H
#define COURSE_RESPONSE_H

#include "exhibits/key.h"

typedef struct {
    Value value;
    int places[ITEM_LIMIT]; /* after each item's decimal point; 0 for a fraction */
} Response;

/* Returns NULL, or else a sentence on what it expected. */
const char *response_read(const AnswerKey *key, const char *text, Response *response);

#endif
