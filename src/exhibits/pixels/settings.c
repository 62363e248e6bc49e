/* Keeps the pixels' side a power of two that suits the camera, and notes the rule. */
#include "exhibits/pixels/settings.h"

#include "exhibits/common/panel.h"

const Term PIXEL_SIDE_OPTION = {"pixel-side", {{.kind = ARGUMENT_POSITIVE, .name = "the side"}}};

/* In points on the screen. */
static const double FINEST = 1.2;
static const double FEWEST_ACROSS = 9, MOST_ACROSS = 1000;

static double points_across(const Camera *camera) {
    return fmax(camera->box.width, camera->box.height);
}

static double least_side(const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    /* Any smaller, and doubles could not place the centres on the screen. */
    const double farthest = fmax(fmax(-low.x, high.x), fmax(-low.y, high.y));
    const double exact = exp2(logb(farthest) - (DBL_MANT_DIG - 3));
    const double points = fmax(FINEST, points_across(camera) / MOST_ACROSS);
    return fmax(exact, camera_binary_step(camera, points));
}

static double greatest_side(const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    return camera_binary_step(camera, points_across(camera) / FEWEST_ACROSS) / 2;
}

static double within_limits(const Display *display, double side) {
    return fmax(least_side(display), fmin(side, greatest_side(display)));
}

double pixel_side(const Display *display) {
    const double *wanted = setup_find(&display->setup, &PIXEL_SIDE_OPTION);
    return within_limits(display, wanted ? exp2(logb(*wanted)) : 1);
}

bool pixels_can_shrink(const Display *display) {
    return pixel_side(display) > least_side(display);
}

bool pixels_can_grow(const Display *display) {
    return pixel_side(display) < greatest_side(display);
}

void pixels_resize(Change *change, int doublings) {
    const double side =
        within_limits(change->display, ldexp(pixel_side(change->display), doublings));
    setup_set(change->setup, &PIXEL_SIDE_OPTION, side == 1 ? 0 : side);
}

Rule pixel_rule(const Setup *setup) {
    return setup_find(setup, &RULE_OPTION) ? (Rule)setup_value(setup, &RULE_OPTION) : RULE_TOP_LEFT;
}

/* setup_set would take the first rule for no choice at all. */
void pixels_choose_rule(Change *change, int rule) {
    rule_choose(change->setup, rule);
}
