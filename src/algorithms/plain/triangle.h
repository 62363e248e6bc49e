/* Helpers in plain doubles, for the copy of a listing. src/build/listings.sh takes the paragraphs
 * that the listing needs, so each defines one thing, after all that it uses. */

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double x, y;
} Point;

typedef enum { OUTSIDE, INSIDE, ON_EDGE, ON_VERTEX } Place;

enum { A, B, C };

/* (b - a) x (p - a): twice the area of a, b, p, and positive when p is left of a->b. */
static double cross(Point a, Point b, Point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static int sign(double x) {
    return (x > 0) - (x < 0);
}

/* +1 left of a->b, -1 right of it, 0 on it. Very near the line, rounding can make this wrong. */
static int side(Point a, Point b, Point p) {
    return sign(cross(a, b, p));
}

/* The side of a->b that a point on it reaches by a tiny move right, then down. y points up. */
static int side_after_nudge(Point a, Point b) {
    return a.y != b.y ? sign(a.y - b.y) : sign(a.x - b.x);
}

/* By x, then by y. This sorts the points of any line from one end to the other. */
static int order(Point a, Point b) {
    return a.x != b.x ? sign(a.x - b.x) : sign(a.y - b.y);
}

/* All four points are on one line, so the triangle is a segment or a point. */
static Place locate_without_area(Point a, Point b, Point c, Point p) {
    int pa = order(p, a), pb = order(p, b), pc = order(p, c);
    if (pa == 0 || pb == 0 || pc == 0)
        return ON_VERTEX;
    return pa == pb && pb == pc ? OUTSIDE : ON_EDGE;
}

/* With a number type that never rounds here, the weights would be exact. */
typedef double Number;

static Number sum(Number a, Number b, Number c) {
    return a + b + c;
}

static bool is_zero(Number a) {
    return a == 0;
}

static double divide(Number a, Number b) {
    return a / b;
}

static bool same(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* For three points of one line. */
static bool between(Point a, Point p, Point b) {
    return order(a, p) * order(p, b) > 0;
}

static Number plus(Number a, Number b) {
    return a + b;
}

/* Row 0 is at the top of the screen, and `first` is the centre of its left pixel. */
typedef struct {
    Point first;
    double pixel_size;
    size_t columns, rows;
    bool y_down;
} Grid;

/* Row by row, how many triangles cover each pixel. */
typedef struct {
    unsigned char *pixels;
    size_t columns;
} Image;

static void plot(Image *image, size_t x, size_t y) {
    image->pixels[y * image->columns + x]++;
}

/* A cross product left of this row and at this pixel, and what a step adds to it. */
typedef struct {
    Number start, value, right, down;
} Edge;

static Edge edge(Point a, Point b, const Grid *grid) {
    Number right = (a.y - b.y) * grid->pixel_size;
    Number down = (grid->y_down ? b.x - a.x : a.x - b.x) * grid->pixel_size;
    Number start = cross(a, b, grid->first) - right - down;
    return (Edge){start, start, right, down};
}

/* The top-left rule: on the edge, take the sign after a tiny move right, or else down. */
static int nudged_sign(Edge e) {
    if (e.value != 0)
        return sign(e.value);
    return e.right != 0 ? sign(e.right) : sign(e.down);
}

static bool covers(Edge ab, Edge bc, Edge ca) {
    int s = nudged_sign(ab);
    return s != 0 && s == nudged_sign(bc) && s == nudged_sign(ca);
}

static Number times(Number a, Number b) {
    return a * b;
}

/* A corner after the projection matrix, and after clipping, so that w is positive. */
typedef struct {
    double x, y, z, w;
} ClipPoint;

typedef struct {
    Point corners[3];
} Triangle;

/* From -1 and 1 to the two ends of a row or column of pixels. */
static Number in_pixels(Number a, Number count) {
    return (a + 1) * count / 2;
}
