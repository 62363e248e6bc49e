/* Paths as text. Nothing here asks the file system. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>

/* Whether it ends in a slash. */
bool path_is_folder(const char *path);
/* Its last part, with the slash after it if it has one. */
const char *path_name(const char *path);
/* As strcmp, but as people sort: letter case counts last, and 2 comes before 10. */
int names_compare(const char *first, const char *second);

#endif
