#include "app/checking.h"
#include "app/session.h"
#include "base/version.h"
#include "course/course.h"
#include "course/exercise.h"
#include "editor/files.h"
#include "exhibits/table.h"
#include "platform/sdl/files.h"
#include "explain/report.h"
#include "scene/format/write.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

/* A bad file does not keep the others from being reported. */
static Status report(const Options *options) {
    Status status = STATUS_DONE;
    if (options->picture_flags.length)
        fprintf(stderr,
                "halfplane: warning: --report answers for the whole of each file, and ignores%s\n",
                options->picture_flags.bytes);
    for (size_t i = 0; i < options->operand_count; i++) {
        Buffer out = {0}, error = {0};
        Scene scene;
        if (scene_load(&(Host){.read_file = file_read}, options->operands[i], &scene, NULL,
                       &error)) {
            buffer_add(&out, i && !options->json ? "\n" : "");
            (options->json ? report_write_json : report_write_text)(&scene, options->operands[i],
                                                                    &out);
            fputs(buffer_text(&out), stdout);
            if (*scene_remarks(&scene))
                fprintf(stderr, "halfplane: warning: %s: %s\n", options->operands[i],
                        scene_remarks(&scene));
            scene_free(&scene);
        } else {
            status = fail_in_file(&error);
        }
        buffer_free(&out);
        buffer_free(&error);
    }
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
