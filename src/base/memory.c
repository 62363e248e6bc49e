#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block) {
    if (!block) {
        fputs("halfplane: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = needed > 2 * *capacity + 8 ? needed : 2 * *capacity + 8;
    return or_exit(realloc(items, *capacity * size));
}

char *memory_copy_text(const char *text) {
    return or_exit(strdup(text));
}
