/* SIGTERM, SIGINT and SIGHUP as SDL events. SDL's own handler sets a flag, which SDL can go to
 * sleep without seeing. Here the signals are blocked, so they stay pending until a thread takes
 * them. */
#ifndef PLATFORM_SDL_SIGNALS_H
#define PLATFORM_SDL_SIGNALS_H

#include <SDL.h>
#include <signal.h>
#include <stdbool.h>

enum { SIGNAL_EVENT = SDL_USEREVENT };

typedef struct {
    sigset_t blocked;
    SDL_Thread *thread;
    SDL_atomic_t is_stopping;
} Signals;

/* Before SDL_Init, whose threads must inherit the block. It lasts until the process ends, so that a
 * second signal cannot cut short what the first began. */
void signals_block(Signals *signals);
/* Both between SDL_Init and SDL_Quit. */
bool signals_listen(Signals *signals);
void signals_stop(Signals *signals);

#endif
