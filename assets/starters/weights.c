/* The weights of a point in a triangle. Write `weights`, and then check it:
 *
 *     cc weights.c -o weights && halfplane --check weights -- ./weights
 */
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double wa, wb, wc;
} Weights;

/* The weights add up to 1, and p = wa a + wb b + wc c. The corners may run either way round, and p
 * may be outside. */
static Weights weights(Point a, Point b, Point c, Point p) {
    return (Weights){0, 0, 0}; /* Your code goes here. */
}

static bool read_point(Point *p) {
    return scanf("%lf %lf", &p->x, &p->y) == 2;
}

int main(void) {
    Point a, b, c, p;
    while (read_point(&a) && read_point(&b) && read_point(&c) && read_point(&p)) {
        const Weights w = weights(a, b, c, p);
        printf("%g %g %g\n", w.wa, w.wb, w.wc);
    }
    return 0;
}
