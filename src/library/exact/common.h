/* Small things that the whole library uses. */
#ifndef LIBRARY_EXACT_COMMON_H
#define LIBRARY_EXACT_COMMON_H

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "library/halfplane.h"

/* Methods 16 and 32 widen only the types that are narrower than a float. */
#if defined(__FAST_MATH__) ||                                                                      \
    (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32)
#error "The error bounds need every operation to be rounded once, to its own type."
#endif

/* Each entry point gets its own copy of an algorithm, with the dimension a constant.
 * What is rare stays out of line, so that it costs the usual case no registers. */
#ifdef __GNUC__
#define HP_INLINE static inline __attribute__((always_inline))
#define HP_RARE __attribute__((noinline))
#define HP_USUALLY(condition) __builtin_expect((condition), 1)
#else
#define HP_INLINE static inline
#define HP_RARE
#define HP_USUALLY(condition) (condition)
#endif

/* Error bounds count in u = 2^-53, the most that one rounding changes a number, relatively. */
#define HP_U 0x1p-53
/* A product that underflows is off by up to 2^-1075 instead, so every bound adds this. It is not a
 * tolerance: what falls within a bound is computed again, exactly. */
#define HP_UNDERFLOW 0x1p-900

static inline int hp_compare(double a, double b) {
    return (a > b) - (a < b);
}

/* Without a branch, which random signs would mispredict half the time. */
static inline int hp_nonzero_sign(double number) {
    int64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return -(bits < 0) | 1;
}

static inline hp_vec3 hp_lift(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

static inline double hp_coordinate(hp_vec3 p, int axis) {
    return axis == 0 ? p.x : axis == 1 ? p.y : p.z;
}

/* p seen from the positive end of an axis. */
static inline hp_vec2 hp_project(hp_vec3 p, int axis) {
    return axis == 0 ? (hp_vec2){p.y, p.z} : axis == 1 ? (hp_vec2){p.z, p.x} : (hp_vec2){p.x, p.y};
}

/* For finite points. Unlike !=, islessgreater spends no time on NaN. */
static inline bool hp_same3(hp_vec3 a, hp_vec3 b) {
    return !(HP_USUALLY(islessgreater(a.x, b.x)) || islessgreater(a.y, b.y) ||
             islessgreater(a.z, b.z));
}

/* Dictionary order. It sorts the points of any line from one end to the other, without rounding. */
static inline int hp_order2(hp_vec2 a, hp_vec2 b) {
    return a.x != b.x ? hp_compare(a.x, b.x) : hp_compare(a.y, b.y);
}

static inline int hp_order3(hp_vec3 a, hp_vec3 b) {
    return a.x != b.x ? hp_compare(a.x, b.x) : hp_order2(hp_project(a, 0), hp_project(b, 0));
}

static inline hp_status hp_point_status(hp_vec3 p) {
    if (isfinite(p.x) && isfinite(p.y) && isfinite(p.z))
        return HP_OK;
    return isnan(p.x) || isnan(p.y) || isnan(p.z) ? HP_ERROR_NAN : HP_ERROR_INFINITY;
}

#endif
