#include "editor/tabs.h"

#include "base/memory.h"
#include "editor/focus.h"
#include "editor/stepping.h"

void topic_open_index(Editor *editor, int index) {
    const Tabs tabs = table_tabs(editor->display);
    topic_choose(tabs.topics, tabs.topics[index].word ? index : 0, &editor->display->setup);
    const bool was_stepping = editor->display->step > 0;
    focus_stop_stepping(editor);
    if (was_stepping && display_exhibit(editor->display)->narrate)
        stepping_step(editor, true);
}

static int place_among_tabs(const Display *display, size_t focus, const char *word) {
    Display tried = *display;
    tried.setup.focus = focus;
    const Tabs tabs = table_tabs(&tried);
    return focus ? topic_index(tabs.topics, word) : -1;
}

bool topic_open(Editor *editor, const char *word, bool prefers_focus) {
    const Display *display = editor->display;
    const size_t candidates[] = {prefers_focus ? display->setup.focus : 0,
                                 scene_first_of_kind(&display->scene, SHAPE_POLYGON),
                                 scene_first_of_kind(&display->scene, SHAPE_TRIANGLE)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        const int index = place_among_tabs(display, candidates[i], word);
        if (index >= 0) {
            focus_on_kind(editor, display->scene.shapes[candidates[i] - 1]->kind);
            topic_open_index(editor, index);
            return true;
        }
    }
    return false;
}
