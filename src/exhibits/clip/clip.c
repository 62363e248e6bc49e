/* The Clip tab of the Board. */
#include "exhibits/clip/clip.h"

#include "exhibits/clip/picture.h"
#include "exhibits/clip/results.h"
#include "exhibits/clip/teaching.h"
#include "exhibits/clip/words.h"
#include "exhibits/common/board.h"
#include "exhibits/common/panel.h"

static size_t buttons(const Drawing *drawing, Button *buttons) {
    const ClipResults *results = clip_results(drawing);
    buttons[0] = ADD_LINE_BUTTON;
    buttons[0].disabled = scene_line_count(drawing->scene) == HALF_SPACE_LIMIT;
    buttons[1] = (Button){"Keep it",
                          {.command = "keep-cut"},
                          .disabled = !drawing->setup->hidden &&
                                      !(results->facts.is_cut && results->facts.clipped.count),
                          .hint = "Replace the polygon by what is left.\tEnter does the same."};
    return 2;
}

static const char *hint(const Drawing *drawing) {
    return scene_line_count(drawing->scene)
               ? "Drag a line, or an end to turn it.\tDrag anywhere else to add one.\t"
                 "Enter keeps what is left."
               : "Drag anywhere to draw a line.\tShift+A adds a window of four.";
}

const Exhibit CLIP_EXHIBIT = {.view = &BOARD,
                              .can_explain = explains_any_shape,
                              .uses_lines = true,
                              .uses_all_lines = true,
                              .topics = (const Topic[]){{"clip", "Clip"}, {NULL, NULL}},
                              .quantities = CLIP_QUANTITIES,
                              .sketches = CLIP_SKETCHES,
                              .state_size = sizeof(ClipResults),
                              .compute = clip_compute,
                              .picture = clip_picture,
                              .explain = clip_panel,
                              .narrate = clip_narrate,
                              .stage = "line",
                              .step_after_stage = clip_step_after_line,
                              .buttons = buttons,
                              .hint = hint,
                              .keep = scene_keep_clipped};
