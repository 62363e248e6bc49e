#include "exhibits/split/split.h"

#include "exhibits/common/board.h"
#include "exhibits/split/conditions.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/panel.h"
#include "exhibits/split/picture.h"
#include "exhibits/split/results.h"

static Steps compute(void *state, const Display *display) {
    return split_compute(state, display, scene_cutter(&display->scene));
}

static const char *hint(const Drawing *drawing) {

    return drawing->scene->line_count
               ? "Drag the line, or Q or R to turn it.\tDrag anywhere else to draw a new "
                 "one.\tEnter "
                 "keeps the cut."
               : "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
}

const Exhibit SPLIT_EXHIBIT = {.view = &BOARD,
                               .takes_polygon = true,
                               .uses_lines = true,
                               .topics = SPLIT_TOPICS,
                               .conditions = SPLIT_CONDITIONS,
                               .state_size = sizeof(SplitResults),
                               .release = split_release,
                               .compute = compute,
                               .picture = split_picture,
                               .panel = split_panel,
                               .narrate = split_narrate,
                               .buttons = split_buttons,
                               .hint = hint};
