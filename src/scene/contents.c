/* Counts a scene's shapes and lines, to tell the user how their text was read. */
#include "scene/contents.h"

#include "scene/window.h"

#include <string.h>

static Phrase describe_shapes(const Scene *scene, ShapeKeyword keyword) {
    const Shape *first = scene->shapes[scene_first_written(scene, keyword) - 1];
    const int dimensions = first->written.has_z ? 3 : 2;
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++)
        count += scene->shapes[i]->written.keyword == keyword;
    if (count > 1)
        return phrase_of("%zu %ss", count, keyword_name(keyword));
    if (keyword == KEYWORD_TRIANGLE)
        return phrase_of("a %dD triangle", dimensions);
    return phrase_of("a %dD polygon of %zu %s", dimensions, first->count,
                     first->count == 1 ? "point" : "points");
}

Phrase scene_contents(const Scene *scene, bool with_probe) {
    Phrase parts[4], contents = {""};
    size_t count = 0;
    for (ShapeKeyword keyword = KEYWORD_TRIANGLE; keyword <= KEYWORD_POLYGON; keyword++)
        if (scene_first_written(scene, keyword))
            parts[count++] = describe_shapes(scene, keyword);
    ClipWindow window;
    if (scene_find_window(scene, 0, &window) && window.count == scene->half_space_count)
        parts[count++] = phrase_of("a window");
    else if (half_space_began_frustum(scene_cutter(scene)))
        parts[count++] = phrase_of("a frustum");
    else if (scene->half_space_count > 1)
        parts[count++] = phrase_of("%zu %ss", scene->half_space_count, scene_cutter_word(scene));
    else if (scene_cutter(scene))
        parts[count++] = phrase_of("a %s", scene_cutter_word(scene));
    if (with_probe && scene->probe)
        parts[count++] = phrase_of("a probe");
    for (size_t i = 0; i < count; i++) {
        phrase_add(&contents, i == 0 ? "" : i + 1 < count ? ", " : " and ");
        phrase_add(&contents, parts[i].text);
    }
    return contents;
}

Phrase scene_names_remark(const Scene *scene) {
    if (!scene->notes || scene_is_guided(scene))
        return (Phrase){""};
    bool has_unused = scene->notes->has_unused_name;
    for (size_t i = 0; i < scene->half_space_count; i++) {
        const char *name = scene->half_spaces[i].name.text;
        has_unused |= *name && strcmp(name, line_name(scene, i).text) != 0;
    }
    return phrase_of(
        "%s%s", scene->notes->has_shortened_name ? " Long names are cut to 12 characters." : "",
        has_unused ? " Some names are not used: each line, or every vertex of a shape, needs one "
                     "word of its own."
                   : "");
}
