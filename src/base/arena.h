/* Memory that is taken piece by piece and given back all at once.
 *
 * A calculation makes many small things that all die together: the digits of its long numbers, and
 * its lists of points. Whoever starts the calculation owns an arena and frees it afterwards, so
 * that nothing in between has to free anything. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

/* Start from {0}. An arena that was never used holds nothing, and freeing it costs nothing. */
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
