/* Several windows may share one store, so each change reads it, merges, and rewrites one line.
 *
 * A page in a browser is often reloaded. So there more is kept: the place in a lesson that is in no
 * course, and a task that is half done. */
#include "editor/progress.h"

#include "course/goals.h"
#include "course/progress.h"
#include "course/study.h"
#include "editor/files.h"
#include "editor/view.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- A course ---- */

static Phrase hashed_name(const char *kind, uint64_t hash) {
    return phrase_of("%s-%016" PRIx64, kind, hash);
}

static Phrase file_of_folder(const Host *host, const char *folder) {
    Buffer full = {0};
    path_in_full(host, folder, &full);
    const Phrase name = hashed_name("progress", bytes_hash(buffer_text(&full), full.length));
    buffer_free(&full);
    return name;
}

static Phrase file_of(const Host *host, const Course *course) {
    return course->has_no_name ? (Phrase){"progress-by-likeness"}
           : course->folder    ? file_of_folder(host, course->folder)
                               : (Phrase){"progress"};
}

/* An earlier release kept a browser's progress by name, in the file `old`. Its lines go to the
 * first course that asks for them, ahead of any newer ones. `lines` is what they read as. */
static void take_over(const Host *host, Course *course, const char *old, const char *lines) {
    Buffer text = {0};
    course->has_no_name = false;
    progress_read(course, lines);
    course->has_no_name = true;
    for (int i = 0; course->current && i < course->count; i++) {
        const int index = (course->current + i) % course->count;
        const CourseLesson *lesson = &course->lessons[index];
        if (lesson->is_finished || lesson->page || lesson->pages_done || i == course->count - 1)
            progress_write(course, index + 1, &text);
    }
    private_read(host, file_of(host, course).text, &text);
    if (course->current && private_write(host, file_of(host, course).text, buffer_text(&text)))
        private_write(host, old, "");
    buffer_free(&text);
}

void progress_load(const Host *host, Course *course) {
    Buffer old = {0}, text = {0};
    if (course->has_no_name && course->folder) {
        const Phrase name = file_of_folder(host, course->folder);
        if (private_read(host, name.text, &old) && old.length)
            take_over(host, course, name.text, old.bytes);
    }
    if (private_read(host, file_of(host, course).text, &text))
        progress_read(course, buffer_text(&text));
    buffer_free(&old);
    buffer_free(&text);
}

/* Replaces that lesson's line. For 0 it removes the lines of them all. */
static void store(const Host *host, const Course *course, int number) {
    Buffer before = {0}, after = {0};
    private_read(host, file_of(host, course).text, &before);
    progress_copy_others(course, number, buffer_text(&before), &after);
    if (number)
        progress_write(course, number, &after);
    private_write(host, file_of(host, course).text, buffer_text(&after));
    buffer_free(&before);
    buffer_free(&after);
}

static void store_move(const Host *host, Course *course, int number, Place from, Place to) {
    progress_load(host, course);
    progress_merge(course, number, from, to);
    store(host, course, number);
    /* This window's next move starts from what it shows, whatever others have done. */
    course_move_to(course, number, to);
}

static void follow_course(const Host *host, Course *course, const Display *display) {
    CourseLesson *lesson = &course->lessons[display->lesson - 1];
    const Place from = place_in(lesson), to = study_place(display);
    if (course->current == display->lesson && places_equal(from, to))
        return;
    /* Its file may have changed since the course was listed. */
    const Lesson *pages = scene_lesson(&display->scene);
    lesson->page_count = pages ? pages->page_count : 1;
    store_move(host, course, display->lesson, from, to);
}

/* ---- A task that is half done: "PAGE GOALS-MET", and then its figure as a scene ---- */

/* On the desktop a lesson that is in no course opens at its start, since its author may be at work.
 */
static bool keeps_pages(const Editor *editor) {
    const Scene *scene = &editor->display->scene;
    return (editor->host.browser || editor->display->lesson) && !editor->shell.is_presenting &&
           scene_is_guided(scene) && !lesson_has_exercises(scene_lesson(scene));
}

static bool is_at_task(const Display *display) {
    return study_is_at_work(display) && display_page(display)->goal_count;
}

static Phrase task_file(const Document *document) {
    return hashed_name("task", likeness_of(&document->saved, "").puzzle);
}

static void store_task(const Host *host, const char *name, const char *text) {
    Buffer stored = {0};
    private_read(host, name, &stored);
    if (strcmp(buffer_text(&stored), text) != 0)
        private_write(host, name, text);
    buffer_free(&stored);
}

static void follow_task(const Host *host, const Document *document) {
    const Display *display = &document->display;
    Buffer text = {0};
    if (is_at_task(display)) {
        const Vocabulary vocabulary = table_vocabulary();
        Scene figure = display->scene;
        figure.notes = NULL;
        figure.setup = display->setup;
        figure.probe = figure.probe ? display->probe : NULL;
        buffer_format(&text, "%zu %u\n", display->study.page, display->goals_met);
        scene_write(&vocabulary, &figure, &text);
    }
    store_task(host, task_file(document).text, buffer_text(&text));
    buffer_free(&text);
}

void progress_resume_task(Editor *editor) {
    const Document *document = editor->documents.shown;
    Display *display = editor->display;
    if (!keeps_pages(editor) || !is_at_task(display))
        return;
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0}, ignored = {0};
    private_read(&editor->host, task_file(document).text, &text);
    char *rest;
    const size_t page = strtoul(buffer_text(&text), &rest, 10);
    const unsigned goals_met = (unsigned)strtoul(rest, &rest, 10);
    Scene figure;
    if (*rest && page == display->study.page &&
        scene_parse(&vocabulary, "", rest, strlen(rest), &figure, &ignored)) {
        Scene scene = scene_copy(&document->opened);
        scene_apply_change(&scene, &figure);
        study_show_moves(display, &scene, 0);
        editor_commit(editor, EDIT_DONE);
        display->goals_met = goals_met & all_goals(display);
        view_fit_if_lost(display);
        scene_free(&scene);
        scene_free(&figure);
    }
    buffer_free(&text);
    buffer_free(&ignored);
}

/* ---- A lesson that is in no course counts as a course of one ---- */

static Course course_of_one(const Document *document) {
    return (Course){.has_no_name = true,
                    .lessons = {course_lesson("alone.scene", &document->saved, NULL)},
                    .count = 1};
}

bool progress_find_place(Editor *editor, Place *place) {
    Document *document = editor->documents.shown;
    if (document->has_place || document->display.lesson || !keeps_pages(editor))
        return false;
    Course course = course_of_one(document);
    const Phrase old = hashed_name("place", document->file_hash);
    Buffer text = {0};
    if (private_read(&editor->host, old.text, &text) && text.length)
        take_over(&editor->host, &course, old.text, phrase_of("0 %s alone\n", text.bytes).text);
    progress_load(&editor->host, &course);
    document->place = place_in(course.lessons);
    document->has_place = true;
    *place = course_arrive(&course, 1, scene_lesson(&document->saved), AT_LAST_PLACE);
    course_free(&course);
    buffer_free(&text);
    return true;
}

static void follow_alone(const Host *host, Document *document) {
    const Place place = study_place(&document->display);
    if (places_equal(document->place, place))
        return;
    Course course = course_of_one(document);
    store_move(host, &course, 1, document->place, place);
    document->place = place;
    course_free(&course);
}

/* ---- All of it ---- */

void progress_follow(Editor *editor) {
    const Display *display = editor->display;
    if (display->lesson && editor->clock.is_running && !editor->shell.is_presenting)
        follow_course(&editor->host, &editor->shell.course, display);
    if (!display->lesson && keeps_pages(editor))
        follow_alone(&editor->host, editor->documents.shown);
    if (keeps_pages(editor) && !gesture_is_under_way(&editor->pointer))
        follow_task(&editor->host, editor->documents.shown);
}

void progress_refresh(Editor *editor) {
    Course *course = &editor->shell.course;
    const int number = editor->display->lesson;
    const Place here = number ? place_in(&course->lessons[number - 1]) : (Place){0};
    progress_load(&editor->host, course);
    if (number)
        course_move_to(course, number, here);
}

bool progress_save_record(Editor *editor, const char *path, Buffer *error) {
    Buffer csv = {0};
    progress_refresh(editor);
    progress_write_record(&editor->shell.course, &csv);
    if (!path_ends_in(path, ".csv"))
        buffer_format(error, "%s: the name must end in .csv", path);
    const bool is_saved =
        !error->length && editor->host.write_file(editor->host.context, path, &csv, error);
    if (is_saved)
        editor_say(editor,
                   editor->host.browser ? "Sent %s to the browser's downloads." : "Saved %s", path);
    buffer_free(&csv);
    return is_saved;
}

void progress_clear(const Host *host, Course *course) {
    progress_read(course, "");
    store(host, course, 0);
    for (int i = 0; i < course->count; i++)
        store_task(host, hashed_name("task", course->lessons[i].likeness.puzzle).text, "");
}
