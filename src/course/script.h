/* A page as a lecturer gives it: one caption at a time, each a click after the last. */
#ifndef COURSE_SCRIPT_H
#define COURSE_SCRIPT_H

#include "exhibits/key.h"

typedef enum {
    CUE_TEXT,
    CUE_TASK,
    CUE_QUESTION,
    CUE_WORKING,
    CUE_HEADLINE, /* what the exhibit says of the scene */
    CUE_EXPLANATION,
    CUE_RECAP
} CueKind;

typedef struct {
    CueKind kind;
    size_t first, count; /* which bytes of the page's words, or which workings of its key */
    size_t moves;        /* how many of the solution's moves have been made */
    bool is_revealed;    /* the answer may be seen */
} Cue;

enum { CUES_FOR_WORDS = 40, CUE_LIMIT = 3 * CUES_FOR_WORDS + MOVE_LIMIT + KEY_LINE_LIMIT + 5 };

/* It has at least one cue. */
typedef struct {
    Cue cues[CUE_LIMIT];
    size_t count;
} Script;

/* `page` is NULL for a plain scene. If it `asks`, its answers stay hidden for one cue. */
void script_write(Script *script, const Page *page, const AnswerKey *key, bool is_guided,
                  bool asks);
/* The whole text, explanation or recap, of which a cue of that kind shows a part. */
const char *cue_words(const Page *page, CueKind kind);

#endif
