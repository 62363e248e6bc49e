#include "platform/sdl/pointer.h"

/* A window that opens under a resting pointer is told that it entered and moved, which would take P
 * from the place that its file gives. The rest is in points, since the density may change too. */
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
