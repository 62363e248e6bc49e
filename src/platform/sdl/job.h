/* Work on a thread of its own, which lives only as long as the work. */
#ifndef PLATFORM_SDL_JOB_H
#define PLATFORM_SDL_JOB_H

#include <stdbool.h>

typedef struct Job Job;

/* NULL if the system has no thread to give. */
Job *job_start(void (*work)(void *data), void *data);
/* Whether the work is done. If so, the job is freed. */
bool job_end(Job *job, bool waits);

#endif
