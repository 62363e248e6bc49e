#include "scene/pages.h"

#include <math.h>

static void change_shapes(Scene *figure, const Scene *change, ShapeKind kind) {
    size_t place = 0;
    for (size_t i = 0; i < change->shape_count; i++) {
        if (change->shapes[i]->kind != kind)
            continue;
        while (place < figure->shape_count && figure->shapes[place]->kind != kind)
            place++;
        if (place == figure->shape_count)
            scene_append(figure, NULL);
        shape_release(figure->shapes[place]);
        figure->shapes[place++] = shape_share(change->shapes[i]);
    }
}

void figure_change(Scene *figure, const Scene *change) {
    change_shapes(figure, change, SHAPE_TRIANGLE);
    change_shapes(figure, change, SHAPE_POLYGON);
    if (change->has_plane || (change->line_count && figure->has_plane))
        scene_set_cutter(figure, scene_cutter(change));
    for (size_t i = 0; i < change->line_count; i++)
        figure->lines[i] = change->lines[i];
    if (change->line_count > figure->line_count)
        figure->line_count = change->line_count;
    if (change->has_probe) {
        figure->has_probe = true;
        figure->probe = change->probe;
        figure->probe_z = change->probe_z;
        figure->probe_is_spatial = change->probe_is_spatial;
    }
    figure->setup = change->setup;
}

Scene page_figure(const Scene *scene, size_t page) {
    Scene figure = scene_copy(scene);
    const Scene *change = scene_lesson(scene)->pages[page].change;
    if (change)
        figure_change(&figure, change);
    return figure;
}

const Shape *figure_subject(const Scene *figure, ShapeKind kind) {
    size_t number = figure->setup.focus;
    if (!number || number > figure->shape_count || figure->shapes[number - 1]->kind != kind)
        number = scene_first_of_kind(figure, kind);
    return number ? figure->shapes[number - 1] : NULL;
}

static bool is_whole(hp_vec2 p) {
    return p.x == floor(p.x) && p.y == floor(p.y);
}

bool figure_is_whole(const Scene *figure) {
    for (size_t i = 0; i < figure->shape_count; i++)
        for (size_t j = 0; j < figure->shapes[i]->count; j++)
            if (!is_whole(point_flat(figure->shapes[i]->points[j])))
                return false;
    for (size_t i = 0; i < figure->line_count; i++)
        if (!is_whole(figure->lines[i].q) || !is_whole(figure->lines[i].r))
            return false;
    return is_whole(figure->probe);
}
