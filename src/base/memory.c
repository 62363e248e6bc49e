/* Checked allocation, and arenas. An arena is a list of blocks, each as large as all those before
 * it, up to a limit. */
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

/* ---- Arenas ---- */

/* Nothing that goes into an arena needs a stricter alignment than a double. */
enum { ALIGNMENT = sizeof(double), SMALLEST_BLOCK = 256, LARGEST_BLOCK = 1 << 20 };

struct ArenaBlock {
    struct ArenaBlock *before;
    double contents[];
};

static char *add_block(Arena *arena, size_t bytes) {
    struct ArenaBlock *block = memory_new(1, sizeof *block + bytes);
    block->before = arena->blocks;
    arena->blocks = block;
    arena->bytes += bytes;
    return (char *)block->contents;
}

void *arena_new(Arena *arena, size_t count, size_t size) {
    const size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->next || bytes > arena->room) {
        const size_t usual =
            SMALLEST_BLOCK + (arena->bytes < LARGEST_BLOCK ? arena->bytes : LARGEST_BLOCK);
        if (bytes > usual)
            return add_block(arena, bytes);
        arena->next = add_block(arena, usual);
        arena->room = usual;
    }
    arena->room -= bytes;
    arena->next += bytes;
    return arena->next - bytes;
}

void arena_free(Arena *arena) {
    for (struct ArenaBlock *block = arena->blocks; block;) {
        struct ArenaBlock *before = block->before;
        free(block);
        block = before;
    }
    *arena = (Arena){0};
}
