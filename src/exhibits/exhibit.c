/* What exhibits and views have in common: which shapes they are for, and which of their tabs and
 * steps is shown. */
#include "exhibits/exhibit.h"

#include <string.h>

void narration_free(Narration *narration) {
    buffer_free(&narration->remark);
}

LineValue value_of_sign(int sign) {
    return (LineValue){phrase_of("%s", sign > 0 ? "+1" : sign < 0 ? "-1" : "0"), sign};
}

LineValue value_of_truth(bool truth) {
    return (LineValue){phrase_of("%s", truth ? "true" : "false"), 0};
}

Handler exhibit_handler(const Exhibit *exhibit, int gesture) {
    for (const ExhibitCommand *row = exhibit->commands; row && row->run; row++)
        if (row->key == gesture)
            return row->run;
    return NULL;
}

bool explains_no_shape(const Scene *scene, const Shape *shape) {
    (void)scene;
    return !shape;
}

bool explains_any_shape(const Scene *scene, const Shape *shape) {
    (void)scene;
    return shape;
}

bool explains_any_shape_or_none(const Scene *scene, const Shape *shape) {
    (void)scene, (void)shape;
    return true;
}

bool explains_triangle(const Scene *scene, const Shape *shape) {
    return shape && scene_tests_on_floor(scene, shape);
}

bool explains_triangle_or_none(const Scene *scene, const Shape *shape) {
    return !shape || scene_tests_on_floor(scene, shape);
}

bool explains_triangle_in_space(const Scene *scene, const Shape *shape) {
    return shape && scene_tests_in_space(scene, shape);
}

bool exhibit_is_for_triangles(const Exhibit *exhibit) {
    return exhibit->can_explain == explains_triangle ||
           exhibit->can_explain == explains_triangle_or_none ||
           exhibit->can_explain == explains_triangle_in_space;
}

bool shows_any_shape(const Scene *scene, const Shape *shape) {
    return explains_any_shape(scene, shape);
}

bool shows_flat_triangle(const Scene *scene, const Shape *shape) {
    return scene_tests_on_floor(scene, shape);
}

bool shows_in_space(const Scene *scene, const Shape *shape) {
    return shape->written.keyword == KEYWORD_POLYGON || scene_tests_in_space(scene, shape) ||
           scene_has_plane(scene);
}

const HalfSpace *view_cutter(Arena *arena, const View *view, const Scene *scene,
                             const Setup *setup) {
    return view->cutter ? view->cutter(arena, scene, setup) : scene_cutter(scene);
}

bool view_shows_probe(const View *view, const Scene *scene) {
    return view_has_free_probe(view) || (!view->open_frustum && scene_has_triangle_in_space(scene));
}

static void add_point(Bounds *bounds, const View *view, hp_vec3 point) {
    bounds_add(bounds, view->is_spatial ? point : point_on_floor(point_flat(point)));
}

void bounds_add_sketches(Bounds *bounds, const Display *display) {
    const Page *page = display_page(display);
    for (size_t i = 0; page && i < page->layer_count; i++) {
        const Layer *layer = &page->layers[i];
        if (layer->sketch->reach && !layer->sketch->lacks(&display->scene, layer->values))
            layer->sketch->reach(&display->scene, layer->values, bounds);
    }
}

Bounds view_bounds(const View *view, const Display *display, const Shape *only) {
    const Scene *scene = &display->scene;
    Bounds bounds = {0};
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        const bool counts = only ? shape == only : view_shows(view, scene, shape);
        for (size_t j = 0; counts && j < shape->count; j++)
            add_point(&bounds, view, shape->nearest[j]);
    }
    for (size_t i = 0; i < scene->half_space_count && view_has_lines(view); i++) {
        if (!scene_is_line(scene, i))
            continue;
        add_point(&bounds, view, vector_nearest(scene->half_spaces[i].q));
        add_point(&bounds, view, vector_nearest(scene->half_spaces[i].r));
    }
    if (view->is_spatial ? display->probe && view_shows_probe(view, scene) : display->setup.pinned)
        add_point(&bounds, view, vector_nearest(probe_in_space(display)));
    else if (!view->is_spatial && scene->probe)
        add_point(&bounds, view, scene->probe->nearest[0]);
    bounds_add_sketches(&bounds, display);
    return bounds;
}

int topic_index(const Topic *topics, const char *word) {
    for (int i = 0; word && topics && topics[i].word; i++)
        if (!strcmp(topics[i].word, word))
            return i;
    return -1;
}

int topic_shown(const Topic *topics, const Display *display) {
    const int borrowed = topic_index(topics, borrowed_topic(display));
    if (borrowed >= 0)
        return borrowed;
    for (size_t i = 0; i < TOPIC_LIMIT; i++)
        if (topic_index(topics, display->setup.topics[i]) > 0)
            return topic_index(topics, display->setup.topics[i]);
    return 0;
}

size_t step_wanted(const Display *display) {
    return display->step ? display->step : SIZE_MAX;
}

Steps steps_of(const Display *display, const Listing *listing, const Trace *trace, size_t count) {
    if (display->setup.hidden)
        return (Steps){.listing = listing, .trace = trace, .count = count};
    const size_t shown = step_wanted(display) < count ? display->step : count;
    return (Steps){listing, trace, count, shown, display->step && count, shown == count};
}

/* ---- A page's sketches ---- */

/* The quantities that can be read off a sketch, each between spaces. */
static const char *const GIVEAWAYS[][2] = {{"legs", " arrow "},
                                           {"area", " cross sign "},
                                           {"sides", " sign "},
                                           {"sign", " sign "},
                                           {"signs", " sign signs place "},
                                           {"parts", " cross sign signs "},
                                           {"row", " cross sign "},
                                           {"owners", " owner owners "},
                                           {"badges", " sides "},
                                           {"height", " height "},
                                           {"similar", " height "},
                                           {"crossings", " crossings "},
                                           {"piece", " piece "},
                                           {"kept", " corners "}};

static bool gives_away(const Layer *layer, const LessonQuestion *question) {
    const Term *drawn = &layer->sketch->term, *asked = &question->quantity->term;
    /* A sketch of one edge, vertex or line tells nothing of another. */
    if (drawn->arguments[0].kind == asked->arguments[0].kind &&
        layer->values[0] != question->values[0])
        return false;
    for (size_t i = 0; i < COUNT_OF(GIVEAWAYS); i++)
        if (!strcmp(GIVEAWAYS[i][0], drawn->word))
            return strstr(GIVEAWAYS[i][1], phrase_of(" %s ", asked->word).text) != NULL;
    return false;
}

bool layer_is_shown(const Display *display, const Layer *layer) {
    const Page *page = display_page(display);
    const bool waits =
        layer->waits || (page->question.quantity && !page_shows(page, SHOW_PICTURE) &&
                         gives_away(layer, &page->question));
    return (!waits || page_is_done(display)) &&
           !layer->sketch->lacks(&display->scene, layer->values);
}
