/* Clip a convex polygon to a window. Write `clip`, and then check it:
 *
 *     cc clip.c -o clip && halfplane --check clip -- ./clip
 */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>

enum { MOST_POINTS = 32 };

typedef struct {
    double x, y;
} Point;

typedef struct {
    int count;
    Point points[MOST_POINTS];
} Polygon;

static void add(Polygon *polygon, Point p) {
    assert(polygon->count < MOST_POINTS);
    polygon->points[polygon->count++] = p;
}

/* The part of the polygon that is in the window. The window is convex and runs counter-clockwise,
 * so its inside is on the left of each edge, with y up. The polygon may run either way round. */
static Polygon clip(Polygon polygon, Polygon window) {
    return (Polygon){0}; /* Your code goes here. */
}

static bool read_polygon(Polygon *polygon) {
    int count = 0;
    Point p;
    polygon->count = 0;
    if (scanf("%d", &count) != 1)
        return false;
    while (polygon->count < count && scanf("%lf %lf", &p.x, &p.y) == 2)
        add(polygon, p);
    return true;
}

int main(void) {
    Polygon polygon, window;
    while (read_polygon(&polygon) && read_polygon(&window)) {
        const Polygon piece = clip(polygon, window);
        printf("%d", piece.count);
        for (int i = 0; i < piece.count; i++)
            printf(" %g %g", piece.points[i].x, piece.points[i].y);
        printf("\n");
    }
    return 0;
}
