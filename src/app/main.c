/* Reads the command line, and does the task that it asks for. */
#include "app/checking.h"
#include "app/session.h"
#include "base/version.h"
#include "course/course.h"
#include "course/exercise.h"
#include "exhibits/table.h"
#include "explain/report.h"
#include "platform/sdl/files.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static Status report_file(const Options *options, size_t index) {
    const char *path = options->operands[index];
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0}, error = {0};
    Scene scene;
    const bool is_read = file_read(NULL, path, (size_t)SCENE_BYTE_LIMIT + 1, &text, &error) &&
                         scene_parse_as(&vocabulary, path, buffer_text(&text), text.length,
                                        options->doubles, &scene, &error);
    buffer_free(&text);
    const Status status = is_read ? STATUS_DONE : fail_in_file(&error);
    buffer_free(&error);
    if (is_read) {
        fputs(index && !options->json ? "\n" : "", stdout);
        (options->json ? report_print_json : report_print_text)(&scene, path, stdout);
        scene_free(&scene);
    }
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

static void list_lessons(void) {
    Course course = course_built_in();
    for (int i = 0; i < course.count; i++)
        printf("%d. %s\n", i + 1, course.lessons[i].title);
    course_free(&course);
}

static void print_exercise(const Options *options) {
    const bool is_split = strcmp(options->subject, "split") == 0;
    Scene scene =
        exercise_scene(is_split ? EXERCISE_SPLIT : EXERCISE_TRIANGLE, options->seed.value);
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    scene_write(&vocabulary, &scene, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    scene_free(&scene);
}

static Status do_task(const Options *options) {
    switch (options->task) {
    case TASK_WINDOW:
    case TASK_EXPORT: return session_run(options);
    case TASK_REPORT: return report(options);
    case TASK_EXERCISE: print_exercise(options); break;
    case TASK_STARTER: checking_print_starter(options); break;
    case TASK_CHECK: return checking_run(options);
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
