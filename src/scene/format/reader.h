/* What is known while a text is being read. */
#ifndef SCENE_FORMAT_READER_H
#define SCENE_FORMAT_READER_H

#include "scene/format/lesson.h"

enum { FORMAT_VERSION = 3, FIRST_EXACT_VERSION = 3 };

typedef struct {
    const Vocabulary *vocabulary;
    Scene scene;
    Slot slot; /* of the statement being read */
    Scanner scanner;
    LessonReader lesson;
    Scanner text;     /* all of it */
    const char *read; /* up to here, since a statement may have several lines */
    int version;      /* with no version line, the newest */
    bool reads_old_versions_as_doubles;
    size_t line, title_line;
    size_t point_count, statement_count;
} Reader;

#endif
