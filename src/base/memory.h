/* Allocation that never returns failure, and arenas.
 *
 * Input is limited to a few megabytes, so running out of memory is the machine's fault and not one
 * that a caller could mend: it ends the program. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL. Release with free(). */
void *memory_new(size_t count, size_t size);

/* Returns `items` with room for `needed` of them, doubling `capacity` as it must. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

char *memory_copy_text(const char *text);

/* Memory that is taken piece by piece and given back all at once.
 *
 * A calculation makes many small things that all die together: the digits of its long numbers, and
 * its lists of points. Whoever starts the calculation owns an arena and frees it afterwards, so
 * that nothing in between has to free anything.
 *
 * Start from {0}. An arena that was never used holds nothing, and freeing it costs nothing. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    char *next;
    size_t room;  /* at `next` */
    size_t bytes; /* in all its blocks */
} Arena;

/* Zeroed and never NULL, as from memory_new. */
void *arena_new(Arena *arena, size_t count, size_t size);
/* The arena is then empty, and can be used again. */
void arena_free(Arena *arena);

#endif
