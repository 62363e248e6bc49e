#include "platform/sdl/keyboard.h"

#include "base/memory.h"
#include "ui/input.h"

#include <string.h>

unsigned keyboard_modifiers(unsigned sdl_modifiers) {
    return (sdl_modifiers & KMOD_SHIFT ? SHIFT : 0u) |
           (sdl_modifiers & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0u) |
           (sdl_modifiers & KMOD_ALT ? ALT : 0u);
}

static bool is_among(int character, const char *characters) {
    return character > 0 && character < 127 && strchr(characters, character);
}

/* On a key of its own. SDL_GetScancodeFromKey will not do: sdl2-compat's tries Shift too. */
static bool layout_has(SDL_Keycode character) {
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; place++)
        if (SDL_GetKeyFromScancode(place) == character)
            return true;
    return false;
}

/* These three give what a US keyboard has in that place, or 0. */
static int letter_at(SDL_Scancode place) {
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z ? 'a' + (int)(place - SDL_SCANCODE_A)
                                                              : 0;
}

static int digit_at(SDL_Scancode place) {
    return place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0 ? "1234567890"[place - SDL_SCANCODE_1]
                                                              : 0;
}

static int sign_at(SDL_Scancode place) {
    return place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH
               ? "-=[]\\\\;'`,./"[place - SDL_SCANCODE_MINUS]
               : 0;
}

/* With Ctrl there is no text to go by. */
static int shortcut_sign(SDL_Keysym symbol) {
    const int digit = digit_at(symbol.scancode);
    if (symbol.sym == SDLK_KP_PLUS || symbol.sym == SDLK_KP_MINUS)
        return symbol.sym == SDLK_KP_PLUS ? '+' : '-';
    /* Plus is above 1 on Swiss keyboards, 3 on Hungarian, 4 on Turkish and ; on Japanese. */
    if (symbol.mod & KMOD_SHIFT && is_among(symbol.sym, "134;") && !layout_has('+') &&
        !layout_has('='))
        return '+';
    /* Minus is below 6 on AZERTY and 8 on BÉPO, where SDL reports the digit. */
    if (!(symbol.mod & KMOD_SHIFT) && is_among(digit, "68") && !layout_has('-'))
        return '-';
    if (digit && !is_among(symbol.sym, "+-="))
        return digit;
    return symbol.sym < 127 ? symbol.sym : 0;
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
        {SDLK_F1, KEY_F1},          {SDLK_F5, KEY_F5},
        {SDLK_F10, KEY_F10},        {SDLK_F11, KEY_F11},
        {SDLK_SPACE, ' '},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == symbol.sym)
            return named[i].key;
    if (symbol.sym >= 'a' && symbol.sym <= 'z')
        return symbol.sym;
    /* A letter that the layout lacks, as Russian and Greek lack them all, goes by its place. */
    const int letter = letter_at(symbol.scancode);
    if (letter && !layout_has(letter))
        return letter;
    /* Digits and punctuation differ by layout and so come as text, unless Ctrl is held. */
    return keyboard_modifiers(symbol.mod) & CTRL ? shortcut_sign(symbol) : 0;
}

int keyboard_key_behind(SDL_Keysym symbol, const char *text) {
    if (keyboard_modifiers(symbol.mod) || symbol.mod & KMOD_MODE ||
        is_among(*text, "0123456789+-=[]"))
        return 0;
    if (digit_at(symbol.scancode))
        return digit_at(symbol.scancode);
    /* In UTF-8 the alphabets after Latin start with Greek, at this byte. */
    return (unsigned char)*text >= 0xce ? sign_at(symbol.scancode) : 0;
}
