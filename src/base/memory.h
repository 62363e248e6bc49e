/* Allocation that does not return failure. Input is limited to a few megabytes, so running out of
 * memory is the machine's fault and not one that a caller could mend: it ends the program. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL. Release with free(). */
void *memory_new(size_t count, size_t size);

/* Returns `items` with room for `needed` of them, doubling `capacity` as it must. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

char *memory_copy_text(const char *text);

#endif
