#include "ui/callouts.h"

#include "base/memory.h"
#include "ui/marks.h"

#include <stdio.h>
#include <string.h>

enum { DIRECTIONS = 24, HEIGHT = 18, SPACE = 5 };

/* From the point to the label's edge. Beyond the first, a thin line joins them. */
static const double GAPS[] = {13, 30, 50, 75, 110};

/* What makes a place worse, in points of extra gap. */
static const double TURN_COST = 7 /* for each radian */, LEADER_COST = 12, CROSSING_COST = 90,
                    DOUBT_COST = 60;

void callout_add(Frame *frame, Point at, Point towards, const char *name, const char *coordinates) {
    if (!box_contains(frame->canvas.clip, at))
        return;
    for (size_t i = 0; i < frame->callout_count && !*name; i++)
        if (point_equal(frame->callouts[i].at, at) &&
            (callouts_are_full(frame) || !strcmp(frame->callouts[i].coordinates, coordinates)))
            return;
    frame->omissions.labels.total++;
    if (callouts_are_full(frame))
        return;
    frame->callouts = memory_reserve(frame->callouts, &frame->callout_capacity,
                                     frame->callout_count + 1, sizeof(Callout));
    Callout *callout = &frame->callouts[frame->callout_count++];
    *callout = (Callout){.at = at, .towards = towards};
    snprintf(callout->name, sizeof callout->name, "%s", name);
    snprintf(callout->coordinates, sizeof callout->coordinates, "%s", coordinates);
}

static Point nearest_in(Box box, Point p) {
    return (Point){clamp(p.x, box.x, box_right(box)), clamp(p.y, box.y, box_bottom(box))};
}

static double distance_to(Box box, Point p) {
    return point_distance(nearest_in(box, p), p);
}

/* It misses if it is beyond one side, or if the whole box is on one side of its line. */
static bool passes_through(Box box, Point a, Point b) {
    const Box span = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
    const Point across = point_turned(point_minus(b, a));
    return box_overlaps(box, span) &&
           2 * fabs(point_dot(across, point_minus(box_centre(box), a))) <=
               fabs(across.x) * box.width + fabs(across.y) * box.height;
}

/* Straight above or below, it is centred. As the direction turns it slides round to the side. */
static Box box_towards(Point at, double angle, double gap, double width) {
    const Point out = {cos(angle), sin(angle)}, touch = point_step(at, out, gap);
    return (Box){touch.x + (clamp(2 * out.x, -1, 1) - 1) * width / 2,
                 touch.y + (clamp(2 * out.y, -1, 1) - 1) * HEIGHT / 2, width, HEIGHT};
}

/* A faint or dashed line does less harm. */
static double crossing_cost(const Canvas *canvas, const Item *item, Box box) {
    if (item->kind != ITEM_STROKE)
        return 0;
    const Point *points = canvas->points + item->first;
    const double strength = item->color.alpha / 255.0;
    for (size_t i = item->path != PATH_CLOSED; i < item->count; i++)
        if (passes_through(box, points[(i ? i : item->count) - 1], points[i]))
            return CROSSING_COST * strength * (item->path == PATH_DASHED ? 0.3 : strength);
    return 0;
}

/* For lines through the text, and for anything that could make it seem another point's. */
static double clutter(const Frame *frame, const Callout *callout, Box box, bool has_leader) {
    double cost = has_leader ? LEADER_COST : 0;
    for (size_t i = 0; i < frame->canvas.item_count; i++)
        cost += crossing_cost(&frame->canvas, &frame->canvas.items[i], box_grown(box, 2));
    for (const Callout *other = frame->callouts; other < frame->callouts + frame->callout_count;
         other++)
        if (!point_equal(other->at, callout->at) && distance_to(box, other->at) < GAPS[0] + 5)
            cost += DOUBT_COST;
    for (size_t i = 0; i < frame->taken_count && has_leader; i++)
        if (!box_contains(frame->taken[i], callout->at) &&
            passes_through(frame->taken[i], callout->at, nearest_in(box, callout->at)))
            cost += DOUBT_COST;
    return cost;
}

static bool find_room(const Frame *frame, const Callout *callout, double width, Box *best) {
    const double wanted = atan2(callout->towards.y, callout->towards.x);
    double least = INFINITY;
    for (size_t gap = 0; gap < COUNT_OF(GAPS); gap++)
        for (int i = 0; i < DIRECTIONS; i++) {
            const double angle = 2 * M_PI * i / DIRECTIONS;
            const Box box = box_towards(callout->at, angle, GAPS[gap], width);
            double cost = GAPS[gap] + TURN_COST * fabs(remainder(angle - wanted, 2 * M_PI));
            if (cost >= least || !mark_is_free(frame, box_grown(box, 2)))
                continue;
            cost += clutter(frame, callout, box, gap > 0);
            if (cost < least) {
                least = cost;
                *best = box;
            }
        }
    return least < INFINITY;
}

static void draw_leader(Frame *frame, Point at, Box box) {
    const Point end = nearest_in(box_grown(box, 2), at);
    const Point start = point_step(at, point_direction(at, end), 9);
    canvas_line(&frame->canvas, start, end, 1, frame->theme->dim);
}

static bool draw(Frame *frame, const Callout *callout) {
    const TextStyle bold = {FONT_BOLD, 16, frame->theme->ink};
    const TextStyle plain = {FONT_TEXT, 15, frame->theme->ink};
    Canvas *canvas = &frame->canvas;
    const double indent =
        *callout->name ? canvas_text_width(canvas, bold, callout->name) + SPACE : 0;
    Box box = {0};
    if (!find_room(frame, callout, indent + canvas_text_width(canvas, plain, callout->coordinates),
                   &box))
        return false;
    if (distance_to(box, callout->at) > GAPS[0] + 1)
        draw_leader(frame, callout->at, box);
    /* The two meet in the middle, so that they stay apart in an SVG viewer's substitute font. */
    const Point middle = {box.x + indent, box_centre(box).y};
    canvas_text(canvas, (Point){middle.x - SPACE, middle.y}, ALIGN_RIGHT, bold, callout->name);
    canvas_text(canvas, middle, ALIGN_LEFT, plain, callout->coordinates);
    mark_take(frame, box);
    return true;
}

void callouts_draw(Frame *frame) {
    for (size_t i = 0; i < frame->callout_count; i++)
        mark_take(frame, box_around(frame->callouts[i].at, 4));
    for (size_t i = 0; i < frame->callout_count; i++)
        frame->omissions.labels.shown += draw(frame, &frame->callouts[i]);
}
