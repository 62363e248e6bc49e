#include "editor/stepping.h"

#include "editor/focus.h"

/* A run plays for about this long, unless its steps would be too slow. */
enum { PLAY_MILLISECONDS = 10000, LONGEST_BEAT = 700, SHORTEST_BEAT = 33 };

Steps editor_steps(Editor *editor) {
    const size_t row = table_row(editor->display);
    arena_free(&editor->steps_memory);
    return EXHIBITS[row]->compute(editor->exhibit_states[row], editor->display,
                                  &editor->steps_memory);
}

/* P must hold still while it is explained. Returns the number of steps. */
static size_t begin(Editor *editor) {
    Display *display = editor->display;
    const Exhibit *exhibit = display_exhibit(display);
    if (exhibit->uses_probe && !exhibit->view->cell_side) {
        probe_ensure(display);
        display->setup.pinned = true;
    }
    editor->shell.scrolls[SCROLL_LIST] = -1;
    editor->shell.scrolls[SCROLL_PANEL] = 0;
    editor->shell.is_playing = false;
    return editor_steps(editor).count;
}

void stepping_step(Editor *editor, bool forwards) {
    Display *display = editor->display;
    const size_t count = begin(editor);
    const size_t current = display->step && display->step < count ? display->step : count;
    /* A hidden answer is revealed from its first step. */
    if (count == 0)
        display->step = 0;
    else if (display->setup.hidden || (forwards && current == count))
        display->step = 1;
    else
        display->step = forwards ? current + 1 : current - (current > 1);
    display->setup.hidden = false;
}

void stepping_stage(Editor *editor, bool forwards) {
    Display *display = editor->display;
    const size_t count = begin(editor);
    if (!display->step || display->setup.hidden || (forwards && display->step >= count))
        stepping_step(editor, true);
    if (display->step && editor_steps(editor).count)
        display->step = display_exhibit(display)->step_after_stage(
            editor->exhibit_states[table_row(display)], display, forwards);
}

static uint64_t beat_of(size_t count) {
    return (uint64_t)clamp(PLAY_MILLISECONDS / (double)count, SHORTEST_BEAT, LONGEST_BEAT);
}

void stepping_toggle_play(Editor *editor) {
    const bool was_playing = editor->shell.is_playing;
    if (!was_playing)
        stepping_step(editor, true);
    editor->shell.is_playing = !was_playing && editor->display->step;
    if (editor->shell.is_playing)
        editor->play_due = editor->now + beat_of(editor_steps(editor).count);
}

void stepping_play_on(Editor *editor) {
    const size_t count = editor_steps(editor).count;
    const size_t next = editor->display->step + 1 + count * SHORTEST_BEAT / PLAY_MILLISECONDS;
    editor->display->step = next < count ? next : count;
    editor->shell.is_playing = next < count;
    editor->play_due = editor->now + beat_of(count + 1);
}
