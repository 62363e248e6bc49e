/* One drawn frame: its display list, what it says, and what the pointer can reach in it. Whatever
 * draws a button or a handle declares it in the same pass, so drawing and hit-testing agree. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "base/memory.h"
#include "canvas/camera.h"
#include "canvas/canvas.h"
#include "explain/blocks.h"
#include "ui/input.h"

/* ---- Colours ---- */

/* Text is `ink`, `dim` or a sign's colour, which have the contrast of 4.5 that WCAG asks for. */
typedef struct {
    Color background, panel, card, grid, axis, ink, dim, shape, positive, negative;
} Theme;

extern const Theme THEME_DARK, THEME_LIGHT, THEME_PAPER, THEME_PRINT;

/* Colour means sign everywhere, and nothing else is blue or orange. */
Color theme_sign(const Theme *theme, int sign);

/* ---- What the pointer can reach ---- */

/* The parts that scroll. The list is a table or the code, inside the panel. */
typedef enum { SCROLL_PANEL, SCROLL_LIST, SCROLL_OVERLAY, SCROLL_COUNT } Scroller;

/* Places in a lesson's page. A frame has, for each, the scroll offset that brings it to the top. */
typedef enum {
    ANCHOR_QUESTION,
    ANCHOR_FIELD_END,
    ANCHOR_REPLY,
    ANCHOR_REPLY_END,
    ANCHOR_COUNT
} Anchor;

/* An area is a box that answers to the pointer. */
typedef enum {
    AREA_INERT, /* it does nothing but cover what is under it */
    AREA_PICTURE,
    AREA_BUTTON,
    AREA_SLIDER,    /* its action's argument runs from 0 to `steps`, left to right */
    AREA_SCROLLBAR, /* the same, top to bottom */
    AREA_CELLS /* `steps` by `steps`; pointing at one is the action, for row * steps + column */
} AreaKind;

typedef struct {
    AreaKind kind;
    Box box;
    Action action;
    int steps;
    const char *hint;  /* for the bottom line; a string that outlives the frame, or NULL */
    bool places_caret; /* it is a field, whose caret goes where it is pressed */
    Box visible;       /* filled in from the clip */
} Area;

/* A handle is a point or a segment of the picture that can be dragged. */
typedef enum {
    HANDLE_NONE,
    HANDLE_PROBE,
    HANDLE_LINE,
    HANDLE_Q,
    HANDLE_R,
    HANDLE_PLANE,
    HANDLE_NORMAL,
    HANDLE_GRIP, /* moves a whole shape */
    HANDLE_CORNER,
    HANDLE_PROBE_HEIGHT, /* these two change the z of P or of a corner */
    HANDLE_CORNER_HEIGHT,
    HANDLE_CONTROL /* an exhibit's own */
} HandleKind;

typedef struct {
    HandleKind kind;
    size_t index, vertex; /* which shape or line, and which of its corners; otherwise 0 */
} Handle;

typedef struct {
    Handle handle;
    Point a, b; /* the same, unless the handle is a segment */
} PlacedHandle;

/* ---- The frame ---- */

typedef struct {
    size_t shown, total;
} Share;

/* A label with coordinates, which marks.h places. */
typedef struct {
    Point at, towards;
    char name[16], coordinates[256];
} Callout;

/* What the picture left out to stay quick, or for want of room. */
typedef struct {
    Share shapes, lit, edges, labels;
    bool fills;
} Omissions;

/* The parts of the window that have something to say, in the order in which to read them. */
typedef enum {
    REGION_BAR,     /* the views and menus at the top */
    REGION_PICTURE, /* a description of it */
    REGION_PANEL,   /* or a presentation's caption */
    REGION_FOOTER,  /* the buttons that stay put under it */
    REGION_OVERLAY, /* a menu, the help or a dialog */
    REGION_NOTICE,
    REGION_COUNT
} Region;

/* Start from {0}. */
typedef struct {
    Canvas canvas;
    Arena arena;   /* for whatever is worked out to draw it */
    Camera camera; /* that the picture was drawn with */
    const Theme *theme;
    Point pointer;              /* buttons light under it; far away when they must not */
    bool is_touched;            /* a finger was used last, so small buttons need more room */
    bool is_figure;             /* the picture alone, in which nothing can be dragged */
    bool is_beside_text;        /* so a label may go without its coordinates */
    double extra_type;          /* points to add to the size of the words being drawn */
    const char *const *refused; /* the commands that cannot be used now, ending with NULL */
    Area *areas;
    size_t area_count, area_capacity;
    PlacedHandle *handles;
    size_t handle_count, handle_capacity;
    Box *taken; /* where a label must not go */
    size_t taken_count, taken_capacity;
    Point crossed[32][2]; /* lines that a label should keep off, if it can */
    size_t crossed_count;
    Callout *callouts; /* waiting for their places */
    size_t callout_count, callout_capacity;
    Omissions omissions;
    Blocks blocks[REGION_COUNT]; /* what the frame says */
    struct {
        Box box;
        double offset, limit; /* as drawn */
    } scrolls[SCROLL_COUNT];
    double anchors[ANCHOR_COUNT];
} Frame;

/* Far outside every window. What is drawn here is only measured. */
#define NOWHERE ((Point){-1e6, -1e6})

/* Forgets what was declared. The canvas is begun separately. */
void frame_begin(Frame *frame, const Theme *theme, Point pointer);
/* Whatever is declared from now on for one of these commands is greyed out, and takes no click. */
void frame_refuse(Frame *frame, const char *const *commands);
void frame_free(Frame *frame);

/* Whether the item is one of the grid's two axes. */
bool frame_is_axis(const Frame *frame, const Item *item);

/* A later area covers an earlier one. Returns whether the pointer is in it. */
bool frame_add_area(Frame *frame, Area area);
void frame_add_handle(Frame *frame, Handle handle, Point at);
void frame_add_segment_handle(Frame *frame, Handle handle, Point a, Point b);

Area frame_area_at(const Frame *frame, Point at);
/* The nearest within reach. Points win over segments, and among equals the last declared wins. */
Handle frame_handle_at(const Frame *frame, Point at);
/* NULL when it is not in view. */
const PlacedHandle *frame_find_handle(const Frame *frame, Handle handle);

static inline bool handle_equal(Handle a, Handle b) {
    return a.kind == b.kind && a.index == b.index && a.vertex == b.vertex;
}

static inline bool handle_is_height(Handle handle) {
    return handle.kind == HANDLE_PROBE_HEIGHT || handle.kind == HANDLE_CORNER_HEIGHT;
}

/* For a height's handle, the handle of its point. Any other is returned as it is. */
static inline Handle handle_owner(Handle handle) {
    if (handle_is_height(handle))
        handle.kind = handle.kind == HANDLE_PROBE_HEIGHT ? HANDLE_PROBE : HANDLE_CORNER;
    return handle;
}

static inline bool handle_is_on_shape(Handle handle) {
    return handle.kind == HANDLE_GRIP || handle.kind == HANDLE_CORNER;
}

static inline bool handle_is_on_line(Handle handle) {
    return handle.kind == HANDLE_LINE || handle.kind == HANDLE_Q || handle.kind == HANDLE_R;
}

static inline bool handle_is_on_plane(Handle handle) {
    return handle.kind == HANDLE_PLANE || handle.kind == HANDLE_NORMAL;
}

#endif
