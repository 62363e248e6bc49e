#include "ui/frame.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double POINT_REACH = 12, SEGMENT_REACH = 8;

void frame_begin(Frame *frame, const Theme *theme, Point pointer) {
    arena_free(&frame->arena);
    for (Region region = 0; region < REGION_COUNT; region++)
        frame->blocks[region] = (Blocks){.arena = &frame->arena};
    frame->theme = theme;
    frame->pointer = pointer;
    frame->area_count = frame->handle_count = frame->taken_count = frame->crossed_count = 0;
    frame->callout_count = 0;
    frame->omissions = (Omissions){0};
    memset(frame->scrolls, 0, sizeof frame->scrolls);
    memset(frame->anchors, 0, sizeof frame->anchors);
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

bool frame_add_area(Frame *frame, Area area) {
    area.visible = box_common(area.box, frame->canvas.clip);
    frame->areas =
        memory_reserve(frame->areas, &frame->area_capacity, frame->area_count + 1, sizeof area);
    frame->areas[frame->area_count++] = area;
    return box_contains(area.visible, frame->pointer);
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
