#include "ui/marks.h"

#include "base/memory.h"

Color sign_color(const Frame *frame, int sign) {
    return sign == SIGN_UNKNOWN ? frame->theme->shape : theme_sign(frame->theme, sign);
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
    canvas_disc(&frame->canvas, at, radius, sign_color(frame, sign));
    mark_sign(frame, at, radius * 0.56, sign, frame->theme->background);
}

void mark_ring(Frame *frame, Point at, double radius, double width, Color color) {
    if (is_in_view(frame, at, radius + width))
        draw_oval(frame, at, (Point){radius, radius}, width, color);
}

void mark_knob(Frame *frame, Point at, double radius, Color color) {
    canvas_disc(&frame->canvas, at, radius, color);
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
}

void mark_arrow(Frame *frame, Point from, Point tip, Color color) {
    const Point direction = point_direction(from, tip);
    if (!is_in_view(frame, from, point_distance(from, tip)))
        return;
    mark_avoid(frame, from, tip);
    canvas_line(&frame->canvas, from, point_step(tip, direction, -10), 2.2, color);
    mark_arrow_head(frame, tip, direction, color);
}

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

static bool is_crossed(const Frame *frame, Box box) {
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

void mark_label(Frame *frame, Point at, Point towards, Color color, const char *text) {
    const TextStyle style = {FONT_BOLD, 16, color};
    const double width = canvas_text_width(&frame->canvas, style, text) + 2, height = 18;
    if (!box_contains(frame->canvas.clip, at))
        return;
    /* Fan out to both sides of the wanted direction, then put up with lines, then stand further
     * off.
     */
    for (int attempt = 0; attempt < 36; attempt++) {
        const int turns = attempt % 2 ? (attempt % 12 + 1) / 2 : -(attempt % 12) / 2;
        const double angle = atan2(towards.y, towards.x) + turns * M_PI / 6;
        const Point out = {cos(angle), sin(angle)};
        const Point centre = point_step(
            at, out, (attempt < 24 ? 13 : 32) + (fabs(out.x) * width + fabs(out.y) * height) / 2);
        const Box box = {centre.x - width / 2, centre.y - height / 2, width, height};
        if (mark_is_free(frame, box) && (attempt >= 12 || !is_crossed(frame, box))) {
            canvas_text(&frame->canvas, centre, ALIGN_CENTRE, style, text);
            mark_take(frame, box);
            return;
        }
    }
}
