/* Split a convex polygon by a line. Write `split`, and then check it:
 *
 *     cc mine.c -o mine && halfplane --check split -- ./mine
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

/* Adds points to the pieces on each side of the line qr, which start empty. Positive is on the
 * left, looking from q to r with y up. The vertices may run either way round. */
static void split(const Polygon *polygon, Point q, Point r, Polygon *positive, Polygon *negative) {
    /* Your code goes here. */
}

static bool read_point(Point *p) {
    return scanf("%lf %lf", &p->x, &p->y) == 2;
}

static void print_piece(const Polygon *piece, const char *end) {
    printf("%d", piece->count);
    for (int i = 0; i < piece->count; i++)
        printf(" %g %g", piece->points[i].x, piece->points[i].y);
    printf("%s", end);
}

int main(void) {
    Point q, r, vertex;
    int count;
    while (read_point(&q) && read_point(&r) && scanf("%d", &count) == 1) {
        Polygon polygon = {0}, positive = {0}, negative = {0};
        while (polygon.count < count && read_point(&vertex))
            add(&polygon, vertex);
        split(&polygon, q, r, &positive, &negative);
        print_piece(&positive, " ");
        print_piece(&negative, "\n");
    }
    return 0;
}
