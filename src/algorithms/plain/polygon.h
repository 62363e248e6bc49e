/* Helpers in plain doubles, for the copy of a listing. src/build/listings.sh takes the paragraphs
 * that the listing needs, so each defines one thing, after all that it uses. */

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double x, y;
} Point;

/* From q to r. Its left is positive. */
typedef struct {
    Point q, r;
} Line;

/* For a split, start it empty, with room for twice as many points as the polygon has. */
typedef struct {
    Point *points;
    size_t count;
} List;

static void add(List *list, Point p) {
    list->points[list->count++] = p;
}

/* (r - q) x (p - q) */
static double height(Line line, Point p) {
    Point q = line.q, r = line.r;
    return (r.x - q.x) * (p.y - q.y) - (r.y - q.y) * (p.x - q.x);
}

/* +1 left of the line, -1 right of it, 0 on it. Very near it, rounding can make this wrong. */
static int side(Line line, Point p) {
    double h = height(line, p);
    return (h > 0) - (h < 0);
}

/* The height changes evenly from a to b, and is 0 at the fraction t of the way. */
static Point crossing(Line line, Point a, Point b) {
    double ha = height(line, a), hb = height(line, b);
    double t = ha / (ha - hb);
    return (Point){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
}

static size_t next(size_t i, size_t n) {
    return (i + 1) % n;
}

static size_t prev(size_t i, size_t n) {
    return (i + n - 1) % n;
}

/* The sign rule: is the larger component of the normal negative? */
static bool faces_backward(Line line) {
    double x = line.q.y - line.r.y, y = line.r.x - line.q.x;
    return (x * x >= y * y ? x : y) < 0;
}

static Line flip(Line line) {
    return (Line){line.r, line.q};
}

static void swap(List **a, List **b) {
    List *first = *a;
    *a = *b;
    *b = first;
}

static size_t highest(Line line, const Point *v, size_t n) {
    size_t best = 0;
    for (size_t i = 1; i < n; i++)
        if (height(line, v[i]) > height(line, v[best]))
            best = i;
    return best;
}

static bool ends_with(const List *list, Point p) {
    Point last = list->points[list->count - 1];
    return last.x == p.x && last.y == p.y;
}

static void add_if_new(List *list, Point p) {
    if (!ends_with(list, p))
        add(list, p);
}

/* Lists `start`, the vertices i to j, and `end`, with no point twice in a row. */
static void fill(List *list, Point start, const Point *v, size_t n, size_t i, size_t j, Point end) {
    add(list, start);
    for (; i != j; i = next(i, n))
        add_if_new(list, v[i]);
    add_if_new(list, v[j]);
    add_if_new(list, end);
    if (list->count > 1 && ends_with(list, start))
        list->count--;
}

/* Lists the whole polygon. */
static void keep(List *list, const Point *v, size_t n) {
    fill(list, v[0], v, n, 0, n - 1, v[n - 1]);
}

/* Whether some point is off the line through the first two. */
static bool has_area(const List *list) {
    for (size_t i = 2; i < list->count; i++)
        if (side((Line){list->points[0], list->points[1]}, list->points[i]) != 0)
            return true;
    return false;
}

static void exchange(List *a, List *b) {
    List first = *a;
    *a = *b;
    *b = first;
}

/* A cell, or a line with a node on each side. All are given by their index. */
typedef struct {
    bool is_cell;
    size_t cell, line, positive, negative;
} Node;

typedef struct {
    const Line *lines;
    const Node *nodes;
} Tree;

/* Start it at a count of 0, with room for a number for each cell. */
typedef struct {
    size_t *numbers;
    size_t count;
} Order;
