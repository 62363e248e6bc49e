#include "app/session.h"
#include "base/version.h"
#include "course/course.h"
#include "editor/files.h"
#include "platform/sdl/files.h"
#include "report/report.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* A bad file does not keep the others from being reported. */
static Status report(const Options *options) {
    Status status = STATUS_DONE;
    if (options->picture_flags.length)
        fprintf(stderr,
                "halfplane: warning: --report answers for the whole of each file, and ignores%s\n",
                options->picture_flags.bytes);
    for (size_t i = 0; i < options->scene_count; i++) {
        Buffer out = {0}, error = {0};
        Scene scene;
        if (scene_load(&(Host){.read_file = file_read}, options->scenes[i], &scene, NULL, &error)) {
            buffer_add(&out, i && !options->json ? "\n" : "");
            (options->json ? report_write_json : report_write_text)(&scene, options->scenes[i],
                                                                    &out);
            fputs(buffer_text(&out), stdout);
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
    Course course = course_list();
    for (int i = 0; i < course.count; i++)
        printf("%d. %s\n", i + 1, course.titles[i]);
    course_free(&course);
}

int main(int count, char **words) {
    /* A file that grows past its limit is a failed save, and must not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Buffer error = {0};
    Status status = STATUS_DONE;
    if (!options_parse(count, words, &options, &error))
        status = fail(STATUS_WRONG_CALL, &error);
    else if (options.task == TASK_HELP)
        options_print_usage();
    else if (options.task == TASK_LIST_LESSONS)
        list_lessons();
    else if (options.task == TASK_VERSION)
        puts("halfplane " HALFPLANE_VERSION);
    else
        status = options.task == TASK_REPORT ? report(&options) : session_run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("halfplane: standard output");
        status = STATUS_FAILED;
    }
    free(options.scenes);
    buffer_free(&options.picture_flags);
    buffer_free(&error);
    return (int)status;
}
