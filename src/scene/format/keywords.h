/* The words that start statements. */
#ifndef SCENE_FORMAT_KEYWORDS_H
#define SCENE_FORMAT_KEYWORDS_H

#include "scene/format/lesson.h"

typedef enum {
    TRIANGLE,
    POLYGON,
    LINE,
    PLANE,
    PROBE,
    VIEW,
    OPTION,
    CLAIMED,
    VERSION,
    TITLE,
    FIRST_LESSON_WORD,
    KEYWORD_COUNT = FIRST_LESSON_WORD + LESSON_WORD_COUNT
} Keyword;

/* It ends with NULL. */
extern const char *const KEYWORDS[];

/* Takes one of the keywords before `end`, or fails with a list of them. */
bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword);
/* Takes a keyword, unless it is the name of a point or a row, as in `right = (4, 0)`. */
bool take_keyword(Scanner *scanner, Keyword *keyword);

#endif
