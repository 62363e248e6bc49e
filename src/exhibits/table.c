#include "exhibits/table.h"

#include "exhibits/clip/clip.h"
#include "exhibits/foot/foot.h"
#include "exhibits/inside/inside.h"
#include "exhibits/magnifier/magnifier.h"
#include "exhibits/pixels/pixels.h"
#include "exhibits/side/side.h"
#include "exhibits/space/space.h"
#include "exhibits/split/split.h"
#include "exhibits/tree/tree.h"
#include "exhibits/triangle/triangle.h"

#include <string.h>

/* Exhibits that share a view stand together. */
const Exhibit *const EXHIBITS[EXHIBIT_LIMIT] = {
    &SIDE_EXHIBIT,   &TRIANGLE_EXHIBIT, &SPLIT_EXHIBIT,     &SPLIT_TRIANGLE_EXHIBIT,
    &INSIDE_EXHIBIT, &CLIP_EXHIBIT,     &TREE_EXHIBIT,      &FOOT_FROM_ABOVE_EXHIBIT,
    &SPACE_EXHIBIT,  &FOOT_EXHIBIT,     &MAGNIFIER_EXHIBIT, &PIXELS_EXHIBIT,
};

const View *table_view(int index) {
    for (size_t i = 0; EXHIBITS[i]; i++)
        if ((i == 0 || EXHIBITS[i]->view != EXHIBITS[i - 1]->view) && index-- == 0)
            return EXHIBITS[i]->view;
    return NULL;
}

static bool takes(const Exhibit *exhibit, const Display *display) {
    const Shape *shape = focused_shape(display);
    if (exhibit->view != display_view(display))
        return false;
    if (!shape)
        return exhibit->takes_no_shape;
    if (scene_tests_in_space(&display->scene, shape))
        return exhibit->takes_triangle_in_space;
    return shape->kind == SHAPE_TRIANGLE ? exhibit->takes_triangle : exhibit->takes_polygon;
}

Tabs table_tabs(const Display *display) {
    Tabs tabs = {0};
    size_t count = 0;
    for (const Exhibit *const *row = EXHIBITS; *row; row++)
        for (const Topic *topic = (*row)->topics; topic && topic->word; topic++)
            if (takes(*row, display))
                tabs.topics[count++] = *topic;
    return tabs;
}

size_t table_row(const Display *display) {
    const Tabs tabs = table_tabs(display);
    const char *word = tabs.topics[topic_shown(tabs.topics, &display->setup)].word;
    for (size_t i = 0; EXHIBITS[i]; i++)
        if (takes(EXHIBITS[i], display) && (!word || topic_index(EXHIBITS[i]->topics, word) >= 0))
            return i;
    return 0;
}

static void add_word(const char **words, const char *word) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    *words = word;
}

Vocabulary table_vocabulary(void) {
    Vocabulary words = {0};
    size_t options = 0, conditions = 0, quantities = 0, sketches = 0;
    for (const Exhibit *const *row = EXHIBITS; *row; row++) {
        add_word(words.views, (*row)->view->word);
        for (const Topic *topic = (*row)->topics; topic && topic->word; topic++)
            add_word(words.topics, topic->word);
        for (const Term *const *option = (*row)->options; option && *option; option++)
            words.options[options++] = *option;
        for (const Condition *condition = (*row)->conditions; condition && condition->holds;
             condition++)
            words.conditions[conditions++] = condition;
        for (const Quantity *quantity = (*row)->quantities; quantity && quantity->lacks; quantity++)
            words.quantities[quantities++] = quantity;
        for (const Sketch *sketch = (*row)->sketches; sketch && sketch->lacks; sketch++)
            words.sketches[sketches++] = sketch;
    }
    return words;
}
