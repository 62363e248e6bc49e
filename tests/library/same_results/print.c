/* Prints every bit of the library's answers to hard input, for two builds to be compared. */
#include <stdio.h>

#include "library/clipping.h"

static void print_points(const hp_vec3 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        printf(" %a %a %a", points[i].x, points[i].y, points[i].z);
    printf(" |");
}

static void print_triangle(Source *source) {
    hp_vec2 p;
    const hp_triangle triangle = hard_triangle(source, &p);
    hp_location location;
    bool owns = false;
    double weights[3] = {0};
    hp_triangle_locate(&triangle, p, &location);
    hp_triangle_owns(&triangle, p, &owns);
    hp_triangle_weights(&triangle, p, weights);
    printf("triangle %d %d %d %d %d %d %d %a %a %a", (int)location.place, location.index,
           location.signs[0], location.signs[1], location.signs[2], location.degenerate, owns,
           weights[0], weights[1], weights[2]);
    /* These two are the ones that a fused multiply-add would change. */
    printf(" %d %d\n", hp_triangle_classic(&triangle, p), hp_triangle_epsilon(&triangle, p, 0));
}

static void print_polygon(Source *source) {
    Polygon polygon;
    const hp_plane plane = hard_problem(source, &polygon);
    hp_vec3 positive[POLYGON_ROOM], negative[POLYGON_ROOM];
    hp_split split = {0};
    hp_check check;
    const hp_status status = hp_polygon3_split(polygon.at, polygon.count, &plane, positive,
                                               negative, POLYGON_ROOM, &split);
    hp_polygon3_check(polygon.at, polygon.count, &check);
    printf("polygon %d %d %d %d %zu", (int)status, (int)split.configuration, split.irregular,
           (int)check.defect, check.vertex);
    print_points(split.intersection, split.intersection_count);
    print_points(positive, split.positive_count);
    print_points(negative, split.negative_count);
    if (hp_polygon3_tidy(positive, &split.positive_count) == HP_OK)
        print_points(positive, split.positive_count);
    printf("\n");
}

static void print_flat_polygon(Source *source) {
    const Polygon polygon = convex_polygon(source);
    const hp_line line = hard_line(source, &polygon);
    hp_vec2 flat[POLYGON_ROOM], positive[POLYGON_ROOM], negative[POLYGON_ROOM];
    flatten(&polygon, flat);
    hp_split split = {0};
    hp_polygon2_split(flat, polygon.count, &line, positive, negative, POLYGON_ROOM, &split);
    printf("flat %d %zu %zu", (int)split.configuration, split.positive_count, split.negative_count);
    print_points(split.intersection, split.intersection_count);
    printf("\n");
}

static void print_clip(Source *source) {
    const Figure figure = hard_figure(source, 3);
    const Clipped clipped = clip_of(&figure);
    printf("clip");
    for (size_t i = 0; i < clipped.count; i++)
        printf(" %a %a %zu", clipped.points[i].x, clipped.points[i].y, clipped.corners[i].leaving);
    printf("\n");
}

static void print_clip3(Source *source) {
    const Polygon polygon = scribble(source, false);
    hp_plane planes[3];
    for (int k = 0; k < 3; k++)
        planes[k] = hard_plane(source, &polygon);
    hp_vec3 clipped[6];
    size_t count = 0;
    printf("clip3 %d", (int)hp_polygon3_clip(polygon.at, 3, planes, 3, clipped, 6, &count));
    print_points(clipped, count);
    printf("\n");
}

int main(void) {
    Source source = {.random = {70}};
    for (int trial = 0; trial < 4000; trial++) {
        print_triangle(&source);
        print_polygon(&source);
        print_flat_polygon(&source);
        print_clip(&source);
        print_clip3(&source);
    }
    return 0;
}
