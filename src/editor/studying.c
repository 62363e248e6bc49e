#include "editor/studying.h"

#include "base/memory.h"
#include "course/goals.h"
#include "course/marking.h"
#include "course/study.h"
#include "editor/cameras.h"
#include "editor/opening.h"
#include "editor/selection.h"
#include "scene/scene.h"

#include <string.h>

enum { MOVE_MILLISECONDS = 1100 };

/* The figure as it is after so many moves of the solution. */
static void show_moves(Editor *editor, size_t count) {
    Display *display = editor->display;
    const Page *page = display_page(display);
    scene_free(&display->scene);
    display->scene = scene_copy(&editor->document->opened);
    for (size_t i = 0; i < count; i++)
        scene_apply_change(&display->scene, page->moves[i]);
    Setup setup = display->scene.setup;
    setup.view = display->setup.view;
    setup.focus = display->setup.focus;
    setup.pinned = display->is_probe_placed = display->scene.probe != NULL;
    display->setup = setup;
    probe_show(display, display->scene.probe);
    editor_commit(editor);
}

static const Frame *draw_afresh(Editor *editor) {
    editor->freshness = FRAME_STALE;
    return editor_draw(editor);
}

/* The least offset that shows everything down to there. */
static double offset_to_end_at(const Frame *frame, Anchor anchor) {
    return frame->anchors[anchor] - frame->scrolls[SCROLL_PANEL].box.height;
}

static void scroll_to(Editor *editor, double offset) {
    editor->shell.scrolls[SCROLL_PANEL] =
        clamp(offset, 0, editor->frame.scrolls[SCROLL_PANEL].limit);
    editor->freshness = FRAME_STALE;
}

/* The question goes to the top, unless that leaves the reply under it out of sight. */
static void scroll_to_reply(Editor *editor) {
    const Frame *frame = draw_afresh(editor);
    double question = frame->anchors[ANCHOR_QUESTION];
    if (study_shows_panel(editor->display) && !editor->display->study.shows_panel)
        question = fmin(question, editor->shell.scrolls[SCROLL_PANEL]);
    const double reply =
        fmin(frame->anchors[ANCHOR_REPLY], offset_to_end_at(frame, ANCHOR_REPLY_END));
    scroll_to(editor, fmax(question, reply));
}

void study_scroll_to_field(Editor *editor) {
    const double field = offset_to_end_at(draw_afresh(editor), ANCHOR_FIELD_END);
    scroll_to(editor, fmax(editor->shell.scrolls[SCROLL_PANEL], field));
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

static void check_text(Editor *editor, const char *text) {
    Study *study = &editor->display->study;
    const uint64_t hash = bytes_hash(text, strlen(text));
    /* Enter pressed twice is no second try, and must not give the answer away. */
    const bool is_new = hash != study->last_try;
    study->last_try = hash;
    /* An on-screen keyboard would leave no room for the reply. */
    editor->shell.is_answering = !editor->shell.is_touched;
    editor->shell.answer.selected = true;
    if (is_new)
        take_marking(editor, mark_text(&editor->shell.key, text));
    else
        scroll_to_reply(editor);
}

bool study_check(Editor *editor) {
    Shell *shell = &editor->shell;
    if (page_is_done(editor->display))
        return false;
    const char *text = shell->answer.text + strspn(shell->answer.text, " ");
    const bool asks_for_hint = shell->is_answering || shell->key.form == FORM_CHOICE;
    shell->is_answering = true;
    if (*text)
        check_text(editor, text);
    else if (asks_for_hint)
        study_show_hint(editor);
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
        study_scroll_to_field(editor);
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
    goals_check(editor->display, &editor->document->opened);
    if (!study->next_move && editor->display->goals_met != all_goals(editor->display))
        editor_say(editor, "The lesson's solution leaves a goal unmet.");
}

void study_show_me(Editor *editor) {
    Study *study = &editor->display->study;
    study->verdict = study->reply = (Phrase){""};
    if (question_is_open(editor->display)) {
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
    if (all_goals(display))
        scroll_to_reply(editor);
}
