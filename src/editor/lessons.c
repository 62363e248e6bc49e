/* The editor's side of a course. course/ decides what an answer is worth, which page or lesson
 * comes next and what counts as done. This file opens the documents for that, and scrolls the panel
 * to the reply. */
#include "editor/lessons.h"

#include "base/memory.h"
#include "course/goals.h"
#include "course/progress.h"
#include "course/study.h"
#include "editor/files.h"
#include "editor/opening.h"
#include "editor/progress.h"
#include "editor/view.h"

#include <stdlib.h>
#include <string.h>

enum { MOVE_MILLISECONDS = 1100 };

/* ---- Scrolling the page. Its anchors are known only once it has been drawn ---- */

static const Frame *draw_afresh(Editor *editor) {
    editor->window.freshness = FRAME_STALE;
    const Frame *frame = editor_draw(editor);
    editor->window.freshness = FRAME_STALE; /* since the caller is about to scroll */
    return frame;
}

/* The least offset that shows everything down to there. */
static double offset_to_end_at(const Frame *frame, Anchor anchor) {
    return frame->anchors[anchor] - frame->scrolls[SCROLL_PANEL].box.height;
}

/* The question goes to the top, unless that leaves the reply under it out of sight. */
static void scroll_to_reply(Editor *editor) {
    const Frame *frame = draw_afresh(editor);
    double *offset = &editor->shell.scrolls[SCROLL_PANEL];
    double question = frame->anchors[ANCHOR_QUESTION];
    if (study_shows_panel(editor->display) && !editor->display->study.shows_panel)
        question = fmin(question, *offset);
    const double reply =
        fmin(frame->anchors[ANCHOR_REPLY], offset_to_end_at(frame, ANCHOR_REPLY_END));
    *offset = clamp(fmax(question, reply), 0, frame->scrolls[SCROLL_PANEL].limit);
}

void lesson_scroll_to_field(Editor *editor) {
    const Frame *frame = draw_afresh(editor);
    double *offset = &editor->shell.scrolls[SCROLL_PANEL];
    *offset = clamp(fmax(*offset, offset_to_end_at(frame, ANCHOR_FIELD_END)), 0,
                    frame->scrolls[SCROLL_PANEL].limit);
}

/* ---- On a page ---- */

void lesson_show_hint(Editor *editor) {
    editor->display->study.shows_hint = true;
    scroll_to_reply(editor);
}

void lesson_toggle_working(Editor *editor) {
    editor->display->study.shows_panel ^= true;
    scroll_to_reply(editor);
}

static void check_text(Shell *shell, Display *display, const char *text) {
    /* An on-screen keyboard would leave no room for the reply. */
    shell->is_answering = !shell->is_touched;
    shell->answer.selected = true;
    /* Enter pressed twice is no second try, and must not give the answer away. */
    const uint64_t hash = bytes_hash(text, strlen(text));
    if (hash == display->study.last_try)
        return;
    display->study.last_try = hash;
    study_take_marking(display, &shell->key, mark_text(&shell->key, text));
}

void lesson_check(Editor *editor) {
    Shell *shell = &editor->shell;
    if (page_is_done(editor->display)) {
        lesson_turn_page(editor, 1);
        return;
    }
    const char *text = shell->answer.text + strspn(shell->answer.text, " ");
    /* With nothing typed, Enter first gives the field the keyboard, and then gives the hint. */
    const bool asks_for_hint = shell->is_answering || shell->key.form == FORM_CHOICE;
    shell->is_answering = true;
    if (*text) {
        check_text(shell, editor->display, text);
        scroll_to_reply(editor);
    } else if (editor->display->study.shows_hint) {
        editor_say(editor, "There is nothing to check yet.");
    } else if (asks_for_hint) {
        lesson_show_hint(editor);
    }
}

void lesson_pick(Editor *editor, int label) {
    Shell *shell = &editor->shell;
    if (label < 0) {
        shell->answer = (Field){0};
    } else if ((size_t)label >= shell->key.label_count) {
        return;
    } else if (shell->key.form == FORM_CHOICE) {
        editor->display->study.choices_missed |= 1u << label;
        study_take_marking(editor->display, &shell->key, mark_choice(&shell->key, (size_t)label));
        scroll_to_reply(editor);
    } else {
        field_insert(&shell->answer, phrase_of("%s ", shell->key.labels[label].text).text);
        lesson_scroll_to_field(editor);
    }
}

static void show_moves(Editor *editor, size_t count) {
    study_show_moves(editor->display, &editor->documents.shown->opened, count);
    editor_commit(editor, EDIT_DONE);
}

void lesson_make_move(Editor *editor) {
    Display *display = editor->display;
    Study *study = &display->study;
    selection_set(display, (Handle){0});
    show_moves(editor, study->next_move);
    editor_arrange(editor);
    view_fit_if_lost(display);
    study->next_move =
        study->next_move < display_page(display)->move_count ? study->next_move + 1 : 0;
    editor->clock.move_due = editor->clock.now + MOVE_MILLISECONDS;
    goals_check(display, &editor->documents.shown->opened);
    if (!study->next_move && display->goals_met != all_goals(display))
        editor_say(editor, "The lesson's solution leaves a goal unmet.");
}

void lesson_show_me(Editor *editor) {
    Study *study = &editor->display->study;
    study->verdict = study->reply = (Phrase){""};
    study->was_shown = true;
    if (question_is_open(editor->display)) {
        study_finish_page(editor->display);
        scroll_to_reply(editor);
    } else {
        study->next_move = 1;
        lesson_make_move(editor);
    }
}

static void go_to_place(Editor *editor, Place place, int by) {
    editor->display->study.pages_done = place.pages_done;
    lesson_go_to_page(editor, place.page, by);
    progress_resume_task(editor);
}

void lesson_follow(Editor *editor) {
    Place stored;
    if (progress_find_place(editor, &stored))
        go_to_place(editor, stored, 1);
    Display *display = editor->display;
    const bool is_asking = question_is_open(display);
    editor->shell.is_answering &= is_asking && editor->shell.key.form != FORM_CHOICE;
    if (scene_is_guided(&display->scene))
        display->setup.hidden = is_asking && !page_shows(display_page(display), SHOW_PICTURE);
    if (is_asking || page_is_done(display) || display->goals_met != all_goals(display))
        return;
    study_finish_page(display);
    if (all_goals(display))
        scroll_to_reply(editor);
}

bool lesson_go_to_page(Editor *editor, size_t page, int by) {
    Display *display = editor->display;
    if (!study_pass_to_page(&editor->documents.shown->saved, &display->study, by, &page))
        return false;
    open_page(editor, page);
    if (page_is_done(display)) {
        show_moves(editor, display_page(display)->move_count);
        study_finish_page(display);
    }
    return true;
}

/* ---- Reading a course ---- */

/* The lessons that are open stay so, as scenes in no course, in case they hold work. */
static void detach_lessons(Editor *editor) {
    if (editor->display && editor->display->lesson)
        show_document(editor, editor->documents.own);
    for (Document *document = editor->documents.newest; document; document = document->older)
        document->display.lesson = 0;
}

void clear_progress(Editor *editor) {
    detach_lessons(editor);
    progress_clear(&editor->host, &editor->shell.course);
    editor_say(editor, "The course starts from the beginning again.");
}

static void use_course(Editor *editor, const Course *course) {
    detach_lessons(editor);
    course_free(&editor->shell.course);
    editor->shell.course = *course;
    progress_load(&editor->host, &editor->shell.course);
}

void use_built_in_course(Editor *editor) {
    const Course course = course_built_in();
    use_course(editor, &course);
}

static int compare_names(const void *first, const void *second) {
    return names_compare(*(const char *const *)first, *(const char *const *)second);
}

static CourseLesson read_lesson(const Host *host, const Course *course, const char *file) {
    Buffer path = {0}, fault = {0};
    Scene scene = {0};
    buffer_format(&path, "%s%s", course->folder, file);
    const bool opens = scene_load(host, path.bytes, &scene, NULL, &fault);
    const CourseLesson lesson = course_lesson(file, opens ? &scene : NULL, fault.bytes);
    scene_free(&scene);
    buffer_free(&path);
    buffer_free(&fault);
    return lesson;
}

void reread_faulty_lessons(const Host *host, Course *course) {
    for (int i = 0; course->folder && i < course->count; i++) {
        if (!course->lessons[i].fault)
            continue;
        const CourseLesson lesson = read_lesson(host, course, course->lessons[i].file);
        course_lesson_free(&course->lessons[i]);
        course->lessons[i] = lesson;
    }
}

static bool read_folder(const Host *host, const Buffer *names, Course *course, Buffer *error) {
    const char *files[LESSON_LIMIT];
    size_t count = 0;
    for (const char *name = names->bytes; name < names->bytes + names->length;
         name += strlen(name) + 1)
        if (*name != '.' && path_ends_in(name, ".scene") && count++ < LESSON_LIMIT)
            files[count - 1] = name;
    if (count == 0 || count > LESSON_LIMIT) {
        utf8_add_path(error, course->folder);
        buffer_format(
            error,
            ": the folder has %zu files that end in .scene; expected from 1 to the limit of %d",
            count, LESSON_LIMIT);
        return false;
    }
    qsort(files, count, sizeof *files, compare_names);
    for (size_t i = 0; i < count; i++)
        course->lessons[course->count++] = read_lesson(host, course, files[i]);
    return true;
}

/* `names` are the files in it. */
static bool read_course(const Host *host, const char *folder, const Buffer *names, Course *course,
                        Buffer *error) {
    *course = (Course){.folder = memory_copy_text(folder), .has_no_name = host->browser != NULL};
    if (read_folder(host, names, course, error) && course_neighbour(course, 0, 1))
        return true;
    course_describe_faults(course, error);
    course_free(course);
    return false;
}

bool course_record(const Host *host, const char *path, Buffer *csv, Buffer *error) {
    Buffer folder = {0}, names = {0};
    Course course = path ? (Course){0} : course_built_in();
    if (path && *path) {
        buffer_format(&folder, "%s%s", path, path_is_folder(path) ? "" : "/");
        host->list_folder(host->context, folder.bytes, &names);
    }
    if (names.length) {
        read_course(host, folder.bytes, &names, &course, error);
    } else if (path) {
        utf8_add_path(error, path);
        buffer_add(error, ": not a folder that can be read; expected a course's folder");
    }
    if (course.count) {
        progress_load(host, &course);
        progress_write_record(&course, csv);
        course_describe_faults(&course, error);
    }
    course_free(&course);
    buffer_free(&folder);
    buffer_free(&names);
    return !error->length;
}

static bool use_folder(Editor *editor, const char *folder, const Buffer *names, Buffer *error) {
    Course course;
    if (!read_course(&editor->host, folder, names, &course, error))
        return false;
    /* There must be a scene of the user's own, to go to at the end of the course. */
    if (!editor->documents.own)
        open_sample(editor, error);
    use_course(editor, &course);
    return true;
}

void resume_course(Editor *editor, const char *folder) {
    Buffer names = {0}, error = {0};
    editor->host.list_folder(editor->host.context, folder, &names);
    if (names.length)
        use_folder(editor, folder, &names, &error);
    editor_complain(editor, &error);
    buffer_free(&names);
}

static bool open_course(Editor *editor, const char *folder, const Buffer *names, Buffer *error) {
    if (!use_folder(editor, folder, names, error))
        return false;
    recent_note(&editor->host, folder);
    lesson_continue(editor);
    Buffer faults = {0};
    course_describe_faults(&editor->shell.course, &faults);
    editor_complain(editor, &faults);
    return true;
}

bool open_path(Editor *editor, const char *path, Buffer *error) {
    const Host *host = &editor->host;
    Buffer folder = {0}, names = {0};
    buffer_format(&folder, "%s%s", path, path_is_folder(path) ? "" : "/");
    if (*path && strcmp(path, "-") != 0)
        host->list_folder(host->context, folder.bytes, &names);
    const bool opens = names.length ? open_course(editor, folder.bytes, &names, error)
                                    : open_file(editor, host, path, 0, error);
    if (opens && !names.length)
        recent_note(host, path);
    buffer_free(&folder);
    buffer_free(&names);
    return opens;
}

/* ---- Moving through it ---- */

/* As a new document. */
static bool load_lesson(Editor *editor, int number, Buffer *error) {
    const Course *course = &editor->shell.course;
    if (!course->folder)
        return open_scene(editor, built_in_lesson(number, error), number, 0) != NULL;
    Buffer path = {0};
    buffer_format(&path, "%s%s", course->folder, course->lessons[number - 1].file);
    const bool opens = open_file(editor, &editor->host, path.bytes, number, error);
    buffer_free(&path);
    return opens;
}

void lesson_open(Editor *editor, int number, Arrival arrival) {
    /* If a class is predicting with the answers hidden, the next must not flash by. */
    const bool hidden = editor->display->setup.hidden && !scene_is_guided(&editor->display->scene);
    Document *open = editor->documents.newest;
    while (open && open->display.lesson != number)
        open = open->older;
    Buffer error = {0};
    const bool opens = open || load_lesson(editor, number, &error);
    editor_complain(editor, &error);
    if (!opens)
        return;
    if (open)
        show_document(editor, open);
    Display *display = editor->display;
    display->setup.hidden |= hidden;
    /* Another window may have got further. */
    progress_load(&editor->host, &editor->shell.course);
    if (!scene_is_guided(&display->scene))
        return;
    const Place place =
        course_arrive(&editor->shell.course, number, scene_lesson(&display->scene), arrival);
    go_to_place(editor, place, arrival == AT_LAST_PAGE ? -1 : 1);
}

void lesson_continue(Editor *editor) {
    lesson_open(editor, course_to_continue(&editor->shell.course), AT_LAST_PLACE);
}

static void leave_lesson(Editor *editor, int by, Arrival arrival) {
    Course *course = &editor->shell.course;
    reread_faulty_lessons(&editor->host, course);
    const Display *left = editor->display;
    const bool is_at_end = by > 0 && left->lesson && !editor->shell.is_presenting &&
                           left->study.page + 1 == study_page_count(&left->scene);
    const Phrase why =
        is_at_end ? course_why_no_tick(course, left->lesson, study_place(left)) : (Phrase){""};
    if (*why.text)
        editor_say(editor, "%s", why.text);
    const int number = course_neighbour(course, left->lesson, by);
    if (number) {
        lesson_open(editor, number, arrival);
        return;
    }
    show_document(editor, editor->documents.own);
    if (by > 0)
        editor_say(editor, "That was the last lesson. You have finished %d of %d.%s%s",
                   course_count_finished(course), course->count, *why.text ? " " : "", why.text);
}

void lesson_turn(Editor *editor, int by) {
    leave_lesson(editor, by, AT_FIRST_PAGE);
}

void lesson_turn_page(Editor *editor, int by) {
    Display *display = editor->display;
    if (scene_is_guided(&display->scene) &&
        lesson_go_to_page(editor, display->study.page + (size_t)by, by))
        return;
    switch (study_beyond_pages(display, by)) {
    case BEYOND_NEW_ROUND:
        progress_follow(editor);
        display->study.round++;
        display->study.pages_done = 0;
        lesson_go_to_page(editor, 0, 1);
        break;
    case BEYOND_NEIGHBOUR: leave_lesson(editor, by, by > 0 ? AT_FIRST_PAGE : AT_LAST_PAGE); break;
    case BEYOND_COURSE: lesson_continue(editor); break;
    case BEYOND_NOTHING: break;
    }
}

void reload_document(Editor *editor) {
    Document *old = editor->documents.shown;
    const int number = old->display.lesson;
    Buffer error = {0};
    reread_faulty_lessons(&editor->host, &editor->shell.course);
    if (number ? load_lesson(editor, number, &error)
               : open_file(editor, &editor->host, old->path, 0, &error)) {
        old->display.lesson = 0;
        editor->documents.shown->before = old;
        if (scene_is_guided(&editor->display->scene))
            lesson_go_to_page(editor, old->display.study.page, 1);
    }
    editor_complain(editor, &error);
}
