/* What the files of the Pixels view share. coverage.c finds which pixels the triangles cover,
 * pixels.c explains one pixel, and picture.c draws them all.
 *
 * Besides their (i, j), the pixels in view are numbered row by row, from the top left. */
#ifndef EXHIBITS_PIXELS_PIXELS_H
#define EXHIBITS_PIXELS_PIXELS_H

#include "exhibits/exhibit.h"
#include "explain/pixels.h"

typedef enum { PIXELS_FILL, PIXELS_COLOURS, PIXELS_OWNERS } PixelsTab;

/* A rectangle of the pixels in view, and its first column and row among them. It may be empty. */
typedef struct {
    Grid grid;
    size_t column, row;
} Tile;

/* Pixels side by side that one triangle covers. */
typedef struct {
    size_t shape;
    int winding;
    size_t first, length;
    double weights[2][3]; /* at its two ends, for PIXELS_COLOURS */
} Run;

/* Which of the pixels in view the scene's triangles cover. */
typedef struct {
    Run *runs; /* from the top triangle down: the one in focus, then from the scene's last */
    size_t run_count;
    unsigned char *owners; /* how many each pixel has, up to 255 */
    bool *gaps;         /* for PIXELS_OWNERS: the pixels that a mesh surrounds but does not own */
    size_t filled;      /* by the triangle in focus */
    Share triangles;    /* how many of those in view were scanned */
    size_t first_drawn; /* the shapes before this were left out, but for the one in focus */
    size_t in_space;    /* how many triangles were left out because they are not flat */
} Coverage;

/* The exhibit's state. */
typedef struct {
    PixelsTab tab;
    Grid view; /* every pixel that the camera shows any of */
    Coverage coverage;

    /* The rest is there only if a triangle is in focus. */
    Tile box; /* its bounding box */
    /* One pixel is explained: the current step's, or else the one that holds P. */
    Vector pixel;        /* its i and j */
    size_t column, row;  /* in the box, while stepping */
    TriangleFacts facts; /* with its centre as P */
    Trace trace;
    bool is_covered;
} Pixels;

/* ---- coverage.c ---- */

static inline size_t grid_size(const Grid *grid) {
    return grid->columns * grid->rows;
}

Grid grid_in_view(Arena *arena, const Camera *camera, Number side, Rule rule);
/* The triangle's bounding box, as far as it is in view. A rasteriser tests no other pixel. */
Tile box_in_view(Arena *arena, const Grid *view, const Vector corners[3]);
/* Whether the bounding box has pixel (i, j), in view or not. */
bool box_has_pixel(Arena *arena, const Vector corners[3], Number side, Vector pixel);

typedef enum { EDGE_OTHER, EDGE_LEFT, EDGE_TOP } EdgeKind;
/* For edge 0, 1 or 2, as the screen shows it. */
EdgeKind edge_kind(const Vector corners[3], int edge, bool y_down);

/* Fills in `coverage`, from `tab` and `view`. The scan of the triangle in focus stops after
 * `pixel_limit` pixels of its box. */
void coverage_find(Arena *arena, Pixels *pixels, const Display *display, size_t pixel_limit);

/* ---- picture.c ---- */

void pixels_picture(const Drawing *drawing);

#endif
