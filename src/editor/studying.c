#include "editor/studying.h"

#include "course/goals.h"
#include "course/marking.h"
#include "course/study.h"
#include "editor/cameras.h"
#include "editor/opening.h"
#include "editor/selection.h"
#include "scene/pages.h"

#include <string.h>

enum { MOVE_MILLISECONDS = 1100 };

/* The figure as it is after so many moves of the solution. */
static void show_moves(Editor *editor, size_t count) {
    Display *display = editor->display;
    const Page *page = display_page(display);
    scene_free(&display->scene);
    display->scene = scene_copy(&editor->document->opened);
    for (size_t i = 0; i < count; i++)
        figure_change(&display->scene, page->moves[i]);
    Setup setup = display->scene.setup;
    setup.view = display->setup.view;
    setup.focus = display->setup.focus;
    setup.pinned = display->has_probe = display->is_probe_placed = display->scene.has_probe;
    display->setup = setup;
    display->probe = display->scene.probe;
    editor_commit(editor);
}

/* What has just appeared under the question may be out of sight. */
static void scroll_to_reply(Editor *editor) {
    editor->freshness = FRAME_STALE;
    const Frame *frame = editor_draw(editor);
    if (!study_shows_panel(editor->display) || editor->display->study.shows_panel)
        editor->shell.scrolls[SCROLL_PANEL] =
            clamp(frame->scrolls[SCROLL_PANEL].anchor, 0, frame->scrolls[SCROLL_PANEL].limit);
    else
        editor->shell.scrolls[SCROLL_PANEL] =
            fmin(editor->shell.scrolls[SCROLL_PANEL], frame->scrolls[SCROLL_PANEL].anchor);
    editor->freshness = FRAME_STALE;
}

static void finish_page(Editor *editor) {
    Display *display = editor->display;
    display->study.pages_done |= 1u << display->study.page;
    display->goals_met = all_goals(display);
    display->setup.hidden &= !scene_is_guided(&display->scene);
}

bool study_turn_to(Editor *editor, size_t page, int by) {
    Display *display = editor->display;
    for (; page < scene_lesson(&display->scene)->page_count; page += (size_t)by) {
        document_begin_page(editor, page);
        if (page_applies(display_page(display), &display->scene)) {
            if (page_is_done(display)) {
                show_moves(editor, display_page(display)->move_count);
                finish_page(editor);
            }
            return true;
        }
        finish_page(editor);
    }
    return false;
}

void study_restart_page(Editor *editor) {
    Study *study = &editor->display->study;
    study->pages_done &= ~(1u << study->page);
    study_turn_to(editor, study->page, 1);
}

bool study_has_hint(const Editor *editor) {
    const Page *page = display_page(editor->display);
    return page->hint.length || *editor->shell.key.hint.text;
}

void study_show_hint(Editor *editor) {
    editor->display->study.shows_hint = true;
    scroll_to_reply(editor);
}

/* A miss that no slip explains gets the hint, and the next one the working. */
static void take_marking(Editor *editor, Marking marking) {
    Study *study = &editor->display->study;
    const bool gives_up = marking.mark == MARK_WRONG && study->shows_hint && study->misses > 0 &&
                          editor->shell.key.form != FORM_CHOICE;
    study->verdict = gives_up ? (Phrase){"Not quite. Here is how it goes."} : marking.verdict;
    study->reply = marking.reply;
    study->misses += marking.mark == MARK_WRONG || marking.mark == MARK_SLIP;
    study->shows_hint |= marking.mark == MARK_WRONG;
    editor->shell.answer.selected = marking.mark != MARK_UNREADABLE;
    if (marking.mark == MARK_RIGHT || gives_up)
        finish_page(editor);
    scroll_to_reply(editor);
}

bool study_check(Editor *editor) {
    Shell *shell = &editor->shell;
    if (page_is_done(editor->display))
        return false;
    const char *text = shell->answer.text + strspn(shell->answer.text, " ");
    if (*text)
        take_marking(editor, mark_text(&shell->key, text));
    else if (shell->is_answering || shell->key.form == FORM_CHOICE)
        study_show_hint(editor);
    shell->is_answering = true;
    return true;
}

void study_pick(Editor *editor, int label) {
    Shell *shell = &editor->shell;
    if (label < 0) {
        shell->answer = (Field){0};
    } else if ((size_t)label >= shell->key.label_count) {
        return;
    } else if (shell->key.form == FORM_CHOICE) {
        editor->display->study.choices_missed |= 1u << label;
        take_marking(editor, mark_choice(&shell->key, (size_t)label));
    } else {
        field_insert(&shell->answer, phrase_of("%s ", shell->key.labels[label].text).text);
    }
}

void study_make_move(Editor *editor) {
    Study *study = &editor->display->study;
    selection_set(editor, (Handle){0});
    show_moves(editor, study->next_move);
    cameras_fit_if_lost(editor);
    study->next_move =
        study->next_move < display_page(editor->display)->move_count ? study->next_move + 1 : 0;
    editor->move_due = editor->now + MOVE_MILLISECONDS;
}

void study_show_me(Editor *editor) {
    Study *study = &editor->display->study;
    study->verdict = study->reply = (Phrase){""};
    if (question_is_open(editor->display) || display_page(editor->display)->move_count == 0) {
        finish_page(editor);
        scroll_to_reply(editor);
    } else {
        study->next_move = 1;
        study_make_move(editor);
    }
}

void study_toggle_panel(Editor *editor) {
    editor->display->study.shows_panel ^= true;
    scroll_to_reply(editor);
}

void study_follow(Editor *editor) {
    Display *display = editor->display;
    const bool is_asking = question_is_open(display);
    editor->shell.is_answering &= is_asking && editor->shell.key.form != FORM_CHOICE;
    if (scene_is_guided(&display->scene))
        display->setup.hidden = is_asking && !page_shows(display_page(display), SHOW_PICTURE);
    if (is_asking || page_is_done(display) || display->goals_met != all_goals(display))
        return;
    finish_page(editor);
    if (all_goals(display)) {
        scroll_to_reply(editor);
    }
}
