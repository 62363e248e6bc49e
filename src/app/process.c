/* Runs a program with pipes for its input, output and errors, and makes sure that it ends.
 *
 * A student's program may hang, flood its output, eat memory or start children. So it runs in a
 * process group of its own, which is killed afterwards. In case this process dies first, a small
 * watchdog process waits on a pipe from it, the lifeline, and kills the group when that pipe
 * closes. */
#include "app/process.h"

#include "platform/sdl/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };
enum {
    STREAMS = 3,
    CHUNK = 1 << 16,
};
enum { TICK = 2, WEIGHING_INTERVAL = 100 }; /* milliseconds */

typedef struct {
    int lifeline[2];
    int pipes[STREAMS][2]; /* by the program's descriptor; -1 when closed */
    pid_t watchdog, program;
} Process;

static int milliseconds_since(struct timespec start) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int)((now.tv_sec - start.tv_sec) * 1000 + (now.tv_nsec - start.tv_nsec) / 1000000);
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* Also kills the program's own group, since a wrapper such as `timeout` starts one. */
static void kill_groups(pid_t watchdog, pid_t program) {
    if (program > 0) {
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
    }
    if (watchdog > 0)
        kill(-watchdog, SIGKILL);
}

/* The watchdog leads the program's group. The system closes the lifeline however this process ends:
 * by Ctrl+C, or even by SIGKILL. */
static bool start_watchdog(Process *process) {
    if (!open_pipe(process->lifeline))
        return false;
    process->watchdog = fork();
    if (process->watchdog == 0) {
        pid_t program = 0;
        close(process->lifeline[WRITE_END]);
        while (read(process->lifeline[READ_END], &program, sizeof program) > 0)
            continue;
        kill_groups(getpid(), program);
        _exit(0);
    }
    return process->watchdog > 0 && setpgid(process->watchdog, process->watchdog) == 0;
}

/* Returns an errno, or 0. */
static int start_program(Process *process, char *const *command) {
    for (int stream = 0; stream < STREAMS; stream++)
        if (!open_pipe(process->pipes[stream]))
            return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < STREAMS; stream++) {
        const int theirs = stream == STDIN_FILENO ? READ_END : WRITE_END;
        posix_spawn_file_actions_adddup2(&actions, process->pipes[stream][theirs], stream);
        fcntl(process->pipes[stream][1 - theirs], F_SETFL, O_NONBLOCK);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, process->watchdog);
    pid_t program;
    const int error = posix_spawnp(&program, command[0], &actions, &attributes, command, environ);
    process->program = error ? 0 : program;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    /* The input's read end stays open here, so that writing never raises SIGPIPE. */
    close_end(&process->pipes[STDOUT_FILENO][WRITE_END]);
    close_end(&process->pipes[STDERR_FILENO][WRITE_END]);
    if (!error && write(process->lifeline[WRITE_END], &program, sizeof program) < 0)
        return errno;
    return error;
}

static void feed(int *end, const Buffer *input, size_t *sent) {
    if (*end < 0)
        return;
    const ssize_t count = write(*end, buffer_text(input) + *sent, input->length - *sent);
    *sent += count > 0 ? (size_t)count : 0;
    if (*sent == input->length)
        close_end(end);
}

/* Reads what is waiting in a pipe. Returns whether there was anything. */
static bool collect(int *end, Buffer *bytes) {
    char chunk[CHUNK];
    const ssize_t count = *end < 0 ? 0 : read(*end, chunk, sizeof chunk);
    if (count > 0)
        buffer_append(bytes, chunk, (size_t)count);
    else if (count == 0)
        close_end(end);
    return count > 0;
}

/* Only the end of the error output is ever shown. */
static void keep_end(Buffer *bytes) {
    if (bytes->length <= CHUNK)
        return;
    memmove(bytes->bytes, bytes->bytes + bytes->length - CHUNK, CHUNK + 1);
    bytes->length = CHUNK;
}

/* The bytes of memory that the program and its children really use. setrlimit would count what is
 * only reserved, which for Java, Node or a sanitizer is gigabytes before they start. */
static long long memory_in_use(const Process *process) {
    enum { GROUP_FIELD = 5, PAGES_FIELD = 24 }; /* as `man 5 proc` numbers them */
    long long pages = 0;
    glob_t paths = {0};
    glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Buffer line = {0}, error = {0};
        file_read(NULL, paths.gl_pathv[i], CHUNK, &line, &error);
        long long fields[PAGES_FIELD + 1] = {0};
        const char *at = strrchr(buffer_text(&line), ')'); /* the end of field 2, a name */
        for (int field = 3; at && field <= PAGES_FIELD && (at = strchr(at, ' ')); field++)
            fields[field] = strtoll(++at, NULL, 10);
        if (fields[GROUP_FIELD] == process->watchdog || fields[GROUP_FIELD] == process->program)
            pages += fields[PAGES_FIELD];
        buffer_free(&line);
        buffer_free(&error);
    }
    globfree(&paths);
    return pages * sysconf(_SC_PAGESIZE);
}

/* Writes the input and reads the output together, or each side could wait for the other for ever.
 * It stops when the program exits, since a child of the program may still hold the pipes open. */
static void converse(Process *process, const Buffer *input, int patience, Outcome *outcome) {
    int *in = &process->pipes[STDIN_FILENO][WRITE_END];
    int *out = &process->pipes[STDOUT_FILENO][READ_END];
    int *errors = &process->pipes[STDERR_FILENO][READ_END];
    struct timespec start;
    clock_gettime(CLOCK_MONOTONIC, &start);
    size_t sent = 0;
    siginfo_t end = {0};
    for (bool has_more = true; !end.si_pid || has_more;) {
        poll((struct pollfd[]){{*in, POLLOUT, 0}, {*out, POLLIN, 0}, {*errors, POLLIN, 0}}, STREAMS,
             TICK);
        /* WNOWAIT leaves it a zombie, so that no other process gets its id before we kill it. */
        waitid(P_PID, (id_t)process->program, &end, WEXITED | WNOHANG | WNOWAIT);
        feed(in, input, &sent);
        has_more = collect(out, &outcome->output);
        collect(errors, &outcome->errors);
        keep_end(&outcome->errors);
        const int intervals = outcome->milliseconds / WEIGHING_INTERVAL;
        outcome->milliseconds = milliseconds_since(start);
        if (outcome->milliseconds / WEIGHING_INTERVAL > intervals &&
            memory_in_use(process) > MEMORY_LIMIT) {
            outcome->ending = ENDED_SWOLLEN;
            return;
        }
        if (outcome->output.length > OUTPUT_LIMIT || outcome->milliseconds > patience) {
            outcome->ending = outcome->output.length > OUTPUT_LIMIT ? ENDED_FLOODING : ENDED_LATE;
            outcome->code = patience;
            return;
        }
    }
    outcome->code = end.si_status;
    outcome->ending = end.si_code != CLD_EXITED ? ENDED_BY_SIGNAL
                      : outcome->code           ? ENDED_WITH_STATUS
                                                : ENDED_WELL;
}

static void finish(Process *process) {
    kill_groups(process->watchdog, process->program);
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&process->lifeline[end]);
        for (int stream = 0; stream < STREAMS; stream++)
            close_end(&process->pipes[stream][end]);
    }
    if (process->program > 0)
        waitpid(process->program, NULL, 0);
    if (process->watchdog > 0)
        waitpid(process->watchdog, NULL, 0);
}

Outcome process_run(const void *command, const Buffer *input, int patience) {
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, there would be no exit status to wait for */
    Process process = {.lifeline = {-1, -1}, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
    Outcome outcome = {.ending = ENDED_UNSTARTED};
    outcome.code = start_watchdog(&process) ? start_program(&process, command) : errno;
    if (!outcome.code)
        converse(&process, input, patience, &outcome);
    finish(&process);
    return outcome;
}
