/* The desktop program: it reads the command line, and does the task that it asks for.
 *
 * For a window or an exported picture, it joins the editor to the desktop's host. run_window is the
 * event loop. The other tasks only print, and need no editor. */
#include "app/options.h"
#include "app/process.h"
#include "base/assets.h"
#include "base/version.h"
#include "checker/write.h"
#include "course/course.h"
#include "course/exercise.h"
#include "editor/editor.h"
#include "exhibits/table.h"
#include "explain/report.h"
#include "platform/sdl/files.h"
#include "platform/sdl/host.h"
#include "platform/sdl/window.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_WRONG_CALL } Status;

/* The message starts with the file's name and line, where a text editor looks for them. */
static Status fail_in_file(const Buffer *error) {
    fprintf(stderr, "%s\n", buffer_text(error));
    return STATUS_FAILED;
}

static Status fail(Status status, const Buffer *error) {
    fprintf(stderr, "halfplane: %s\n%s", buffer_text(error),
            status == STATUS_WRONG_CALL ? "See halfplane --help.\n" : "");
    return status;
}

/* ---- The window, and --export ---- */

static bool show(Window *window, Editor *editor, Buffer *error) {
    const WindowState state = editor_window(editor);
    if (state.is_closed || !state.needs_frame)
        return true;
    window_set_title(window, state.title);
    window_set_full_screen(window, state.is_full_screen);
    return window_show(window, &editor_frame(editor)->canvas, error);
}

/* The event loop. It sleeps until an event comes or the editor's deadline passes, hands the editor
 * every event that is waiting, and then draws one frame. */
static Status run_window(Editor *editor, Rasteriser *rasteriser, const Start *start,
                         Buffer *error) {
    Window *window = window_open(rasteriser, start->width, start->height, error);
    if (!window)
        return fail(STATUS_FAILED, error);
    for (uint64_t deadline = NEVER; !editor_window(editor).is_closed;) {
        Event event;
        window_next_event(window, deadline, &event);
        do
            deadline = editor_handle(editor, &event);
        while (window_next_event(window, 0, &event));
        if (!show(window, editor, error))
            editor_handle(editor, &(Event){.kind = EVENT_TERMINATE, .time = event.time});
    }
    window_close(window);
    if (editor_window(editor).failure)
        buffer_add(error, editor_window(editor).failure);
    return error->length ? fail(STATUS_FAILED, error) : STATUS_DONE;
}

static Status start_editor(Editor *editor, Rasteriser *rasteriser, const Options *options,
                           Buffer *error) {
    if (!editor_start(editor, &options->start, error))
        return fail(STATUS_WRONG_CALL, error);
    if (options->task == TASK_WINDOW)
        return run_window(editor, rasteriser, &options->start, error);
    return editor_export(editor, options->export_path, error) ? STATUS_DONE : fail_in_file(error);
}

static Status run_editor(const Options *options) {
    Buffer error = {0};
    Desktop *desktop = desktop_new(options->task == TASK_WINDOW, &error);
    if (desktop)
        desktop->host.reads_doubles = options->doubles;
    const char *path = options->operands[0];
    Editor *editor = desktop ? editor_new(&desktop->host, path, &error) : NULL;
    const Status status = editor    ? start_editor(editor, desktop->rasteriser, options, &error)
                          : desktop ? fail_in_file(&error)
                                    : fail(STATUS_FAILED, &error);
    if (editor)
        editor_free(editor);
    if (desktop)
        desktop_free(desktop);
    buffer_free(&error);
    return status;
}

/* ---- --report ---- */

static Status print_report(const Options *options, size_t index, const Scene *scene) {
    const char *path = options->operands[index];
    Arena arena = {0};
    Buffer error = {0};
    PixelFacts pixels;
    utf8_add_path(&error, path);
    buffer_add(&error, ": ");
    const bool is_refused = options->pixels && !pixel_facts(&arena, scene, &pixels, &error);
    const Status status = is_refused ? fail_in_file(&error) : STATUS_DONE;
    if (!is_refused) {
        fputs(index && !options->json ? "\n" : "", stdout);
        (options->json ? report_print_json
                       : report_print_text)(scene, path, options->pixels ? &pixels : NULL, stdout);
    }
    buffer_free(&error);
    arena_free(&arena);
    return status;
}

static Status report_file(const Options *options, size_t index) {
    const char *path = options->operands[index];
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0}, error = {0};
    Scene scene;
    const bool is_read = file_read(NULL, path, (size_t)SCENE_BYTE_LIMIT + 1, &text, &error) &&
                         scene_parse_as(&vocabulary, path, buffer_text(&text), text.length,
                                        options->doubles, &scene, &error);
    buffer_free(&text);
    const Status status = is_read ? print_report(options, index, &scene) : fail_in_file(&error);
    buffer_free(&error);
    if (is_read)
        scene_free(&scene);
    return status;
}

/* A bad file does not keep the others from being reported. */
static Status report(const Options *options) {
    Status status = STATUS_DONE;
    if (options->picture_flags.length)
        fprintf(stderr,
                "halfplane: warning: --report answers for the whole of each file, and ignores%s\n",
                options->picture_flags.bytes);
    for (size_t i = 0; i < options->operand_count; i++)
        if (report_file(options, i) != STATUS_DONE)
            status = STATUS_FAILED;
    return status;
}

/* ---- --check ---- */

static void explain_cannot_run(const char *program, int cause, Buffer *text) {
    buffer_add(text, "cannot run \"");
    utf8_add_path(text, program);
    buffer_format(text, "\": %s", strerror(cause));
    if (cause == ENOENT && strchr(program, ' '))
        buffer_add(text, "\nNo shell reads the command, so give its words without quotes.");
    else if (cause != ENOENT || file_identity(NULL, program))
        buffer_add(text, "\nGive a script with its interpreter, as in -- python3 mine.py, and a "
                         "compiled\nprogram with its folder, as in -- ./mine");
}

/* Quotes the path if it must, so that it can be pasted into a shell. */
static void add_for_shell(const char *word, Buffer *text) {
    bool is_plain = true;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("./_-", *at);
    const char *quote = is_plain ? "" : "'";
    buffer_format(text, "%s%s", quote, *word == '-' ? "./" : "");
    for (; *word; word++)
        buffer_append(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_format(text, "%s\n", quote);
}

static bool may_replace(const char *path, Buffer *error) {
    Buffer old = {0};
    if (file_identity(NULL, path) && file_read(NULL, path, SCENE_BYTE_LIMIT, &old, error) &&
        old.length && !is_written_failure(&old)) {
        utf8_add_path(error, path);
        buffer_add(error, ": not replaced, since it is not a failure as --check wrote it.\n"
                          "Give --failure another name, or remove that file.");
    }
    buffer_free(&old);
    return !error->length;
}

static void offer_picture(const Verdict *verdict, const Options *options, Buffer *text,
                          Buffer *error) {
    const char *path = options->failure_path;
    if (verdict->failed == NO_FAMILY || !result_has_case(&verdict->results[verdict->failed])) {
        buffer_add(text, path ? "There is no failing case, so no scene was written.\n" : "");
    } else if (path) {
        Buffer scene = {0};
        verdict_write_scene(verdict, &scene);
        if (may_replace(path, error) && file_write(NULL, path, &scene, error)) {
            buffer_add(text, "\nTo see it: halfplane ");
            add_for_shell(path, text);
        }
        buffer_free(&scene);
    } else if (!options->json) {
        buffer_add(text,
                   "\nTo see this case as a picture, add --failure FILE.scene before the --.\n");
    }
}

static Status run_check(const Options *options) {
    Check check = options->check;
    check_draw_cases(&check, options->seed.value);
    Verdict verdict = check_program(&(Runner){options->operands, process_run}, check);
    const Outcome *first = &verdict.results[0].reply.outcome;
    Buffer text = {0}, json = {0}, error = {0};
    if (first->ending == ENDED_UNSTARTED) {
        explain_cannot_run(options->operands[0], first->code, options->json ? &text : &error);
    } else {
        verdict_write(&verdict, &text);
        offer_picture(&verdict, options, &text, &error);
    }
    if (options->json)
        verdict_write_json(&verdict, buffer_text(&text), &json);
    fputs(buffer_text(options->json ? &json : &text), stdout);
    fflush(stdout);
    if (error.length)
        fail(STATUS_FAILED, &error);
    buffer_free(&text);
    buffer_free(&json);
    buffer_free(&error);
    verdict_free(&verdict);
    check_free_cases(&check);
    return verdict.failed == NO_FAMILY ? STATUS_DONE : STATUS_FAILED;
}

/* ---- --homework ---- */

static Status write_homework(const Options *options) {
    Buffer error = {0};
    Desktop *desktop = desktop_new(false, &error);
    const bool is_done = desktop && homework_write(&options->homework, options->seed.value,
                                                   desktop->host.measurer, &error);
    const Status status = is_done ? STATUS_DONE : fail_in_file(&error);
    if (desktop)
        desktop_free(desktop);
    buffer_free(&error);
    return status;
}

/* ---- Tasks that only print ---- */

static void print_starter(const Options *options) {
    Buffer name = {0};
    buffer_format(&name, "starters/%s", options->subject);
    const Asset *starter = asset_find(name.bytes, 0);
    fwrite(starter->bytes, 1, starter->size, stdout);
    buffer_free(&name);
}

static void list_lessons(void) {
    Course course = course_built_in();
    for (int i = 0; i < course.count; i++)
        printf("%d. %s\n", i + 1, course.lessons[i].title);
    course_free(&course);
}

static Status print_progress(const Options *options) {
    Buffer csv = {0}, error = {0};
    Desktop *desktop = desktop_new(true, &error);
    const bool is_whole =
        desktop && editor_record(&desktop->host, options->operands[0], &csv, &error);
    fputs(buffer_text(&csv), stdout);
    const Status status = is_whole ? STATUS_DONE : fail_in_file(&error);
    if (desktop)
        desktop_free(desktop);
    buffer_free(&csv);
    buffer_free(&error);
    return status;
}

static void print_exercise(const Options *options) {
    Scene scene = exercise_scene(options->exercise, options->seed.value);
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    scene_write(&vocabulary, &scene, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    scene_free(&scene);
}

/* ---- Choosing the task ---- */

static Status do_task(const Options *options) {
    switch (options->task) {
    case TASK_WINDOW:
    case TASK_EXPORT: return run_editor(options);
    case TASK_REPORT: return report(options);
    case TASK_EXERCISE: print_exercise(options); break;
    case TASK_HOMEWORK: return write_homework(options);
    case TASK_STARTER: print_starter(options); break;
    case TASK_CHECK: return run_check(options);
    case TASK_PROGRESS: return print_progress(options);
    case TASK_LIST_LESSONS: list_lessons(); break;
    case TASK_HELP: options_print_usage(); break;
    case TASK_VERSION: puts("halfplane " HALFPLANE_VERSION); break;
    }
    return STATUS_DONE;
}

int main(int count, char **words) {
    /* A file that grows past its limit is a failed save, and must not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Buffer error = {0};
    Status status = options_parse(count, words, &options, &error) ? do_task(&options)
                                                                  : fail(STATUS_WRONG_CALL, &error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("halfplane: standard output");
        status = STATUS_FAILED;
    }
    options_free(&options);
    buffer_free(&error);
    return (int)status;
}
