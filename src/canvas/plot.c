/* Clips shapes to the camera's box and adds them to the canvas. Clipping is done in the world's
 * coordinates, with the library's correctly rounded crossings, so it stays right at any zoom. */
#include "canvas/plot.h"

#include "base/memory.h"
#include "library/halfplane.h"

#include <stdlib.h>

/* Wide enough to hide the edges that clipping adds. */
static const double MARGIN = 12;
/* In points on the screen. */
static const double LONG_EDGE = 16;

typedef struct {
    hp_vec2 low, high;
} Window;

/* A camera that looks down clips in the world. One that orbits clips on the screen. */
static Window clip_window(const Camera *camera) {
    const Box box = box_grown(camera->box, MARGIN);
    Window window = {{box.x, box.y}, {box_right(box), box_bottom(box)}};
    if (!camera->orbits)
        camera_window(camera, box, &window.low, &window.high);
    return window;
}

static hp_vec2 to_clip_space(const Camera *camera, hp_vec3 p) {
    return camera->orbits ? camera_project(camera, p) : (hp_vec2){p.x, p.y};
}

static Point to_screen(const Camera *camera, hp_vec2 p) {
    return camera->orbits ? p : camera_project(camera, (hp_vec3){p.x, p.y, 0});
}

/* The window's sides are numbered left, right, bottom, top. */
static bool is_within(Window window, int side, hp_vec2 p) {
    switch (side) {
    case 0: return p.x >= window.low.x;
    case 1: return p.x <= window.high.x;
    case 2: return p.y >= window.low.y;
    default: return p.y <= window.high.y;
    }
}

/* An edge is a polygon of no area, and the split says where that meets the line. */
static hp_vec2 crossing(Window window, int side, hp_vec2 a, hp_vec2 b) {
    const hp_vec2 corner = side % 2 ? window.high : window.low;
    const hp_line line = side < 2 ? (hp_line){{corner.x, 0}, {corner.x, 1}}
                                  : (hp_line){{0, corner.y}, {1, corner.y}};
    const hp_vec2 edge[] = {a, b, b};
    hp_vec2 positive[4], negative[4];
    hp_split split;
    if (hp_polygon2_split(edge, 3, &line, positive, negative, 4, &split) != HP_OK)
        return is_within(window, side, a) ? a : b; /* a number is not finite */
    return (hp_vec2){split.intersection[0].x, split.intersection[0].y};
}

/* Sutherland and Hodgman's method, which unlike the split takes dented polygons too. */
static hp_vec2 *clip_to_side(Window window, int side, hp_vec2 *points, size_t *count) {
    size_t within = 0;
    while (within < *count && is_within(window, side, points[within]))
        within++;
    if (within == *count)
        return points;
    hp_vec2 *kept = memory_new(2 * *count, sizeof *kept);
    size_t length = 0;
    for (size_t i = 0; i < *count; i++) {
        const hp_vec2 a = points[i], b = points[i + 1 < *count ? i + 1 : 0];
        if (is_within(window, side, a))
            kept[length++] = a;
        if (is_within(window, side, a) != is_within(window, side, b))
            kept[length++] = crossing(window, side, a, b);
    }
    free(points);
    *count = length;
    return kept;
}

static void paint_polygon(Canvas *canvas, const Point *points, size_t count, Paint paint) {
    if (paint.fill.alpha)
        canvas_fill(canvas, points, count, paint.fill);
    if (paint.width > 0)
        canvas_stroke(canvas, points, count, PATH_CLOSED, paint.width, paint.edge);
}

static void plot_clipped(Canvas *canvas, const Camera *camera, const hp_vec3 *points,
                         size_t point_count, Paint paint) {
    const Window window = clip_window(camera);
    hp_vec2 *kept = NULL;
    size_t count = 0, capacity = 0;
    for (size_t i = 0, last = 0; i < point_count; i++) {
        if (i > 0 && camera_merges(camera, points[last], points[i], 0.125))
            continue;
        kept = memory_reserve(kept, &capacity, count + 1, sizeof *kept);
        kept[count++] = to_clip_space(camera, points[i]);
        last = i;
    }
    for (int side = 0; side < 4 && count; side++)
        kept = clip_to_side(window, side, kept, &count);
    for (size_t i = 0; i < count; i++)
        kept[i] = to_screen(camera, kept[i]);
    paint_polygon(canvas, kept, count, paint);
    free(kept);
}

void plot_polygon(Canvas *canvas, const Camera *camera, const hp_vec3 *points, size_t count,
                  Paint paint) {
    /* Most shapes are small and wholly in view, and there may be thousands. */
    Point screen[16];
    const Box near = box_grown(camera->box, MARGIN);
    bool simple = count <= COUNT_OF(screen);
    for (size_t i = 0; simple && i < count; i++) {
        screen[i] = camera_project(camera, points[i]);
        simple = box_contains(near, screen[i]);
    }
    if (simple)
        paint_polygon(canvas, screen, count, paint);
    else
        plot_clipped(canvas, camera, points, count, paint);
}

static Window window_with(Window window, Point p) {
    return (Window){{lesser(window.low.x, p.x), lesser(window.low.y, p.y)},
                    {greater(window.high.x, p.x), greater(window.high.y, p.y)}};
}

static bool is_near_view(const Camera *camera, Window window) {
    const Box near = box_grown(camera->box, MARGIN);
    return window.high.x >= near.x && window.low.x <= box_right(near) && window.high.y >= near.y &&
           window.low.y <= box_bottom(near);
}

bool plot_is_in_view(const Camera *camera, const hp_vec3 *points, size_t count) {
    const Point first = camera_project(camera, points[0]);
    Window bounds = {first, first};
    for (size_t i = 1; i < count; i++)
        bounds = window_with(bounds, camera_project(camera, points[i]));
    return is_near_view(camera, bounds);
}

size_t plot_count_edges(const Camera *camera, const hp_vec3 *points, size_t count) {
    size_t edges = 0;
    Point from = camera_project(camera, points[count - 1]);
    for (size_t i = 0; i < count; i++) {
        const Point to = camera_project(camera, points[i]);
        edges += greater(fabs(to.x - from.x), fabs(to.y - from.y)) > LONG_EDGE &&
                 is_near_view(camera, window_with((Window){from, from}, to));
        from = to;
    }
    return edges;
}

bool plot_visible_segment(const Camera *camera, hp_vec3 a, hp_vec3 b, Point ends[2]) {
    const Window window = clip_window(camera);
    hp_vec2 from = to_clip_space(camera, a), to = to_clip_space(camera, b);
    for (int side = 0; side < 4; side++) {
        const bool keeps_from = is_within(window, side, from);
        const bool keeps_to = is_within(window, side, to);
        if (!keeps_from && !keeps_to)
            return false;
        if (keeps_from != keeps_to)
            *(keeps_from ? &to : &from) = crossing(window, side, from, to);
    }
    ends[0] = to_screen(camera, from);
    ends[1] = to_screen(camera, to);
    return true;
}

void plot_segment(Canvas *canvas, const Camera *camera, hp_vec3 a, hp_vec3 b, PathStyle path,
                  double width, Color color) {
    Point ends[2];
    if (plot_visible_segment(camera, a, b, ends))
        canvas_stroke(canvas, ends, 2, path, width, color);
}

typedef struct {
    hp_split split;
    hp_vec2 positive[5], negative[5];
} SplitWindow;

static bool split_window(const Camera *camera, hp_line line, SplitWindow *result) {
    const Window w = clip_window(camera);
    const hp_vec2 corners[] = {w.low, {w.high.x, w.low.y}, w.high, {w.low.x, w.high.y}};
    return hp_polygon2_split(corners, 4, &line, result->positive, result->negative, 5,
                             &result->split) == HP_OK;
}

bool plot_visible_line(const Camera *camera, hp_line line, Point ends[2]) {
    SplitWindow window;
    if (!split_window(camera, line, &window) || window.split.intersection_count != 2)
        return false;
    for (int i = 0; i < 2; i++)
        ends[i] = camera_project(camera, window.split.intersection[i]);
    return true;
}

void plot_half_plane(Canvas *canvas, const Camera *camera, hp_line line, int sign, Color color) {
    SplitWindow window;
    if (!split_window(camera, line, &window))
        return;
    hp_vec2 *points = sign > 0 ? window.positive : window.negative;
    const size_t count = sign > 0 ? window.split.positive_count : window.split.negative_count;
    for (size_t i = 0; i < count; i++)
        points[i] = to_screen(camera, points[i]);
    canvas_fill(canvas, points, count, color);
}
