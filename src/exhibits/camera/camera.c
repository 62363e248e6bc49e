/* Takes the shape in focus down the pipeline, as far as the tab and the step ask, and holds the
 * Camera view's commands. The clip is the Clip exhibit's own, with the frustum's six planes. */
#include "exhibits/camera/camera.h"

#include "base/assets.h"
#include "exhibits/common/lessons.h"
#include "explain/pixels.h"

const Term SKIP_OPTION = {.word = "skip-clipping"};
const Term PIXEL_OPTION = {"pixel",
                           {{ARGUMENT_WHOLE, "the pixel's x", .high = MOST_SCREEN_PIXELS - 1},
                            {ARGUMENT_WHOLE, "the pixel's y", .high = MOST_SCREEN_PIXELS - 1}}};

/* ---- The pixel and its value ---- */

Number sight_texture(Arena *arena, const Sight *sight, Corner corner, int axis) {
    const Shape *shape = sight->shape;
    const size_t index = shape_find_value(shape, axis ? "v" : "u");
    if (index < shape->value_count)
        return corner.values->of[index];
    const Vector *v = shape->points,
                 spread[] = {v[0], v[shape->count / 3], v[2 * shape->count / 3]};
    return triangle_facts(arena, spread, corner.at, true).weights[axis];
}

/* Of u, or else of the shape's first value, or else of the first weight. */
static void blend_value(Arena *arena, Sight *sight) {
    const Shape *shape = sight->shape;
    const size_t u = shape_find_value(shape, "u"), index = u < shape->value_count ? u : 0;
    Number values[3];
    for (int i = 0; i < 3; i++) {
        const Corner corner = sight->sample.corners[i];
        values[i] =
            shape->values ? corner.values->of[index] : sight_texture(arena, sight, corner, 0);
    }
    sight->value_name = phrase_of("%s", shape->values ? shape->value_names[index].text : "u");
    sight->blend = sample_blend(arena, &sight->sample, values,
                                sight->tab == CAMERA_VALUES ? &sight->trace : NULL);
}

static bool try_pixel(Sight *sight, double x, double y) {
    sight->x = (int)floor(clamp(x, -1, MOST_SCREEN_PIXELS));
    sight->y = (int)floor(clamp(y, -1, MOST_SCREEN_PIXELS));
    return screen_hits(&sight->screen, sight->x, sight->y) > 0;
}

static bool try_pointer(Sight *sight, const Display *display, bool is_left) {
    const Camera camera = camera_of_screen(display, is_left);
    const hp_vec2 at = camera_unproject(&camera, display->pointer, 0);
    return !display->dragging && !question_is_open(display) && try_pixel(sight, at.x, at.y);
}

/* The covered pixel that is nearest to the mean of the corners. */
static bool try_middle(Sight *sight) {
    const ScreenFacts *screen = &sight->screen;
    Point mean = {0, 0}, best = NOWHERE;
    for (size_t i = 0; i < screen->outline.count; i++)
        mean = point_between(mean, vector_nearest_xy(screen->places[i]), 1 / (double)(i + 1));
    if (try_pixel(sight, mean.x, mean.y))
        return true;
    for (int y = 0; y <= screen->top; y++)
        for (int x = screen->left; x < screen->left + (int)screen->grid.columns; x++) {
            const Point centre = {x + 0.5, y + 0.5};
            if (screen_hits(screen, x, y) > 0 &&
                point_distance(centre, mean) < point_distance(best, mean))
                best = centre;
        }
    return try_pixel(sight, best.x, best.y);
}

/* `display` is NULL for a lesson's question, which no pointer may change. */
static void choose_pixel(Arena *arena, Sight *sight, const Setup *setup, const Display *display) {
    const double *kept = setup_find(setup, &PIXEL_OPTION);
    const bool is_values = sight->tab == CAMERA_VALUES;
    sight->is_pointed_at = display && (try_pointer(sight, display, false) ||
                                       (is_values && try_pointer(sight, display, true)));
    sight->has_pixel = sight->is_pointed_at || (kept && try_pixel(sight, kept[0], kept[1])) ||
                       (is_values && try_middle(sight));
    if (!sight->has_pixel)
        return;
    sight->is_kept = kept && kept[0] == sight->x && kept[1] == sight->y;
    sight->sample = screen_sample(arena, &sight->screen, sight->x, sight->y);
    blend_value(arena, sight);
}

/* ---- Running the algorithms ---- */

Sight sight_of_page(Arena *arena, const Scene *scene) {
    Sight sight = {.tab = CAMERA_VALUES, .shape = scene_subject(scene, KEYWORD_TRIANGLE)};
    sight.clip.facts = clip_facts(arena, sight.shape, scene, FRUSTUM_SIDES, false);
    sight.screen = screen_facts(arena, scene, &scene->setup, sight.clip.facts.clipped, NULL);
    screen_fill(arena, &sight.screen, pixel_rule(&scene->setup), sight.screen.fan_count);
    choose_pixel(arena, &sight, &scene->setup, NULL);
    return sight;
}

/* Part of the way through the clip, the screen shows what would come of stopping there. */
static Outline outline_to_project(Arena *arena, const Sight *sight, Steps steps) {
    if (sight->tab == CAMERA_CLIP && steps.is_stepping && !steps.is_complete)
        return sight->clip.in;
    return sight->skips_clip ? shape_outline(arena, sight->shape) : sight->clip.facts.clipped;
}

static void note_progress(Sight *sight, Steps steps) {
    const Step step = sight->trace.step;
    sight->corners_due = sight->screen.outline.count;
    sight->triangles_due = sight->screen.fan_count;
    if (sight->tab != CAMERA_PROJECT || !steps.is_stepping)
        return;
    sight->triangles_due = step.kind == PROJECT_TRIANGLE ? (size_t)step.value : 0;
    if (step.kind != PROJECT_TRIANGLE)
        sight->corners_due = (size_t)step.value + (step.kind == PROJECT_UP);
}

static Steps compute(void *state, const Display *display, Arena *arena) {
    Sight *sight = state;
    const Shape *shape = focused_shape(display);
    const Setup *setup = &display->setup;
    *sight = (Sight){.tab = camera_tab(display), .trace.wanted = step_wanted(display)};
    if (!shape || !shape_is_convex(shape) || !scene_has_frustum(&display->scene))
        return (Steps){.listing = &LISTING_CLIP};
    Steps steps = clip_compute(&sight->clip, display, arena);
    sight->shape = shape;
    sight->skips_clip =
        sight->tab == CAMERA_CLIP && !steps.is_stepping && setup_find(setup, &SKIP_OPTION);
    const Outline outline = outline_to_project(arena, sight, steps);
    if (outline.count > MOST_CORNERS_PROJECTED)
        return sight->tab == CAMERA_CLIP ? steps : (Steps){.listing = &LISTING_PROJECT};

    const bool is_project = sight->tab == CAMERA_PROJECT;
    const bool is_clipped = outline.points == sight->clip.facts.clipped.points;
    sight->screen =
        screen_facts(arena, &display->scene, setup, outline, is_project ? &sight->trace : NULL);
    if (is_project)
        steps = steps_of(display, &LISTING_PROJECT, &sight->trace, sight->trace.count);
    note_progress(sight, steps);
    screen_fill(arena, &sight->screen, pixel_rule(setup), sight->triangles_due);
    if (is_clipped && sight->triangles_due == sight->screen.fan_count) {
        screen_find_gaps(arena, &sight->screen);
        choose_pixel(arena, sight, setup, display);
    }
    return sight->tab == CAMERA_VALUES
               ? steps_of(display, &LISTING_BLEND, &sight->trace, sight->trace.count)
               : steps;
}

/* ---- Commands ---- */

static Sight sight_now(Arena *arena, const Display *display) {
    Sight sight;
    compute(&sight, display, arena);
    return sight;
}

static void keep(Setup *setup, int x, int y) {
    double *kept = setup_add(setup, &PIXEL_OPTION);
    kept[0] = x;
    kept[1] = y;
}

void camera_keep_pixel(Change *change, int unused) {
    (void)unused;
    const Sight *sight = change->state;
    if (sight->is_kept)
        setup_set(change->setup, &PIXEL_OPTION, 0);
    else
        keep(change->setup, sight->x, sight->y);
}

static bool has_pixels_to_visit(const Display *display) {
    return focused_shape(display) && scene_has_frustum(&display->scene);
}

/* Row by row, and round again after the last. */
static void next_pixel(Change *change, int by) {
    Arena arena = {0};
    const Sight sight = sight_now(&arena, change->display);
    const int side = MOST_SCREEN_PIXELS, all = side * side;
    const double *kept = setup_find(change->setup, &PIXEL_OPTION);
    int place = kept ? (int)(kept[1] * side + kept[0]) : sight.y * side + sight.x;
    for (int tries = 0; tries < all; tries++) {
        place = (place + by + all) % all;
        if (screen_hits(&sight.screen, place % side, place / side) > 0) {
            keep(change->setup, place % side, place / side);
            break;
        }
    }
    arena_free(&arena);
}

void camera_open_example(Change *change, int number) {
    const Asset *asset = asset_find(number == 1 ? "scenes/camera" : "scenes/fan", 0);
    change->example = number;
    buffer_append(&change->example_text, asset->bytes, asset->size);
}

static bool can_go_wrong(const Display *display) {
    return has_pixels_to_visit(display) && display_is_no_lesson(display) && !display->step &&
           camera_tab(display) != CAMERA_VALUES;
}

/* Few fans have a pixel's centre on a seam, and without one every rule looks right. */
void camera_go_wrong(Change *change, int unused) {
    (void)unused;
    if (camera_tab(change->display) == CAMERA_CLIP) {
        setup_set(change->setup, &SKIP_OPTION, !setup_find(change->setup, &SKIP_OPTION));
        return;
    }
    Display tried = *change->display;
    *setup_add(&tried.setup, &RULE_OPTION) =
        pixel_rule(change->setup) == RULE_INCLUSIVE ? RULE_STRICT : RULE_INCLUSIVE;
    Arena arena = {0};
    const ScreenFacts screen = sight_now(&arena, &tried).screen;
    if (screen.doubled || screen.gaps) {
        *change->setup = tried.setup;
    } else {
        camera_open_example(change, 2);
        change->notice =
            "This is an example, since your shape has no pixel on a seam. Undo goes back.";
    }
    arena_free(&arena);
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"Next pixel", ']', next_pixel, 1, has_pixels_to_visit},
    {"Previous pixel", '[', next_pixel, -1, has_pixels_to_visit},
    {"See it go wrong", 'x', camera_go_wrong, 0, can_go_wrong},
    {0}};

/* ---- The view and its exhibits ---- */

static const char *hint(const Drawing *drawing) {
    if (!scene_has_frustum(drawing->scene))
        return "Key 5 opens an example.";
    return camera_tab(drawing->display) == CAMERA_VALUES
               ? "Point at a pixel.\tDrag a corner in the Clip tab to lean the shape."
               : "Drag a corner, or drag elsewhere to orbit.\tPoint at a pixel to follow it "
                 "back.\t→ steps through the code.";
}

static void describe(const Display *display, Arena *arena, Blocks *out) {
    const Sight sight = sight_now(arena, display);
    const ScreenFacts *screen = &sight.screen;
    const Page *page = display_page(display);
    if (display->setup.hidden || (page && page->layer_count) || !screen->places)
        return;
    for (size_t i = 0; i < sight.corners_due; i++)
        add_sentence(out, "On the screen, %s is at %s.",
                     clip_name(&sight.clip.facts, screen->outline.points[i]).text,
                     vector_text(screen->places[i], false, PRINT_PLAIN, NULL).text);
    add_sentence(out, "Pixels filled: %zu. Filled twice: %zu. Missed on a seam: %zu.",
                 screen->covered, screen->doubled, screen->gaps);
    if (sight.has_pixel)
        add_sentence(
            out, "P is pixel (%d, %d), which shows the point %s. [ and ] move it.", sight.x,
            sight.y,
            vector_text(sample_source(arena, &sight.sample), true, PRINT_PLAIN, NULL).text);
    if (sight.tab == CAMERA_VALUES)
        add_sentence(out, "A checkerboard is drawn twice: with the screen's weights, and with them "
                          "divided by w, which makes its far squares smaller.");
}

static const View VIEW = {.word = "camera",
                          .label = "Camera",
                          .key = '5',
                          .hint = "From a triangle in space to its pixels.\tKey 5.",
                          .shows = shows_any_shape,
                          .is_spatial = true,
                          .tabs_are_stages = true,
                          .open_frustum = camera_open_example,
                          .arrange = camera_arrange,
                          .aim = camera_aim,
                          .sketch = sketch_over_picture};

#define SHARED_BY_THE_TABS                                                                         \
    .view = &VIEW, .can_explain = explains_any_shape_or_none, .uses_lines = true,                  \
    .uses_all_lines = true, .state_size = sizeof(Sight), .compute = compute,                       \
    .picture = camera_picture, .explain = camera_explain, .narrate = camera_narrate,               \
    .buttons = camera_buttons, .describe = describe, .hint = hint

const Exhibit CAMERA_EXHIBIT = {
    SHARED_BY_THE_TABS,
    .topics = (const Topic[]){{"clip", "Clip"}, {NULL, NULL}},
    .options = (const Term *const[]){&SCREEN_OPTION, &SKIP_OPTION, &PIXEL_OPTION, NULL},
    .commands = OWN_COMMANDS,
    .conditions = CAMERA_CONDITIONS,
    .quantities = CAMERA_QUANTITIES,
    .sketches = CAMERA_SKETCHES,
    .stage = "plane",
    .step_after_stage = clip_step_after_line};

const Exhibit SCREEN_EXHIBIT = {SHARED_BY_THE_TABS, .topics = CAMERA_TOPICS + CAMERA_PROJECT};
