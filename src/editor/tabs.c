#include "editor/tabs.h"

#include "base/memory.h"
#include "editor/focus.h"
#include "editor/stepping.h"

static void open_tab(Editor *editor, const char *word) {
    table_choose(editor->display, word);
    const bool was_stepping = editor->display->step > 0;
    focus_stop_stepping(editor);
    if (was_stepping && display_exhibit(editor->display)->narrate)
        stepping_step(editor, true);
}

void topic_open_index(Editor *editor, int index) {
    const Tabs tabs = table_tabs(editor->display);
    open_tab(editor, tabs.topics[tabs.topics[index].word ? index : 0].word);
}

static bool shape_has_topic(const Display *display, size_t focus, const char *word) {
    Display tried = *display;
    tried.setup.focus = focus;
    return focus && table_has_topic(&tried, word);
}

bool topic_open(Editor *editor, const char *word, bool prefers_focus) {
    const Display *display = editor->display;
    const size_t candidates[] = {prefers_focus ? display->setup.focus : 0,
                                 scene_first_written(&display->scene, KEYWORD_POLYGON),
                                 scene_first_written(&display->scene, KEYWORD_TRIANGLE)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (shape_has_topic(display, candidates[i], word)) {
            /* The nearest shape with the same keyword, if it has the tab too. */
            focus_on_keyword(editor, display->scene.shapes[candidates[i] - 1]->written.keyword);
            if (!table_has_topic(display, word))
                focus_set(editor, candidates[i] - 1);
            open_tab(editor, word);
            return true;
        }
    }
    return false;
}
