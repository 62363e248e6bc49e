/* The list of exhibits, and the choice among them.
 *
 * The tabs come in two families: the tests of a point against a triangle, and the ways of cutting
 * a shape. A shape of three corners has both. It opens in the family of its keyword, and may borrow
 * a tab from the other. Its row shows the family that is open, and one tab that leads to the other.
 */
#include "exhibits/table.h"

#include "exhibits/key.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each is defined in the folder of its name. */
extern const Exhibit SIDE_EXHIBIT, TRIANGLE_EXHIBIT, SPLIT_EXHIBIT, INSIDE_EXHIBIT, CLIP_EXHIBIT,
    TREE_EXHIBIT, FOOT_FROM_ABOVE_EXHIBIT, SPACE_EXHIBIT, CLIP_IN_SPACE_EXHIBIT, FOOT_EXHIBIT,
    MAGNIFIER_EXHIBIT, PIXELS_EXHIBIT, CAMERA_EXHIBIT, SCREEN_EXHIBIT;

/* Exhibits that share a view stand together. A new view goes last, since display.h names some
 * by their places. */
const Exhibit *const EXHIBITS[EXHIBIT_LIMIT] = {
    &SIDE_EXHIBIT,          &TRIANGLE_EXHIBIT, &SPLIT_EXHIBIT,           &INSIDE_EXHIBIT,
    &CLIP_EXHIBIT,          &TREE_EXHIBIT,     &FOOT_FROM_ABOVE_EXHIBIT, &SPACE_EXHIBIT,
    &CLIP_IN_SPACE_EXHIBIT, &FOOT_EXHIBIT,     &MAGNIFIER_EXHIBIT,       &PIXELS_EXHIBIT,
    &CAMERA_EXHIBIT,        &SCREEN_EXHIBIT,
};

const View *table_view(int index) {
    for (size_t i = 0; EXHIBITS[i]; i++)
        if ((i == 0 || EXHIBITS[i]->view != EXHIBITS[i - 1]->view) && index-- == 0)
            return EXHIBITS[i]->view;
    return NULL;
}

static bool can_explain(const Exhibit *exhibit, const Display *display) {
    return exhibit->view == display_view(display) &&
           exhibit->can_explain(&display->scene, focused_shape(display));
}

/* Returns `place`, if a list that holds `limit` things has it. Only adding to an exhibit can fill
 * one of these lists, so its author is told at once which limit to raise. */
static size_t checked(size_t place, size_t limit, const char *limit_name) {
    if (place >= limit) {
        fprintf(stderr, "halfplane: the exhibits need a larger %s\n", limit_name);
        abort();
    }
    return place;
}

static void add_tab(Tabs *tabs, Topic topic) {
    size_t count = 0;
    while (tabs->topics[count].word)
        count++;
    tabs->topics[checked(count, TAB_LIMIT, "TAB_LIMIT")] = topic;
}

/* The tabs that the shape in focus can have in this view. */
typedef struct {
    Tabs tests, cuts;
    Tabs cuts_by_lines; /* which leaves out the test of a point against a polygon */
    bool has_both, is_written_as_triangle;
} Families;

static Families gather_families(const Display *display) {
    const Shape *shape = focused_shape(display);
    Families all = {.is_written_as_triangle = shape && shape->written.keyword == KEYWORD_TRIANGLE};
    for (const Exhibit *const *row = EXHIBITS; *row; row++) {
        if (!can_explain(*row, display))
            continue;
        for (const Topic *topic = (*row)->topics; topic && topic->word; topic++) {
            add_tab(exhibit_is_for_triangles(*row) ? &all.tests : &all.cuts, *topic);
            if ((*row)->uses_lines)
                add_tab(&all.cuts_by_lines, *topic);
        }
    }
    all.has_both = all.tests.topics[0].word && all.cuts.topics[0].word;
    return all;
}

static const Topic *own_topics(const Families *all) {
    const bool tests =
        all->has_both ? all->is_written_as_triangle : all->tests.topics[0].word != NULL;
    return tests ? all->tests.topics : all->cuts.topics;
}

/* The tabs that the shape can borrow, or NULL. */
static const Topic *other_topics(const Families *all) {
    if (!all->has_both)
        return NULL;
    return all->is_written_as_triangle ? all->cuts_by_lines.topics : all->tests.topics;
}

static bool has_one_keyword(const Scene *scene) {
    return !scene_first_written(scene, KEYWORD_TRIANGLE) ||
           !scene_first_written(scene, KEYWORD_POLYGON);
}

/* Whether the shape is on a tab of the other family. The user may have chosen that, or the file. A
 * file never needs to name a family's first tab, so if it does, it means the tab to be borrowed. It
 * means the same if it names a tab that belongs to none of its shapes. */
static bool is_borrowing(const Display *display, const Topic *others) {
    if (topic_index(others, borrowed_topic(display)) >= 0)
        return true;
    const int in_file = topic_index(others, display->scene.setup.topics[0]);
    for (size_t i = 0; i < TOPIC_LIMIT; i++) {
        const int named = topic_index(others, display->setup.topics[i]);
        if (named == 0 || (named > 0 && named == in_file && has_one_keyword(&display->scene)))
            return true;
    }
    return false;
}

Tabs table_tabs(const Display *display) {
    const Families all = gather_families(display);
    const Topic *open =
        is_borrowing(display, other_topics(&all)) ? other_topics(&all) : own_topics(&all);
    const char *word = open[topic_shown(open, display)].word;
    Tabs tabs = open == all.tests.topics ? all.tests : all.cuts;
    if (all.has_both && open == all.tests.topics) {
        add_tab(&tabs, all.cuts.topics[0]);
    } else if (all.has_both && topic_index(all.cuts_by_lines.topics, word) >= 0) {
        tabs = (Tabs){.topics = {all.tests.topics[0]}};
        for (const Topic *topic = all.cuts_by_lines.topics; topic->word; topic++)
            add_tab(&tabs, *topic);
    }
    tabs.shown = word ? topic_index(tabs.topics, word) : 0;
    return tabs;
}

bool table_has_topic(const Display *display, const char *word) {
    const Families all = gather_families(display);
    return topic_index(own_topics(&all), word) >= 0 || topic_index(other_topics(&all), word) >= 0;
}

/* Drops from the setup's list those of the topics whose places are from `first` up to `end`. */
static void forget_topics(Setup *setup, const Topic *topics, int first, int end) {
    size_t kept = 0;
    for (size_t i = 0; i < TOPIC_LIMIT; i++) {
        const char *word = setup->topics[i];
        const int place = topic_index(topics, word);
        setup->topics[i] = NULL;
        if (word && (place < first || place >= end))
            setup->topics[kept++] = word;
    }
}

/* The latest choice goes first in the list, and a saved file keeps only that one. */
static void note_topic(Setup *setup, const char *word) {
    memmove(setup->topics + 1, setup->topics, (TOPIC_LIMIT - 1) * sizeof *setup->topics);
    setup->topics[0] = word;
}

void table_choose(Display *display, const char *word) {
    const Families all = gather_families(display);
    const Topic *own = own_topics(&all), *others = other_topics(&all);
    const int place = topic_index(own, word), other_place = topic_index(others, word);
    if (place < 0 && other_place < 0)
        return;
    Setup *setup = &display->setup;
    /* If the scene has shapes of the other keyword, the tab that was chosen for them is kept. */
    const bool is_alone = has_one_keyword(&display->scene);
    forget_topics(setup, others, 0, is_alone ? TAB_LIMIT : 1);
    if (others || topic_index(own, borrowed_topic(display)) >= 0)
        display->borrowed_topics[focused_shape(display)->written.keyword] =
            place < 0 ? others[other_place].word : NULL;
    if (place < 0) {
        note_topic(setup, others[is_alone ? other_place : 0].word);
        return;
    }
    forget_topics(setup, own, 1, TAB_LIMIT);
    if (place > 0)
        note_topic(setup, own[place].word);
}

size_t table_row(const Display *display) {
    const Tabs tabs = table_tabs(display);
    const char *word = tabs.topics[tabs.shown].word;
    for (size_t i = 0; EXHIBITS[i]; i++)
        if (can_explain(EXHIBITS[i], display) &&
            (!word || topic_index(EXHIBITS[i]->topics, word) >= 0))
            return i;
    return 0;
}

/* Each list of the vocabulary keeps its last place for the NULL that ends it. */
static size_t word_place(size_t place) {
    return checked(place, WORD_LIMIT - 1, "WORD_LIMIT");
}

/* Adds a word that is not there yet, and returns its place. */
static size_t add_word(const char **words, const char *word) {
    size_t place = 0;
    while (words[place] && strcmp(words[place], word) != 0)
        place++;
    words[word_place(place)] = word;
    return place;
}

static GivenAnswer work_out(Arena *arena, const Quantity *quantity, const Scene *scene,
                            const double *values) {
    AnswerKey key = {.arena = arena};
    quantity->work_out(scene, values, &key);
    const Number *items = key.right.items;
    return (GivenAnswer){{items[0], items[1], items[2]},
                         key_is_numeric(&key) ? key.right.count : 0};
}

Vocabulary table_vocabulary(void) {
    Vocabulary words = {.work_out = work_out};
    size_t options = 0, conditions = 0, quantities = 0, sketches = 0;
    for (const Exhibit *const *row = EXHIBITS; *row; row++) {
        checked((size_t)(row - EXHIBITS), EXHIBIT_LIMIT - 1, "EXHIBIT_LIMIT");
        checked(add_word(words.views, (*row)->view->word), VIEW_LIMIT, "VIEW_LIMIT");
        for (const Topic *topic = (*row)->topics; topic && topic->word; topic++)
            add_word(words.topics, topic->word);
        for (const Term *const *option = (*row)->options; option && *option; option++)
            words.options[checked(options++, OPTION_LIMIT, "OPTION_LIMIT")] = *option;
        for (const Condition *condition = (*row)->conditions; condition && condition->holds;
             condition++)
            words.conditions[word_place(conditions++)] = condition;
        for (const Quantity *quantity = (*row)->quantities; quantity && quantity->lacks; quantity++)
            words.quantities[word_place(quantities++)] = quantity;
        for (const Sketch *sketch = (*row)->sketches; sketch && sketch->lacks; sketch++)
            words.sketches[word_place(sketches++)] = sketch;
    }
    return words;
}
