/* Translates SDL's input, so that the editor need not know how keyboards and desktops differ.
 *
 * Shortcuts must work on any layout. A key therefore counts as the character that it types if that
 * is of use, and otherwise as what a US keyboard has in its place.
 *
 * The editor also relies on a release for every press. A window that loses the focus during a drag
 * gets none, so one is made up. SDL then still believes that the button is down, and drops the next
 * press, so that is made up too. */
#include "platform/sdl/input.h"

#include "base/memory.h"

#include <SDL.h>
#include <string.h>

/* ---- The keyboard ---- */

unsigned keyboard_modifiers(unsigned sdl_modifiers) {
    return (sdl_modifiers & KMOD_SHIFT ? SHIFT : 0u) |
           (sdl_modifiers & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0u) |
           (sdl_modifiers & KMOD_ALT ? ALT : 0u);
}

static bool is_among(int character, const char *characters) {
    return character > 0 && character < 127 && strchr(characters, character);
}

/* Whether some key types the character without Shift. SDL_GetScancodeFromKey will not do, since
 * sdl2-compat's tries Shift too. */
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

/* The digit or sign of a Ctrl shortcut. SDL sends no text for it, so only the key can tell. */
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

/* ---- The pointer ---- */

/* A window that opens under a resting pointer is told that it entered and moved, which would take P
 * from the place that its file gives. So moves count only once it leaves that first place, `rest`.
 * That is in points, since the density may change too. */
static bool has_left_its_rest(Pointer *pointer, double density) {
    const Point at = {pointer->at.x / density, pointer->at.y / density};
    if (!pointer->knows_rest)
        pointer->rest = at;
    pointer->knows_rest = true;
    return point_distance(at, pointer->rest) > 1;
}

static unsigned mask_of(unsigned button) {
    return 1u << (button - 1) % 32;
}

static unsigned first_of(unsigned mask) {
    return mask & -mask;
}

static void describe_button(Pointer *pointer, unsigned mask, bool is_down, Event *event) {
    if (!is_down && !(pointer->held & mask))
        return;
    pointer->held = is_down ? pointer->held | mask : pointer->held & ~mask;
    event->kind = is_down ? EVENT_PRESS : EVENT_RELEASE;
    event->secondary = mask != SDL_BUTTON_LMASK;
}

void pointer_describe(Pointer *pointer, const SDL_Event *from, double density, Event *event) {
    switch (from->type) {
    case SDL_MOUSEMOTION:
        pointer->at = (Point){from->motion.x, from->motion.y};
        pointer->has_moved = pointer->has_moved || has_left_its_rest(pointer, density);
        if (pointer->has_moved)
            event->kind = EVENT_MOVE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pointer->at = (Point){from->button.x, from->button.y};
        pointer->has_moved = true;
        describe_button(pointer, mask_of(from->button.button), from->button.state == SDL_PRESSED,
                        event);
        event->twice = from->button.clicks == 2;
        break;
    case SDL_MOUSEWHEEL:
        event->kind = EVENT_WHEEL;
        event->amount = from->wheel.preciseY;
        event->sideways = from->wheel.preciseX;
        break;
    case SDL_WINDOWEVENT:
        if (from->window.event == SDL_WINDOWEVENT_ENTER)
            pointer->knows_rest = false;
        else if (from->window.event == SDL_WINDOWEVENT_LEAVE)
            event->kind = EVENT_LEAVE;
        break;
    default: break;
    }
    event->at = pointer->at;
}

bool pointer_let_go(Pointer *pointer, Event *event) {
    const unsigned button = first_of(pointer->held);
    pointer->let_go |= button;
    describe_button(pointer, button, false, event);
    return button != 0;
}

bool pointer_find_press(Pointer *pointer, const SDL_Event *from, Event *event) {
    unsigned down = 0;
    if (from->type == SDL_MOUSEBUTTONUP) {
        down = mask_of(from->button.button);
        pointer->let_go &= ~down;
    } else if (from->type == SDL_MOUSEMOTION && pointer->let_go) {
        down = SDL_GetGlobalMouseState(NULL, NULL);
        SDL_PumpEvents(); /* the release may only be on its way */
        if (!SDL_HasEvent(SDL_MOUSEBUTTONUP))
            pointer->stuck |= pointer->let_go & ~down;
    } else if (from->type == SDL_MOUSEBUTTONDOWN) {
        pointer->let_go &= ~mask_of(from->button.button);
        pointer->stuck &= pointer->let_go;
    }
    const unsigned button = first_of(pointer->stuck & down);
    pointer->let_go &= ~button;
    pointer->stuck &= ~button;
    if (button)
        describe_button(pointer, button, true, event);
    return button != 0;
}
