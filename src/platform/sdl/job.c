#include "platform/sdl/job.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

struct Job {
    void (*work)(void *data);
    void *data;
    SDL_Thread *thread;
    SDL_atomic_t is_done;
};

static int run(void *context) {
    Job *job = context;
    job->work(job->data);
    SDL_AtomicSet(&job->is_done, 1);
    return 0;
}

Job *job_start(void (*work)(void *data), void *data) {
    Job *job = memory_new(1, sizeof *job);
    *job = (Job){.work = work, .data = data};
    job->thread = SDL_CreateThread(run, "job", job);
    if (job->thread)
        return job;
    free(job);
    return NULL;
}

bool job_end(Job *job, bool waits) {
    if (!waits && !SDL_AtomicGet(&job->is_done))
        return false;
    SDL_WaitThread(job->thread, NULL);
    free(job);
    return true;
}
