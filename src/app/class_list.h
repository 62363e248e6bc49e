/* A class list: a name on each line, as it is typed or as a spreadsheet saves one column. */
#ifndef APP_CLASS_LIST_H
#define APP_CLASS_LIST_H

#include "base/memory.h"
#include "base/text.h"

enum { MOST_STUDENTS = 1000 };

typedef struct {
    const char *names[MOST_STUDENTS]; /* all different, and each one line of UTF-8 */
    int lines[MOST_STUDENTS];
    int count;
    const char *heading; /* that was skipped, or NULL */
} ClassList;

/* The names are in the arena. On failure it appends "PATH:LINE: what is wrong" to `error`. */
bool class_list_read(Arena *arena, const char *path, ClassList *list, Buffer *error);

#endif
