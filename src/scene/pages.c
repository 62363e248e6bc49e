/* Lays a page's own statements over the lesson's figure. */
#include "scene/pages.h"

static void change_shapes(Scene *figure, const Scene *change, ShapeKeyword keyword) {
    size_t place = 0;
    for (size_t i = 0; i < change->shape_count; i++) {
        if (change->shapes[i]->written.keyword != keyword)
            continue;
        while (place < figure->shape_count && figure->shapes[place]->written.keyword != keyword)
            place++;
        if (place == figure->shape_count)
            scene_append(figure, NULL);
        shape_replace(&figure->shapes[place++], shape_share(change->shapes[i]));
    }
}

void figure_change(Scene *figure, const Scene *change) {
    change_shapes(figure, change, KEYWORD_TRIANGLE);
    change_shapes(figure, change, KEYWORD_POLYGON);
    /* A plane stands alone. */
    if (scene_has_plane(change) || (change->half_space_count && scene_has_plane(figure)))
        figure->half_space_count = 0;
    for (size_t i = 0; i < change->half_space_count; i++)
        scene_set_half_space(figure, i, &change->half_spaces[i]);
    if (change->probe)
        shape_replace(&figure->probe, shape_share(change->probe));
    figure->setup = change->setup;
}

Scene page_figure(const Scene *scene, size_t page) {
    Scene figure = scene_copy(scene);
    const Scene *change = scene_lesson(scene)->pages[page].change;
    if (change)
        figure_change(&figure, change);
    return figure;
}

const Shape *figure_subject(const Scene *figure, ShapeKeyword keyword) {
    size_t number = figure->setup.focus;
    if (!number || number > figure->shape_count ||
        figure->shapes[number - 1]->written.keyword != keyword)
        number = scene_first_written(figure, keyword);
    return number ? figure->shapes[number - 1] : NULL;
}

static bool is_whole(Vector p) {
    return number_is_whole(p.x) && number_is_whole(p.y);
}

bool figure_is_whole(const Scene *figure) {
    for (size_t i = 0; i < figure->shape_count; i++)
        for (size_t j = 0; j < figure->shapes[i]->count; j++)
            if (!is_whole(figure->shapes[i]->points[j]))
                return false;
    for (size_t i = 0; i < scene_line_count(figure); i++)
        if (!is_whole(figure->half_spaces[i].q) || !is_whole(figure->half_spaces[i].r))
            return false;
    return is_whole(scene_probe(figure));
}
