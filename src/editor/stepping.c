/* Going through an algorithm by a step, by a stage or by the clock, and choosing among the tabs.
 *
 * A step is only a number in the Display. The exhibit runs its algorithm again for every frame, so
 * going back is as easy as going on. */
#include "editor/stepping.h"

#include "base/memory.h"

/* In milliseconds. A whole run plays for about ten seconds, within these limits on each step. */
enum { PLAY_TIME = 10000, LONGEST_BEAT = 700, SHORTEST_BEAT = 33 };

bool stepping_is_possible(const Display *display) {
    const Exhibit *exhibit = display_exhibit(display);
    return focused_shape(display) && exhibit->narrate &&
           (!exhibit->uses_lines || scene_cutter(&display->scene));
}

Steps stepping_run(Exhibits *exhibits, const Display *display) {
    arena_free(&exhibits->memory);
    return display_exhibit(display)->compute(exhibit_state(exhibits, display), display,
                                             &exhibits->memory);
}

/* Gets ready for a step that the user asked for. Returns the number of steps. */
static size_t prepare(Editor *editor) {
    Display *display = editor->display;
    const Exhibit *exhibit = display_exhibit(display);
    /* P must hold still while it is explained. */
    if (exhibit->uses_probe && !exhibit->view->cell_side) {
        probe_ensure(display);
        display->is_pinned_for_steps |= !display->setup.pinned;
        display->setup.pinned = true;
    }
    display->nudging = false; /* from now on the arrows step */
    editor->shell.scrolls[SCROLL_LIST] = -1;
    editor->shell.scrolls[SCROLL_PANEL] = 0;
    editor->shell.is_playing = false;
    return stepping_run(&editor->exhibits, display).count;
}

void stepping_step(Editor *editor, int by) {
    Display *display = editor->display;
    const size_t count = prepare(editor);
    const size_t current = display->step && display->step < count ? display->step : count;
    /* After the last step comes the first, and a hidden answer is revealed from there too. */
    if (count == 0)
        display->step = 0;
    else if (display->setup.hidden || (by > 0 && current == count))
        display->step = 1;
    else
        display->step = by > 0 ? current + 1 : current - (current > 1);
    display->setup.hidden = false;
}

void stepping_stage(Editor *editor, int by) {
    Display *display = editor->display;
    const size_t count = prepare(editor);
    if (!display->step || display->setup.hidden || (by > 0 && display->step >= count))
        stepping_step(editor, 1);
    if (display->step && stepping_run(&editor->exhibits, display).count)
        display->step = display_exhibit(display)->step_after_stage(
            exhibit_state(&editor->exhibits, display), display, by > 0);
}

void stepping_stop(Editor *editor) {
    editor->display->step = 0;
    editor->shell.scrolls[SCROLL_LIST] = -1;
}

/* ---- Play ---- */

static void schedule_step(Clock *clock, size_t count) {
    clock->step_due =
        clock->now + (uint64_t)clamp(PLAY_TIME / (double)count, SHORTEST_BEAT, LONGEST_BEAT);
}

void stepping_toggle_play(Editor *editor) {
    const bool was_playing = editor->shell.is_playing;
    if (!was_playing)
        stepping_step(editor, 1);
    editor->shell.is_playing = !was_playing && editor->display->step;
    if (editor->shell.is_playing)
        schedule_step(&editor->clock, stepping_run(&editor->exhibits, editor->display).count);
}

void stepping_play_on(Editor *editor) {
    const size_t count = stepping_run(&editor->exhibits, editor->display).count;
    /* A run that is too long for the shortest beat takes several steps at a time. */
    const size_t next = editor->display->step + 1 + count * SHORTEST_BEAT / PLAY_TIME;
    editor->display->step = next < count ? next : count;
    editor->shell.is_playing = next < count;
    schedule_step(&editor->clock, count + 1);
}

/* ---- Tabs ---- */

/* Someone who was stepping starts on the new tab's algorithm. */
static void choose_tab(Editor *editor, const char *word) {
    table_choose(editor->display, word);
    const bool was_stepping = editor->display->step > 0;
    stepping_stop(editor);
    if (was_stepping && display_exhibit(editor->display)->narrate)
        stepping_step(editor, 1);
}

void tab_open_at(Editor *editor, int index) {
    const Tabs tabs = table_tabs(editor->display);
    choose_tab(editor, tabs.topics[tabs.topics[index].word ? index : 0].word);
}

static bool shape_has_tab(const Display *display, size_t focus, const char *word) {
    Display tried = *display;
    tried.setup.focus = focus;
    return focus && table_has_topic(&tried, word);
}

bool tab_open(Editor *editor, const char *word, bool prefers_focus) {
    Display *display = editor->display;
    const size_t candidates[] = {prefers_focus ? display->setup.focus : 0,
                                 scene_first_written(&display->scene, KEYWORD_POLYGON),
                                 scene_first_written(&display->scene, KEYWORD_TRIANGLE)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (!shape_has_tab(display, candidates[i], word))
            continue;
        /* The nearest shape with the same keyword is better still, if it has the tab too. */
        focus_on_keyword(display, display->scene.shapes[candidates[i] - 1]->written.keyword);
        if (!table_has_topic(display, word))
            focus_set(display, candidates[i]);
        choose_tab(editor, word);
        return true;
    }
    return false;
}
