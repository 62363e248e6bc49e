/* Answers questions, and makes a solution's moves, with the mouse or with the keyboard. */
#include "student.h"

#include "base/assets.h"
#include "course/course.h"
#include "course/marking.h"
#include "course/study.h"
#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

int count_lessons(void) {
    size_t count = 0;
    while (asset_find("lessons/", count))
        count++;
    return (int)count;
}

static Scene lesson_file(int lesson) {
    Buffer error = {0};
    const Scene file = built_in_lesson(lesson, &error);
    assert_string_equal(buffer_text(&error), "");
    return file;
}

size_t count_pages(int lesson) {
    Scene file = lesson_file(lesson);
    const size_t count = scene_lesson(&file)->page_count;
    scene_free(&file);
    return count;
}

Assignment *assignment_new(User *user, size_t page, uint64_t rounds) {
    Assignment *assignment = memory_new(1, sizeof *assignment);
    const char *run = user->host->run_name;
    const Study study = {.page = page, .round = bytes_hash(run, strlen(run)) + rounds};
    assignment->file = lesson_file(lesson_shown(user));
    assignment->scene = study_scene(&assignment->file, &study);
    assignment->page = &scene_lesson(&assignment->file)->pages[page];
    key_find(&assignment->arena, assignment->page, &assignment->scene, &assignment->key);
    return assignment;
}

void assignment_free(Assignment *assignment) {
    scene_free(&assignment->file);
    scene_free(&assignment->scene);
    arena_free(&assignment->arena);
    free(assignment);
}

bool page_looks_done(User *user) {
    /* Until then the button that turns the page only skips it, and so is not the obvious one. */
    const Button *next = button_for(user, "next-page");
    return !next || next->look == BUTTON_PRIMARY;
}

/* ---- Answering ---- */

/* The panel's button for a label, scrolled into view if need be. */
static void click_label(User *user, size_t label) {
    for (int tries = 0; tries < 20; tries++) {
        const Area *area;
        for (int i = 0; (area = area_of(user, AREA_BUTTON, i)); i++)
            if (action_is(area->action, "pick") && area->action.argument == (int)label &&
                area->visible.height > 8) {
                drag_on_screen(user, box_centre(area->visible), box_centre(area->visible));
                return;
            }
        turn_wheel(user, box_centre(look(user)->scrolls[SCROLL_PANEL].box), -1);
    }
    fail_msg("there is no button for label %zu", label);
}

void give_answer(User *user, const AnswerKey *key, const Value *answer, Means means) {
    const bool has_buttons = means == BY_MOUSE && key->label_count;
    if (has_buttons && key->form != FORM_CHOICE && is_enabled(user, "Clear"))
        click_on(user, "Clear");
    for (size_t i = 0; has_buttons && i < answer->count; i++)
        click_label(user, value_place(answer, i));
    if (key->form == FORM_CHOICE) {
        if (!has_buttons)
            press(user, '1' + (int)value_place(answer, 0), 0);
        return;
    }
    const Phrase text = has_buttons ? (Phrase){""} : value_text(key, answer);
    for (const char *at = text.text; *at; at++)
        press(user, (unsigned char)*at, 0);
    if (means == BY_MOUSE)
        click_on(user, "Check");
    else
        press(user, KEY_ENTER, 0);
}

/* ---- Meeting goals ---- */

/* Tab goes round the handles, and E tells which one it has reached. */
static void type_place(User *user, hp_vec2 from, hp_vec2 to) {
    for (int tries = 0; tries < 20; tries++) {
        press(user, KEY_TAB, 0);
        press(user, 'e', 0);
        if (!strcmp(dialog_text(user), phrase_of("(%g, %g)", from.x, from.y).text)) {
            type_and_enter(user, phrase_of("%g, %g", to.x, to.y).text);
            return;
        }
        if (has_overlay(user))
            press(user, KEY_ESCAPE, 0);
    }
    fail_msg("Tab never reaches (%g, %g)", from.x, from.y);
}

static int move_point(User *user, Vector old_place, Vector new_place, Means means) {
    if (vector_equal(old_place, new_place))
        return 0;
    const hp_vec2 from = vector_nearest_xy(old_place), to = vector_nearest_xy(new_place);
    if (means == BY_MOUSE)
        drag(user, from.x, from.y, to.x, to.y);
    else
        type_place(user, from, to);
    return 1;
}

static int move_corner(User *user, Vector from, Vector to, Means means) {
    if (vector_equal(from, to) || !look(user)->camera.y_is_up)
        return move_point(user, from, to, means);
    if (means == BY_MOUSE) {
        drag_on_screen(user, screen_of(user, vector_nearest(from)),
                       screen_of(user, vector_nearest(to)));
        return 1;
    }
    press(user, KEY_TAB, 0);
    for (int z = (int)from.z.nearest; z < (int)to.z.nearest; z++)
        press(user, KEY_UP, CTRL);
    press(user, KEY_ESCAPE, 0);
    return 1;
}

/* A move that changes no point changes an option, which here means pushing a slider up. */
static void make_move(User *user, const Scene *from, const Scene *to, Means means) {
    int moved = move_point(user, scene_probe(from), scene_probe(to), means);
    for (size_t i = 0; i < scene_line_count(from); i++) {
        moved += move_point(user, from->half_spaces[i].q, to->half_spaces[i].q, means);
        moved += move_point(user, from->half_spaces[i].r, to->half_spaces[i].r, means);
    }
    for (size_t i = 0; i < from->shape_count; i++)
        for (size_t j = 0; j < from->shapes[i]->count; j++)
            moved += move_corner(user, from->shapes[i]->points[j], to->shapes[i]->points[j], means);
    for (int notch = 1; !moved && notch <= 20 && !page_looks_done(user); notch++) {
        if (means == BY_MOUSE)
            slide(user, 0.05, notch / 20.0);
        else
            press(user, ']', 0);
    }
}

void solve_page(User *user, const Assignment *assignment, Means means) {
    const Page *page = assignment->page;
    if (page->question.line)
        give_answer(user, &assignment->key, &assignment->key.right, means);
    Scene before = scene_copy(&assignment->scene);
    for (size_t i = 0; i < page->move_count; i++) {
        Scene after = scene_copy(&before);
        scene_apply_change(&after, page->moves[i]);
        make_move(user, &before, &after, means);
        scene_free(&before);
        before = after;
    }
    scene_free(&before);
}

void skip_page(User *user, int lesson) {
    press(user, KEY_PAGE_DOWN,
          lesson > PRACTICE_LESSON && lesson_shown(user) == PRACTICE_LESSON ? SHIFT : 0);
}

void turn_page(User *user, Means means) {
    if (means == BY_KEYBOARD) {
        press(user, KEY_ENTER, 0);
        return;
    }
    const Button *next = button_for(user, "next-page");
    assert_true(next && next->look == BUTTON_PRIMARY);
    click_on(user, next->label);
}
