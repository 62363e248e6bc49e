/* Translates SDL's keys and mouse events into those of ui/input.h. */
#ifndef PLATFORM_SDL_INPUT_H
#define PLATFORM_SDL_INPUT_H

#include "ui/input.h"

#include <SDL_events.h>

unsigned keyboard_modifiers(unsigned sdl_modifiers);
/* 0 for a key that means nothing here, or that arrives as text. */
int keyboard_key(SDL_Keysym symbol);
/* The digit or sign that a key stands for by its place, when the `text` that it typed is of no use
 * as a command: é on AZERTY is 2, and х on a Russian keyboard is [. Otherwise 0. */
int keyboard_key_behind(SDL_Keysym symbol, const char *text);

/* What is known of the mouse. Start from {0}. */
typedef struct {
    Point at;   /* in pixels */
    Point rest; /* where it was when it entered the window */
    bool knows_rest, has_moved;
    /* Masks of buttons. */
    unsigned held;   /* the editor has had the press, and not the release */
    unsigned let_go; /* the editor has had a release that SDL has not seen */
    unsigned stuck;  /* of those, the ones that are really up: SDL will drop their next press */
} Pointer;

/* Leaves `event` alone if `from` means nothing for the pointer. `density` is pixels per point. */
void pointer_describe(Pointer *pointer, const SDL_Event *from, double density, Event *event);
/* Describes the release of one held button. False if there is none. */
bool pointer_let_go(Pointer *pointer, Event *event);
/* Describes a press that SDL left out before `from`. False if there is none. */
bool pointer_find_press(Pointer *pointer, const SDL_Event *from, Event *event);

#endif
