/* Draws the small things in a picture. Signs and ticks are shapes and not text, so they are sharp
 * at any size. Labels keep clear of each other through the frame's list of boxes that are taken. */
#include "ui/marks.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* ---- Signs, rings and arrows ---- */

Color sign_color(const Frame *frame, int sign) {
    return sign == SIGN_UNKNOWN ? frame->theme->dim : theme_sign(frame->theme, sign);
}

static bool is_in_view(const Frame *frame, Point at, double radius) {
    return box_overlaps(box_around(at, radius), frame->canvas.clip);
}

static void draw_oval(Frame *frame, Point at, Point radii, double width, Color color) {
    Point points[32];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const double angle = (double)i * M_PI / 16;
        points[i] = (Point){at.x + radii.x * cos(angle), at.y + radii.y * sin(angle)};
    }
    canvas_stroke(&frame->canvas, points, COUNT_OF(points), PATH_CLOSED, width, color);
}

void mark_sign(Frame *frame, Point at, double radius, int sign, Color color) {
    const double half = fmax(0.9, radius / 6);
    if (!is_in_view(frame, at, radius))
        return;
    if (sign == 0)
        draw_oval(frame, at, (Point){radius * 0.58, radius * 0.9}, 1.7 * half, color);
    if (sign == 1 || sign == -1)
        canvas_box(&frame->canvas, (Box){at.x - radius, at.y - half, 2 * radius, 2 * half}, half,
                   color);
    if (sign == 1)
        canvas_box(&frame->canvas, (Box){at.x - half, at.y - radius, 2 * half, 2 * radius}, half,
                   color);
}

void mark_badge(Frame *frame, Point at, double radius, int sign) {
    /* On whole pixels the strokes of the sign stay sharp. */
    const double scale = frame->canvas.scale;
    at = (Point){round(at.x * scale) / scale, round(at.y * scale) / scale};
    if (sign == SIGN_UNKNOWN) {
        mark_knob(frame, at, radius * 0.7, frame->theme->shape);
        return;
    }
    if (frame->theme == &THEME_PRINT) /* where a disc is solid black */
        radius = fmin(radius, 8);
    canvas_disc(&frame->canvas, at, radius, sign_color(frame, sign));
    mark_sign(frame, at, radius * 0.56, sign, frame->theme->background);
}

void mark_ring(Frame *frame, Point at, double radius, double width, Color color) {
    if (is_in_view(frame, at, radius + width))
        draw_oval(frame, at, (Point){radius, radius}, width, color);
}

void mark_knob(Frame *frame, Point at, double radius, Color color) {
    canvas_disc(&frame->canvas, at, frame->is_figure ? 3.5 : radius, color);
    if (!frame->is_figure)
        canvas_disc(&frame->canvas, at, radius * 0.62, frame->theme->background);
}

void mark_symbol(Frame *frame, Point at, double radius, Symbol symbol) {
    const Theme *theme = frame->theme;
    if (symbol == SYMBOL_SQUARE)
        canvas_box(&frame->canvas, box_around(at, radius), 2, theme->shape);
    if (symbol == SYMBOL_RING || symbol == SYMBOL_DISC)
        canvas_disc(&frame->canvas, at, radius, theme->ink);
    if (symbol == SYMBOL_RING)
        canvas_disc(&frame->canvas, at, radius * 0.72, theme->background);
}

void mark_tick(Frame *frame, Point at, double radius, Color color) {
    const Point points[] = {{at.x - radius, at.y + radius * 0.1},
                            {at.x - radius * 0.3, at.y + radius * 0.75},
                            {at.x + radius, at.y - radius * 0.7}};
    canvas_stroke(&frame->canvas, points, 3, PATH_OPEN, 2, color);
}

void mark_arrow_head(Frame *frame, Point tip, Point direction, Color color) {
    const Point base = point_step(tip, direction, -14), across = point_turned(direction);
    const Point points[] = {tip, point_step(base, across, 5.5), point_step(base, across, -5.5)};
    if (is_in_view(frame, tip, 14))
        canvas_fill(&frame->canvas, points, 3, color);
    if (frame->is_figure)
        mark_take(frame, box_around(point_step(tip, direction, -9), 6));
}

void mark_arrow(Frame *frame, Point from, Point tip, Color color) {
    const Point direction = point_direction(from, tip);
    if (!is_in_view(frame, from, point_distance(from, tip)))
        return;
    mark_avoid(frame, from, tip);
    canvas_line(&frame->canvas, from, point_step(tip, direction, -10), 2.2, color);
    mark_arrow_head(frame, tip, direction, color);
}

/* ---- Short labels, which take the first free place ---- */

void mark_take(Frame *frame, Box box) {
    if (!box_overlaps(box, frame->canvas.clip))
        return;
    frame->taken =
        memory_reserve(frame->taken, &frame->taken_capacity, frame->taken_count + 1, sizeof box);
    frame->taken[frame->taken_count++] = box;
}

void mark_avoid(Frame *frame, Point a, Point b) {
    if (frame->crossed_count == COUNT_OF(frame->crossed))
        return;
    frame->crossed[frame->crossed_count][0] = a;
    frame->crossed[frame->crossed_count++][1] = b;
}

/* The segment misses the box if it lies beyond one of the box's sides, or if the whole box is on
 * one side of the segment's line. */
static bool passes_through(Box box, Point a, Point b) {
    const Box span = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
    const Point across = point_turned(point_minus(b, a));
    return box_overlaps(box, span) &&
           2 * fabs(point_dot(across, point_minus(box_centre(box), a))) <=
               fabs(across.x) * box.width + fabs(across.y) * box.height;
}

/* How much the lines through a box would harm a label there: 1 for each that is solid, and less for
 * one that is faint, or for an axis, which a figure breaks. */
static double harm_of_lines(const Frame *frame, Box box) {
    const Canvas *canvas = &frame->canvas;
    double harm = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        if (frame_is_axis(frame, item) && box_overlaps(item->box, box))
            harm += 0.08;
        for (size_t i = item->path != PATH_CLOSED; item->kind == ITEM_STROKE && i < item->count;
             i++) {
            const Point *points = canvas->points + item->first;
            const double strength = item->color.alpha / 255.0;
            if (passes_through(box, points[(i ? i : item->count) - 1], points[i])) {
                harm += strength * strength;
                break;
            }
        }
    }
    return harm;
}

/* A figure is drawn once, so it has the time to look at every line. */
static bool is_crossed(const Frame *frame, Box box) {
    if (frame->is_figure && harm_of_lines(frame, box) > 0.5)
        return true;
    for (size_t i = 0; i < frame->crossed_count; i++)
        if (segment_distance(frame->crossed[i][0], frame->crossed[i][1], box_centre(box)) <
            fmax(9, box.width / 2))
            return true;
    return false;
}

bool mark_is_free(const Frame *frame, Box box) {
    for (size_t i = 0; i < frame->taken_count; i++)
        if (box_overlaps(frame->taken[i], box))
            return false;
    return box_encloses(frame->canvas.clip, box);
}

/* In black, bold names would outweigh the drawing. */
static TextStyle name_style(const Frame *frame, Color color) {
    return (TextStyle){frame->theme == &THEME_PRINT ? FONT_TEXT : FONT_BOLD, 16, color};
}

static void place_label(Frame *frame, Point at, Point towards, TextStyle style, bool has_card,
                        const char *text) {
    const double width = canvas_text_width(&frame->canvas, style, text) + (has_card ? 8 : 2),
                 height = 18;
    if (!box_contains(frame->canvas.clip, at))
        return;
    /* Three rounds of twelve directions, fanning out from the wanted one. The first round keeps off
     * lines, the second puts up with them, and the third stands further from the point. */
    for (int attempt = 0; attempt < 36; attempt++) {
        const int turns = attempt % 2 ? (attempt % 12 + 1) / 2 : -(attempt % 12) / 2;
        const double angle = atan2(towards.y, towards.x) + turns * M_PI / 6;
        const Point out = {cos(angle), sin(angle)};
        const Point centre = point_step(
            at, out, (attempt < 24 ? 13 : 32) + (fabs(out.x) * width + fabs(out.y) * height) / 2);
        const Box box = {centre.x - width / 2, centre.y - height / 2, width, height};
        if (mark_is_free(frame, box) && (attempt >= 12 || !is_crossed(frame, box))) {
            if (has_card)
                canvas_box(&frame->canvas, box_grown(box, 2), 5,
                           color_faded(frame->theme->background, 0.7));
            canvas_text(&frame->canvas, centre, ALIGN_CENTRE, style, text);
            mark_take(frame, box);
            return;
        }
    }
}

void mark_label(Frame *frame, Point at, Point towards, Color color, const char *text) {
    place_label(frame, at, towards, name_style(frame, color), false, text);
}

void mark_note(Frame *frame, Point at, Point towards, Color color, const char *text) {
    place_label(frame, at, towards, (TextStyle){FONT_MONO, 14, color}, true, text);
}

/* ---- Callouts, which try every place and take the cheapest ---- */

enum { DIRECTIONS = 24, LABEL_HEIGHT = 18, NAME_GAP = 5 };

/* The distances to try from a point to its label. At all but the first two, a thin line called a
 * leader joins them. */
static const double GAPS[] = {10, 16, 30, 50, 75, 110};

/* What makes a place worse, each counted as so many points of extra distance. */
static const double TURN_COST = 7 /* for each radian */, LEADER_COST = 12, CROSSING_COST = 150,
                    AMBIGUITY_COST = 60;
/* The most that a place costs if it is next to its point, clear, and on the wanted side. */
static const double PLAIN_COST = 25;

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

/* A label's box in that direction. Straight above or below the point it is centred, and as the
 * direction turns it slides round to the side. */
static Box box_towards(Point at, double angle, double gap, double width) {
    const Point out = {cos(angle), sin(angle)}, touch = point_step(at, out, gap);
    return (Box){touch.x + (clamp(2 * out.x, -1, 1) - 1) * width / 2,
                 touch.y + (clamp(2 * out.y, -1, 1) - 1) * LABEL_HEIGHT / 2, width, LABEL_HEIGHT};
}

/* The cost of lines through the label, and of anything that could make it seem another point's. */
static double clutter(const Frame *frame, const Callout *callout, Box box, bool has_leader) {
    double cost =
        (has_leader ? LEADER_COST : 0) + CROSSING_COST * harm_of_lines(frame, box_grown(box, 1));
    for (const Callout *other = frame->callouts; other < frame->callouts + frame->callout_count;
         other++)
        if (!point_equal(other->at, callout->at) && distance_to(box, other->at) < GAPS[1] + 2)
            cost += AMBIGUITY_COST;
    for (size_t i = 0; i < frame->taken_count && has_leader; i++)
        if (!box_contains(frame->taken[i], callout->at) &&
            passes_through(frame->taken[i], callout->at, nearest_in(box, callout->at)))
            cost += 2 * CROSSING_COST;
    return cost;
}

/* Returns the cost of the best place, which is infinite if there is none. */
static double find_room(const Frame *frame, const Callout *callout, double width, Box *best) {
    const double wanted = atan2(callout->towards.y, callout->towards.x);
    double least = INFINITY;
    for (size_t gap = 0; gap < COUNT_OF(GAPS); gap++)
        for (int i = 0; i < DIRECTIONS; i++) {
            const double angle = 2 * M_PI * i / DIRECTIONS;
            const Box box = box_towards(callout->at, angle, GAPS[gap], width);
            /* A long leader is hard to follow, so distance costs more and more. */
            double cost = GAPS[gap] * (1 + GAPS[gap] / 100) +
                          TURN_COST * fabs(remainder(angle - wanted, 2 * M_PI));
            if (cost >= least || !mark_is_free(frame, box_grown(box, 2)))
                continue;
            cost += clutter(frame, callout, box, gap > 1);
            if (cost < least) {
                least = cost;
                *best = box;
            }
        }
    return least;
}

static void draw_leader(Frame *frame, Point at, Box box) {
    const Point end = nearest_in(box_grown(box, 2), at);
    const Point start = point_step(at, point_direction(at, end), 9);
    canvas_line(&frame->canvas, start, end, 1, frame->theme->dim);
}

static bool draw_callout(Frame *frame, const Callout *callout) {
    const TextStyle bold = name_style(frame, frame->theme->ink);
    const TextStyle plain = {FONT_TEXT, 15, frame->theme->ink};
    Canvas *canvas = &frame->canvas;
    const double name_width = canvas_text_width(canvas, bold, callout->name);
    const char *coordinates = callout->coordinates;
    double gap = *callout->name && *coordinates ? NAME_GAP : 0;
    Box box = {0};
    double cost = find_room(frame, callout,
                            name_width + gap + canvas_text_width(canvas, plain, coordinates), &box);
    if (frame->is_beside_text && gap > 0 && cost > PLAIN_COST) {
        coordinates = "";
        gap = 0;
        cost = find_room(frame, callout, name_width, &box);
    }
    if (isinf(cost))
        return false;
    if (distance_to(box, callout->at) > GAPS[1] + 1)
        draw_leader(frame, callout->at, box);
    /* Both texts are anchored where they meet, so they cannot overlap in an SVG viewer's wider
     * font. */
    const Point middle = {box.x + name_width + gap, box_centre(box).y};
    canvas_text(canvas, (Point){middle.x - gap, middle.y}, ALIGN_RIGHT, bold, callout->name);
    canvas_text(canvas, middle, ALIGN_LEFT, plain, coordinates);
    mark_take(frame, (Box){box.x - NAME_GAP, box.y, box.width + 2 * NAME_GAP, box.height});
    return true;
}

/* A name alone must be next to its point, and a long label has few places, so those choose first.
 */
static int turn_of(const Callout *callout) {
    const size_t length = strlen(callout->coordinates);
    return length == 0 ? 0 : length > strlen("(-10, -10)") ? 1 : 2;
}

void callouts_draw(Frame *frame) {
    for (size_t i = 0; i < frame->callout_count; i++)
        mark_take(frame, box_around(frame->callouts[i].at, 4));
    for (int turn = 0; turn < 3; turn++)
        for (size_t i = 0; i < frame->callout_count; i++)
            if (turn_of(&frame->callouts[i]) == turn)
                frame->omissions.labels.shown += draw_callout(frame, &frame->callouts[i]);
}
