/* Seeded random numbers (SplitMix64), the same on every platform. Start from {seed}.
 * C leaves the order of arguments and initialisers open, so roll once in a statement. */
#ifndef BASE_DICE_H
#define BASE_DICE_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

/* From low to high, both included. */
static inline int dice_roll(Dice *dice, int low, int high) {
    dice->state += 0x9e3779b97f4a7c15u;
    const uint64_t stirred = (dice->state ^ dice->state >> 30) * 0xbf58476d1ce4e5b9u;
    const uint64_t mixed = (stirred ^ stirred >> 27) * 0x94d049bb133111ebu;
    return low + (int)((mixed >> 32) * (uint64_t)(high - low + 1) >> 32);
}

#endif
