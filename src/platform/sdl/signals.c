#include "platform/sdl/signals.h"

#include <unistd.h>

/* nohup and a shell's background jobs ask for a signal to be ignored. */
static void add_unless_ignored(sigset_t *set, int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaddset(set, number);
}

void signals_block(Signals *signals) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    sigemptyset(&signals->blocked);
    sigaddset(&signals->blocked, SIGTERM);
    add_unless_ignored(&signals->blocked, SIGINT);
    add_unless_ignored(&signals->blocked, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals->blocked, NULL);
    signal(SIGTERM, SIG_DFL); /* never ignored: signals_stop needs it */
}

static int forward(void *context) {
    Signals *signals = context;
    int number;
    while (!SDL_AtomicGet(&signals->is_stopping) && sigwait(&signals->blocked, &number) == 0)
        while (!SDL_AtomicGet(&signals->is_stopping) &&
               SDL_PushEvent(&(SDL_Event){.type = SIGNAL_EVENT}) < 0)
            SDL_Delay(10); /* the queue is full */
    return 0;
}

bool signals_listen(Signals *signals) {
    signals->thread = SDL_CreateThread(forward, "signals", signals);
    return signals->thread != NULL;
}

void signals_stop(Signals *signals) {
    if (!signals->thread)
        return;
    SDL_AtomicSet(&signals->is_stopping, 1);
    kill(getpid(), SIGTERM);
    SDL_WaitThread(signals->thread, NULL);
}
