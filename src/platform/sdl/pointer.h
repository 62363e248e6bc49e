/* SDL's mouse events as ours, less the moves that nobody made, and with every press released. */
#ifndef PLATFORM_SDL_POINTER_H
#define PLATFORM_SDL_POINTER_H

#include "ui/input.h"

#include <SDL_events.h>

/* Start from {0}. */
typedef struct {
    Point at; /* in pixels */
    Point rest;
    bool knows_rest, has_moved;
    /* Masks of buttons. */
    unsigned held;   /* the press has been told, and not the release */
    unsigned let_go; /* the release has been told, though SDL has not seen it */
    unsigned stuck;  /* and now SDL never will, so it takes the next press for a repeat */
} Pointer;

/* Leaves `event` alone if `from` means nothing for the pointer. `density` is pixels per point. */
void pointer_describe(Pointer *pointer, const SDL_Event *from, double density, Event *event);
/* Describes the release of one held button. False if there is none. */
bool pointer_let_go(Pointer *pointer, Event *event);
/* Describes a press that SDL left out before `from`. False if there is none. */
bool pointer_find_press(Pointer *pointer, const SDL_Event *from, Event *event);

#endif
