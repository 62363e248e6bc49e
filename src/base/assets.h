/* The fonts, lessons and starters that the build compiles in. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *name; /* the path below assets/, such as "fonts/Inter-Regular.otf" */
    const unsigned char *bytes;
    size_t size;
} Asset;

/* In order of name. */
extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;

/* The asset number `index` among those whose name starts with `prefix`, or NULL. */
const Asset *asset_find(const char *prefix, size_t index);

#endif
