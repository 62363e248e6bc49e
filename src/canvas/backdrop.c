#include "canvas/backdrop.h"

#include "base/memory.h"

#include <string.h>

/* Fewer items are quicker to paint than to copy. */
enum { ITEMS_WORTH_KEEPING = 400 };

bool backdrop_is_worth_keeping(const Canvas *canvas) {
    return canvas->backdrop_count >= ITEMS_WORTH_KEEPING && !canvas->is_transparent;
}

static uint64_t hash_in(uint64_t hash, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    hash = (hash ^ bits) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 32;
}

/* A backdrop holds no text and no cells. */
uint64_t backdrop_hash(const Canvas *canvas) {
    uint64_t hash = hash_in(hash_in(hash_in(1, canvas->scale), canvas->width), canvas->height);
    for (const Item *item = canvas->items; item < canvas->items + canvas->backdrop_count; item++) {
        const Color color = item->color;
        const double fields[] = {
            item->kind,  item->path,      color.red << 16 | color.green << 8 | color.blue,
            color.alpha, item->size,      item->box.x,
            item->box.y, item->box.width, item->box.height};
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            hash = hash_in(hash, fields[i]);
        for (size_t i = item->first; i < item->first + item->count; i++)
            hash = hash_in(hash_in(hash, canvas->points[i].x), canvas->points[i].y);
    }
    return hash;
}
