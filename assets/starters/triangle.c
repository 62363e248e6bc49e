/* Is a point in a triangle? Write `contains`, and then check it:
 *
 *     cc mine.c -o mine && halfplane --check triangle -- ./mine
 */
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    double x, y;
} Point;

/* Whether p is inside the triangle abc, or on its boundary. The corners may run either way. */
static bool contains(Point a, Point b, Point c, Point p) {
    return false; /* Your code goes here. */
}

static bool read_point(Point *p) {
    return scanf("%lf %lf", &p->x, &p->y) == 2;
}

int main(void) {
    Point a, b, c, p;
    while (read_point(&a) && read_point(&b) && read_point(&c) && read_point(&p))
        puts(contains(a, b, c, p) ? "1" : "0");
    return 0;
}
