#include "platform/sdl/pixels.h"

#include <string.h>

/* Loops of a fixed length over bytes are what compilers vectorise without being asked. */
enum { BLOCK_PIXELS = 4, BLOCK_BYTES = 4 * BLOCK_PIXELS };

void pixels_blend_run(uint32_t *run, int length, uint32_t over, uint32_t weight) {
    const uint32_t block[BLOCK_PIXELS] = {over, over, over, over};
    int done = 0;
    if (weight == 256) {
        for (; done + BLOCK_PIXELS <= length; done += BLOCK_PIXELS)
            memcpy(run + done, block, BLOCK_BYTES);
    } else {
        const uint16_t rest = (uint16_t)(256 - weight);
        uint8_t source[BLOCK_BYTES];
        memcpy(source, block, BLOCK_BYTES);
        uint16_t added[BLOCK_BYTES];
        for (int i = 0; i < BLOCK_BYTES; i++)
            added[i] = (uint16_t)(source[i] * weight + 128);
        for (; done + BLOCK_PIXELS <= length; done += BLOCK_PIXELS) {
            uint8_t *bytes = (uint8_t *)(run + done);
            for (int i = 0; i < BLOCK_BYTES; i++)
                bytes[i] = (uint8_t)((uint16_t)(bytes[i] * rest + added[i]) >> 8);
        }
    }
    for (; done < length; done++)
        run[done] = pixel_blend(run[done], over, weight);
}
