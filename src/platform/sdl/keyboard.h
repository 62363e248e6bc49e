/* SDL's keys as ours. */
#ifndef PLATFORM_SDL_KEYBOARD_H
#define PLATFORM_SDL_KEYBOARD_H

#include <SDL_keyboard.h>

unsigned keyboard_modifiers(unsigned sdl_modifiers);
/* 0 for a key that means nothing here, or that arrives as text. */
int keyboard_key(SDL_Keysym symbol);

#endif
