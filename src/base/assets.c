/* Looks up an asset. The table itself is written by src/build/embed.sh. */
#include "base/assets.h"

#include <string.h>

const Asset *asset_find(const char *prefix, size_t index) {
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        if (strncmp(ASSETS[i].name, prefix, strlen(prefix)) != 0)
            continue;
        if (index == 0)
            return &ASSETS[i];
        index--;
    }
    return NULL;
}
