#include "base/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool path_is_folder(const char *path) {
    return *path && path[strlen(path) - 1] == '/';
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path) - path_is_folder(path);
    while (name > path && name[-1] != '/')
        name--;
    return name;
}

int names_compare(const char *first, const char *second) {
    const char *a = first, *b = second;
    while (*a && *b) {
        char *after_a = NULL, *after_b = NULL;
        const bool are_numbers = isdigit((unsigned char)*a) && isdigit((unsigned char)*b);
        const unsigned long x =
            are_numbers ? strtoul(a, &after_a, 10) : (unsigned long)tolower((unsigned char)*a);
        const unsigned long y =
            are_numbers ? strtoul(b, &after_b, 10) : (unsigned long)tolower((unsigned char)*b);
        if (x != y)
            return x < y ? -1 : 1;
        a = are_numbers ? after_a : a + 1;
        b = are_numbers ? after_b : b + 1;
    }
    return *a || *b ? (unsigned char)*a - (unsigned char)*b : strcmp(first, second);
}
