/* SDL's keys as ours, on any layout. */
#ifndef PLATFORM_SDL_KEYBOARD_H
#define PLATFORM_SDL_KEYBOARD_H

#include <SDL_keyboard.h>

unsigned keyboard_modifiers(unsigned sdl_modifiers);
/* 0 for a key that means nothing here, or that arrives as text. */
int keyboard_key(SDL_Keysym symbol);
/* The digit or sign that a key stands for by its place, when the `text` that it typed is of no use
 * as a command: é on AZERTY is 2, and х on a Russian keyboard is [. Otherwise 0. */
int keyboard_key_behind(SDL_Keysym symbol, const char *text);

#endif
