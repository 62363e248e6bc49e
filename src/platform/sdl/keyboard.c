#include "platform/sdl/keyboard.h"

#include "base/memory.h"
#include "ui/input.h"

unsigned keyboard_modifiers(unsigned sdl_modifiers) {
    return (sdl_modifiers & KMOD_SHIFT ? SHIFT : 0u) |
           (sdl_modifiers & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0u) |
           (sdl_modifiers & KMOD_ALT ? ALT : 0u);
}

int keyboard_key(SDL_Keysym symbol) {
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},
        {SDLK_UP, KEY_UP},          {SDLK_DOWN, KEY_DOWN},
        {SDLK_RETURN, KEY_ENTER},   {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_ESCAPE, KEY_ESCAPE},  {SDLK_TAB, KEY_TAB},
        {SDLK_DELETE, KEY_DELETE},  {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_F1, KEY_F1},          {SDLK_F10, KEY_F10},
        {SDLK_F11, KEY_F11},        {SDLK_SPACE, ' '},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == symbol.sym)
            return named[i].key;
    if (symbol.sym >= 'a' && symbol.sym <= 'z')
        return symbol.sym;
    /* On a Russian or Greek keyboard, go by the key's place. */
    if (symbol.sym > 127 && symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(symbol.scancode - SDL_SCANCODE_A);
    /* Digits and punctuation differ by layout and so come as text, unless Ctrl is held. */
    if (!(keyboard_modifiers(symbol.mod) & CTRL))
        return 0;
    return symbol.sym == SDLK_KP_PLUS    ? '+'
           : symbol.sym == SDLK_KP_MINUS ? '-'
           : symbol.sym < 127            ? symbol.sym
                                         : 0;
}
