#include "editor/courses.h"

#include "base/memory.h"
#include "base/text.h"
#include "course/progress.h"
#include "course/study.h"
#include "editor/files.h"
#include "editor/opening.h"
#include "editor/preferences.h"
#include "editor/recent.h"
#include "editor/studying.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FAULTS_LISTED = 5 };

/* ---- Progress ---- */

static Phrase progress_name(const Editor *editor) {
    const char *folder = editor->shell.course.folder;
    if (!folder)
        return (Phrase){"progress"};
    Buffer full = {0};
    path_in_full(&editor->host, folder, &full);
    const Phrase name =
        phrase_of("progress-%016" PRIx64, bytes_hash(buffer_text(&full), full.length));
    buffer_free(&full);
    return name;
}

/* Where nothing can be stored, what is in memory stands. */
static void progress_load(Editor *editor) {
    Buffer text = {0};
    if (private_read(editor, progress_name(editor).text, &text))
        progress_read(&editor->shell.course, buffer_text(&text));
    buffer_free(&text);
}

static void progress_store(Editor *editor) {
    Buffer text = {0};
    buffer_add(&text, "");
    progress_write(&editor->shell.course, &text);
    private_write(editor, progress_name(editor).text, &text);
    buffer_free(&text);
}

void progress_follow(Editor *editor) {
    const Display *display = editor->display;
    Course *course = &editor->shell.course;
    CourseLesson *lesson = display->lesson ? &course->lessons[display->lesson - 1] : NULL;
    if (editor->shell.is_presenting || !editor->has_begun)
        return;
    if (!lesson || (course->current == display->lesson && lesson->page == display->study.page &&
                    lesson->pages_done == display->study.pages_done))
        return;
    /* Another window may have got further with other lessons. */
    progress_load(editor);
    course->current = display->lesson;
    lesson->page_count =
        scene_lesson(&display->scene) ? scene_lesson(&display->scene)->page_count : 1;
    lesson->page = display->study.page;
    lesson->pages_done = display->study.pages_done;
    lesson->is_finished |= all_pages_are_done(lesson);
    progress_store(editor);
}

/* The lessons that are open stay so, as scenes in no course, in case they hold work. */
static void forget_lessons(Editor *editor) {
    if (editor->display && editor->display->lesson)
        document_show(editor, editor->own);
    for (Document *document = editor->newest; document; document = document->older)
        document->display.lesson = 0;
}

void progress_clear(Editor *editor) {
    forget_lessons(editor);
    progress_read(&editor->shell.course, "");
    progress_store(editor);
    editor_say(editor, "The course starts from the beginning again.");
}

/* ---- Opening a course ---- */

static void use_course(Editor *editor, const Course *course) {
    forget_lessons(editor);
    course_free(&editor->shell.course);
    editor->shell.course = *course;
    progress_load(editor);
}

void course_use_built_in(Editor *editor) {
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

void course_mend(Editor *editor) {
    Course *course = &editor->shell.course;
    for (int i = 0; course->folder && i < course->count; i++) {
        if (!course->lessons[i].fault)
            continue;
        const CourseLesson lesson = read_lesson(&editor->host, course, course->lessons[i].file);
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

static void name_faults(const Course *course, Buffer *error) {
    int count = 0;
    for (int i = 0; i < course->count; i++)
        if (course->lessons[i].fault && count++ == 0)
            buffer_add(error, course->lessons[i].fault);
    if (count > 1)
        buffer_format(error, ". The Course button lists %d more with faults.", count - 1);
}

/* With no lesson to open there is no Course button to list them. */
static void list_faults(const Course *course, Buffer *error) {
    for (int i = 0; i < course->count && i < FAULTS_LISTED; i++)
        buffer_format(error, "%s%s", i ? ". " : "", course->lessons[i].fault);
    if (course->count > FAULTS_LISTED)
        buffer_format(error, ". The other %d have faults too.", course->count - FAULTS_LISTED);
}

bool open_path(Editor *editor, const char *path, Buffer *error) {
    Buffer folder = {0}, names = {0};
    buffer_format(&folder, "%s%s", path, path_is_folder(path) ? "" : "/");
    if (*path && strcmp(path, "-") != 0)
        editor->host.list_folder(editor->host.context, folder.bytes, &names);
    Course course = {.folder = folder.bytes};
    const bool is_folder = names.length > 0,
               is_read = is_folder && read_folder(&editor->host, &names, &course, error);
    buffer_free(&names);
    if (!is_read || !course_neighbour(&course, 0, 1)) {
        list_faults(&course, error);
        course_free(&course);
        const bool opens = !is_folder && document_open_file(editor, path, error);
        if (opens)
            recent_note(editor, path);
        return opens;
    }
    recent_note(editor, course.folder);
    if (!editor->own)
        open_scene(editor, asset_scene("scenes/opening", 0, error), 0);
    use_course(editor, &course);
    course_open_lesson(editor, course_to_continue(&editor->shell.course), AT_LAST_PLACE);
    Buffer faults = {0};
    name_faults(&course, &faults);
    editor_complain(editor, &faults);
    return true;
}

/* ---- Moving through it ---- */

/* Where the student left off, or else the next page round that is still to be done. */
static size_t page_to_continue(const CourseLesson *lesson) {
    size_t page = lesson->page;
    while (lesson->pages_done >> page & 1)
        page = (page + 1) % lesson->page_count;
    return page;
}

void course_open_lesson(Editor *editor, int number, Arrival arrival) {
    /* A class that is predicting must not see the next answer flash by. */
    const bool hidden = editor->display->setup.hidden && !scene_is_guided(&editor->display->scene);
    Document *left = editor->newest;
    while (left && left->display.lesson != number)
        left = left->older;
    Buffer error = {0};
    const bool opens = left || document_open_lesson(editor, number, &error);
    editor_complain(editor, &error);
    if (!opens)
        return;
    if (left)
        document_show(editor, left);
    editor->display->setup.hidden |= hidden;
    const Lesson *lesson = scene_lesson(&editor->display->scene);
    if (!lesson || !lesson->is_guided)
        return;
    const CourseLesson *noted = &editor->shell.course.lessons[number - 1];
    const bool starts_again = lesson_has_exercises(lesson) ||
                              noted->page_count != lesson->page_count ||
                              (all_pages_are_done(noted) && arrival != AT_LAST_PAGE);
    editor->display->study.pages_done = starts_again ? 0 : noted->pages_done;
    if (arrival == AT_LAST_PAGE)
        study_turn_to(editor, lesson->page_count - 1, -1);
    else
        study_turn_to(editor,
                      arrival == AT_LAST_PLACE && !starts_again ? page_to_continue(noted) : 0, 1);
}

static void leave_lesson(Editor *editor, int by, Arrival arrival) {
    const Course *course = &editor->shell.course;
    course_mend(editor);
    const int number = course_neighbour(course, editor->display->lesson, by);
    if (number) {
        course_open_lesson(editor, number, arrival);
        return;
    }
    document_show(editor, editor->own);
    if (by > 0)
        editor_say(editor, "That was the last lesson. You have finished %d of %d.",
                   course_count_finished(course), course->count);
}

void course_turn_lesson(Editor *editor, int by) {
    leave_lesson(editor, by, AT_FIRST_PAGE);
}

void course_turn_page(Editor *editor, int by) {
    Display *display = editor->display;
    const Lesson *lesson = scene_lesson(&display->scene);
    const bool is_guided = scene_is_guided(&display->scene);
    if (is_guided && study_turn_to(editor, display->study.page + (size_t)by, by))
        return;
    if (by > 0 && lesson_has_exercises(lesson)) {
        progress_follow(editor);
        display->study.round++;
        display->study.pages_done = 0;
        study_turn_to(editor, 0, 1);
    } else if (display->lesson) {
        leave_lesson(editor, by, by > 0 ? AT_FIRST_PAGE : AT_LAST_PAGE);
    } else if (!is_guided) {
        course_open_lesson(editor, course_to_continue(&editor->shell.course), AT_LAST_PLACE);
    }
}

void course_reload(Editor *editor) {
    Document *old = editor->document;
    const int number = old->display.lesson;
    const size_t page = old->display.study.page;
    Buffer error = {0};
    course_mend(editor);
    if (number ? document_open_lesson(editor, number, &error)
               : document_open_file(editor, old->path, &error)) {
        old->display.lesson = 0;
        editor->document->before = old;
        if (scene_is_guided(&editor->display->scene))
            study_turn_to(editor, page, 1);
    }
    editor_complain(editor, &error);
}
