/* What is known while a text is being read. */
#ifndef SCENE_FORMAT_READER_H
#define SCENE_FORMAT_READER_H

#include "scene/format/lesson.h"

enum { FORMAT_VERSION = 2 };

typedef struct {
    const Vocabulary *vocabulary;
    Scene scene;
    Slot slot; /* of the statement being read */
    Scanner scanner;
    LessonReader lesson;
    Buffer *remarks;
    Scanner text;     /* all of it */
    const char *read; /* up to here, since a statement may have several lines */
    int version;      /* with no version line, the newest */
    size_t line, title_line;
    size_t point_count, statement_count;
} Reader;

#endif
