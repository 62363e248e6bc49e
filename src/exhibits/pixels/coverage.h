/* Which of the pixels in view the scene's triangles cover. */
#ifndef EXHIBITS_PIXELS_COVERAGE_H
#define EXHIBITS_PIXELS_COVERAGE_H

#include "exhibits/pixels/blocks.h"

typedef enum { PIXELS_FILL, PIXELS_COLOURS, PIXELS_OWNERS } PixelsTab;

/* Everything that a coverage depends on, besides the scene. */
typedef struct {
    Grid view;
    PixelsTab tab;
    size_t focus;   /* from 1 */
    size_t scanned; /* how many pixels of that triangle's block; SIZE_MAX for all */
} Request;

/* Pixels side by side that one triangle covers. */
typedef struct {
    size_t shape;
    int winding;
    size_t first, length; /* pixels are numbered row by row */
    double weights[2][3]; /* at its two ends, for PIXELS_COLOURS */
} Run;

typedef enum { OWNED_ONCE, OWNED_BY_NONE, OWNED_BY_MANY, OWNERSHIP_COUNT } Ownership;

typedef struct {
    Run *runs; /* from the top triangle down: the one in focus, then from the scene's last */
    size_t run_count;
    unsigned char *owners;          /* how many each pixel has, up to 255 */
    bool *gaps;                     /* for PIXELS_OWNERS. None until every triangle is drawn */
    size_t counts[OWNERSHIP_COUNT]; /* of pixels, with the gaps */
    size_t filled;                  /* by the triangle in focus */
    Share triangles;                /* how many of those in view were scanned */
    size_t first_drawn;             /* no earlier shape was, unless it is in focus */
    size_t in_space;                /* triangles that have no place on a flat grid */
} Coverage;

/* Its lists are in the arena. */
Coverage coverage_find(Arena *arena, const Scene *scene, const Request *request);

#endif
