/* The themes, and a frame's lists of areas and handles. The lists keep their memory from one
 * frame to the next, and are searched one item at a time. */
#include "ui/frame.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* How near the pointer must come to a handle, in points. */
static const double POINT_REACH = 12, SEGMENT_REACH = 8;

/* ---- Colours ---- */

const Theme THEME_DARK = {
    .background = {0x12, 0x15, 0x1c, 255},
    .panel = {0x1a, 0x1e, 0x28, 255},
    .card = {0x23, 0x29, 0x36, 255},
    .grid = {0x1d, 0x22, 0x2d, 255},
    .axis = {0x32, 0x3a, 0x4a, 255},
    .ink = {0xe9, 0xed, 0xf5, 255},
    .dim = {0x9a, 0xa5, 0xb8, 255},
    .shape = {0x6f, 0x7b, 0x91, 255},
    .positive = {0x5a, 0xb4, 0xff, 255},
    .negative = {0xff, 0xa6, 0x4d, 255},
};

const Theme THEME_LIGHT = {
    .background = {0xfb, 0xfa, 0xf7, 255},
    .panel = {0xff, 0xff, 0xff, 255},
    .card = {0xf0, 0xf1, 0xf4, 255},
    .grid = {0xec, 0xeb, 0xe7, 255},
    .axis = {0xd6, 0xd7, 0xd9, 255},
    .ink = {0x1a, 0x1f, 0x2b, 255},
    .dim = {0x52, 0x5b, 0x6c, 255},
    .shape = {0x7b, 0x84, 0x96, 255},
    .positive = {0x08, 0x5b, 0xb2, 255},
    .negative = {0x9f, 0x41, 0x00, 255},
};

/* The light theme on pure white, with greys that a printer does not lose. */
const Theme THEME_PAPER = {
    .background = {0xff, 0xff, 0xff, 255},
    .panel = {0xff, 0xff, 0xff, 255},
    .card = {0xf0, 0xf1, 0xf4, 255},
    .grid = {0xe4, 0xe5, 0xe8, 255},
    .axis = {0xb4, 0xb8, 0xc0, 255},
    .ink = {0x1a, 0x1f, 0x2b, 255},
    .dim = {0x52, 0x5b, 0x6c, 255},
    .shape = {0x66, 0x6f, 0x81, 255},
    .positive = {0x08, 0x5b, 0xb2, 255},
    .negative = {0x9f, 0x41, 0x00, 255},
};

/* Black on white. The signs' blacks differ by a hair, by which ui/finish.c knows their tints. */
const Theme THEME_PRINT = {
    .background = {0xff, 0xff, 0xff, 255},
    .panel = {0xff, 0xff, 0xff, 255},
    .card = {0xf0, 0xf0, 0xf0, 255},
    .grid = {0xdd, 0xdd, 0xdd, 255},
    .axis = {0xa4, 0xa4, 0xa4, 255},
    .ink = {0x00, 0x00, 0x00, 255},
    .dim = {0x44, 0x44, 0x44, 255},
    .shape = {0x20, 0x20, 0x20, 255},
    .positive = {0x01, 0x01, 0x01, 255},
    .negative = {0x02, 0x02, 0x02, 255},
};

Color theme_sign(const Theme *theme, int sign) {
    return sign > 0 ? theme->positive : sign < 0 ? theme->negative : theme->ink;
}

/* ---- The frame ---- */

void frame_begin(Frame *frame, const Theme *theme, Point pointer) {
    arena_free(&frame->arena);
    for (Region region = 0; region < REGION_COUNT; region++)
        frame->blocks[region] = (Blocks){.arena = &frame->arena};
    frame->refused = NULL;
    frame->theme = theme;
    frame->pointer = pointer;
    frame->area_count = frame->handle_count = frame->taken_count = frame->crossed_count = 0;
    frame->callout_count = 0;
    frame->omissions = (Omissions){0};
    memset(frame->scrolls, 0, sizeof frame->scrolls);
    memset(frame->anchors, 0, sizeof frame->anchors);
}

void frame_refuse(Frame *frame, const char *const *commands) {
    frame->refused = commands;
    for (Region region = 0; region < REGION_COUNT; region++)
        frame->blocks[region].refused = commands;
}

void frame_free(Frame *frame) {
    canvas_free(&frame->canvas);
    arena_free(&frame->arena);
    free(frame->areas);
    free(frame->handles);
    free(frame->taken);
    free(frame->callouts);
    *frame = (Frame){0};
}

bool frame_is_axis(const Frame *frame, const Item *item) {
    return item->kind == ITEM_BOX && fmin(item->box.width, item->box.height) < 2 &&
           !memcmp(&item->color, &frame->theme->axis, sizeof(Color));
}

bool frame_add_area(Frame *frame, Area area) {
    const bool is_refused = action_is_among(area.action, frame->refused);
    if (is_refused)
        area = (Area){.kind = AREA_INERT, .box = area.box};
    area.visible = box_common(area.box, frame->canvas.clip);
    frame->areas =
        memory_reserve(frame->areas, &frame->area_capacity, frame->area_count + 1, sizeof area);
    frame->areas[frame->area_count++] = area;
    return !is_refused && box_contains(area.visible, frame->pointer);
}

void frame_add_segment_handle(Frame *frame, Handle handle, Point a, Point b) {
    frame->handles = memory_reserve(frame->handles, &frame->handle_capacity,
                                    frame->handle_count + 1, sizeof *frame->handles);
    frame->handles[frame->handle_count++] = (PlacedHandle){handle, a, b};
}

void frame_add_handle(Frame *frame, Handle handle, Point at) {
    if (box_contains(frame->canvas.clip, at))
        frame_add_segment_handle(frame, handle, at, at);
}

Area frame_area_at(const Frame *frame, Point at) {
    for (size_t i = frame->area_count; i-- > 0;)
        if (box_contains(frame->areas[i].visible, at))
            return frame->areas[i];
    return (Area){.kind = AREA_INERT};
}

Handle frame_handle_at(const Frame *frame, Point at) {
    Handle point = {0}, segment = {0};
    double nearest = POINT_REACH;
    for (size_t i = 0; i < frame->handle_count; i++) {
        const PlacedHandle *placed = &frame->handles[i];
        if (!point_equal(placed->a, placed->b)) {
            if (segment_distance(placed->a, placed->b, at) <= SEGMENT_REACH)
                segment = placed->handle;
        } else if (fabs(placed->a.x - at.x) <= nearest &&
                   point_distance(placed->a, at) <= nearest) {
            nearest = point_distance(placed->a, at);
            point = placed->handle;
        }
    }
    return point.kind != HANDLE_NONE ? point : segment;
}

const PlacedHandle *frame_find_handle(const Frame *frame, Handle handle) {
    for (size_t i = 0; handle.kind != HANDLE_NONE && i < frame->handle_count; i++)
        if (handle_equal(frame->handles[i].handle, handle))
            return &frame->handles[i];
    return NULL;
}
