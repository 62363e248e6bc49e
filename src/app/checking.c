#include "app/checking.h"

#include "app/process.h"
#include "base/assets.h"
#include "base/text.h"
#include "checker/write.h"
#include "platform/sdl/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void explain_no_start(const char *program, int cause) {
    Buffer error = {0};
    buffer_add(&error, "cannot run \"");
    utf8_add_path(&error, program);
    buffer_format(&error, "\": %s", strerror(cause));
    if (cause == ENOENT && strchr(program, ' '))
        buffer_add(&error, "\nNo shell reads the command, so give its words without quotes.");
    else if (cause != ENOENT || file_identity(NULL, program))
        buffer_add(&error, "\nGive a script with its interpreter, as in -- python3 mine.py, and a "
                           "compiled\nprogram with its folder, as in -- ./mine");
    fail(STATUS_FAILED, &error);
    buffer_free(&error);
}

/* So that it can be pasted into a shell. */
static void print_word(const char *word) {
    bool is_plain = true;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("./_-", *at);
    const char *quote = is_plain ? "" : "'";
    printf("%s%s", quote, *word == '-' ? "./" : "");
    for (; *word; word++)
        if (*word == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*word);
    puts(quote);
}

static void offer_picture(const Verdict *verdict, const char *path) {
    if (!verdict_has_case(verdict)) {
        if (path)
            puts("There is no failing case, so no scene was written.");
        return;
    }
    if (!path) {
        puts("\nTo see this case as a picture, add --failure FILE.scene before the --.");
        return;
    }
    Buffer scene = {0}, error = {0};
    verdict_write_scene(verdict, &scene);
    fflush(stdout);
    if (file_write(NULL, path, &scene, &error)) {
        fputs("\nTo see it: halfplane ", stdout);
        print_word(path);
    } else {
        fail_in_file(&error);
    }
    buffer_free(&scene);
    buffer_free(&error);
}

Status checking_run(const Options *options) {
    const Runner runner = {options->operands, process_run};
    const Problem problem =
        strcmp(options->subject, "split") == 0 ? PROBLEM_SPLIT : PROBLEM_TRIANGLE;
    Verdict verdict = check_program(&runner, problem, options->seed.value, options->strict);
    const Status status = verdict.kind == VERDICT_PASSED ? STATUS_DONE : STATUS_FAILED;
    if (verdict.kind == VERDICT_BROKEN && verdict.reply.outcome.ending == ENDED_UNSTARTED) {
        explain_no_start(options->operands[0], verdict.reply.outcome.code);
    } else {
        Buffer text = {0};
        verdict_write(&verdict, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
        offer_picture(&verdict, options->failure_path);
    }
    verdict_free(&verdict);
    return status;
}

void checking_print_starter(const Options *options) {
    Buffer name = {0};
    buffer_format(&name, "starters/%s", options->subject);
    const Asset *starter = asset_find(name.bytes, 0);
    fwrite(starter->bytes, 1, starter->size, stdout);
    buffer_free(&name);
}
