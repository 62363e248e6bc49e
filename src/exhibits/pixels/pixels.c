/* The exhibit itself: its view, its tabs and its commands. */
#include "exhibits/pixels/pixels.h"

#include "exhibits/common/panel.h"
#include "exhibits/pixels/narration.h"
#include "exhibits/pixels/panel.h"
#include "exhibits/pixels/picture.h"
#include "exhibits/pixels/settings.h"
#include "exhibits/pixels/teaching.h"

static void aim(const Display *display, Viewport *viewport) {
    const Bounds bounds = view_bounds(PIXELS_EXHIBIT.view, display, NULL);
    viewport_aim(viewport, &bounds);
}

static const View VIEW = {.word = "pixels",
                          .label = "Pixels",
                          .key = '4',
                          .hint = "How the test draws a triangle.\tKey 4.",
                          .shows = shows_flat_triangle,
                          .aim = aim,
                          .cell_side = pixel_side};

static const Topic TOPICS[] = {[PIXELS_FILL] = {"fill", "Fill"},
                               [PIXELS_COLOURS] = {"colours", "Colours"},
                               [PIXELS_OWNERS] = {"owners", "Owners"},
                               {NULL, NULL}};

static Steps compute(void *state, const Display *display, Arena *arena) {
    return pixels_compute(arena, state, display, (PixelsTab)topic_shown(TOPICS, display));
}

static size_t step_after_row(const void *state, const Display *display, bool forwards) {
    const Grid *grid = &((const PixelResults *)state)->block.grid;
    const size_t count = grid_size(grid), step = display->step < count ? display->step : count;
    if (forwards)
        return step < count ? (step / grid->columns + 1) * grid->columns : count;
    return step > grid->columns ? (step - 1) / grid->columns * grid->columns : 1;
}

static size_t buttons(const Drawing *drawing, Button *row) {
    (void)drawing;
    row[0] = (Button){"Play",
                      {.command = "play"},
                      BUTTON_RAISED,
                      false,
                      "Watch the box being scanned.\tThe key P does the same."};
    return 1;
}

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned ? "P is pinned: drag it, or press Space to free it.\t→ one "
                                    "pixel, Shift+→ one row.\tThe wheel changes the pixels' size."
                                  : "Point at a pixel to test it.\t→ one pixel, Shift+→ one "
                                    "row.\tThe wheel changes the pixels' size.\tCtrl+wheel zooms.";
}

static void next_rule(Change *change, int by) {
    pixels_choose_rule(change, (int)pixel_rule(change->setup) + by);
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"Larger pixels", ']', pixels_resize, 1, pixels_can_grow},
    {"Smaller pixels", '[', pixels_resize, -1, pixels_can_shrink},
    {"Next boundary rule", 'o', next_rule, 1, NULL},
    {0}};

const Exhibit PIXELS_EXHIBIT = {.view = &VIEW,
                                .can_explain = explains_triangle_or_none,
                                .uses_probe = true,
                                .topics = TOPICS,
                                .options = (const Term *const[]){&PIXEL_SIDE_OPTION, NULL},
                                .commands = OWN_COMMANDS,
                                .quantities = PIXELS_QUANTITIES,
                                .sketches = PIXELS_SKETCHES,
                                .state_size = sizeof(PixelResults),
                                .compute = compute,
                                .picture = pixels_picture,
                                .explain = pixels_panel,
                                .narrate = pixels_narrate,
                                .stage = "row",
                                .step_after_stage = step_after_row,
                                .buttons = buttons,
                                .hint = hint,
                                .turn_wheel = pixels_resize};
