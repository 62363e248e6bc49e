/* What must be seen can be: text stands out, is in plain words and uses the room that there is, and
 * no control is hidden or hides the figure. */
#include "student.h"
#include "tidiness.h"

#include <string.h>

typedef void (*Check)(User *user);

static void check_every_page(User *user, Check unsolved, Check solved) {
    for (int lesson = 1; lesson <= count_lessons(); lesson++)
        for (size_t page = 0; page < count_pages(lesson); page++) {
            skip_page(user, lesson);
            assert_int_equal(lesson_shown(user), lesson);
            unsolved(user);
            if (!solved)
                continue;
            press(user, KEY_ENTER, SHIFT);
            for (int move = 0; move < MOVE_LIMIT; move++)
                wait_for(user, 2000);
            solved(user);
        }
}

static void start_at(User *user, double width, double height) {
    memory_host_put(user->host, "private/progress", "");
    restart(user, NULL);
    resize(user, width, height);
}

static void check_every_view(User *user, Check check) {
    for (const char *key = "1>>m>mmmf>m>m>m>aam>m2>xx3x4>mmx5x>m>x>m>k?e"; *key; key++) {
        press(user, KEY_ESCAPE, 0);
        press(user, *key == '>' ? KEY_RIGHT : *key, 0);
        check(user);
    }
    press(user, KEY_ESCAPE, 0);
}

/* ---- Contrast, as WCAG 2 defines it ---- */

static double linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double contrast(Color a, Color b) {
    const double one = 0.2126 * linear(a.red) + 0.7152 * linear(a.green) + 0.0722 * linear(a.blue);
    const double two = 0.2126 * linear(b.red) + 0.7152 * linear(b.green) + 0.0722 * linear(b.blue);
    return (fmax(one, two) + 0.05) / (fmin(one, two) + 0.05);
}

/* The boxes under the middle of the text, laid over each other. The shapes' tints are left out. */
static Color ground_of(const Canvas *canvas, const Item *text) {
    Color ground = {0, 0, 0, 255};
    Box clip = {0};
    for (const Item *item = canvas->items; item < text; item++) {
        clip = item->kind == ITEM_CLIP ? item->box : clip;
        if (item->kind == ITEM_BOX &&
            box_contains(box_common(item->box, clip), box_centre(text->box)))
            ground = color_mixed(ground, item->color, item->color.alpha / 255.0);
    }
    return ground;
}

/* Only a control that is greyed out has translucent text, and WCAG excuses that. */
static void assert_contrast(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    Box clip = {0};
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        clip = item->kind == ITEM_CLIP ? item->box : clip;
        if (item->kind != ITEM_TEXT || item->color.alpha < 255 || !box_encloses(clip, item->box))
            continue;
        const double ratio = contrast(item->color, ground_of(canvas, item));
        if (ratio < 4.5)
            fail_msg("lesson %d: \"%s\" has a contrast of %.2f", lesson_shown(user),
                     text_of(canvas, item), ratio);
    }
}

USER_TEST(all_text_stands_out_in_both_themes) {
    for (int is_light = 0; is_light < 2; is_light++) {
        start_at(user, 1280, 800);
        if (is_light)
            press(user, 'd', 0);
        assert_ptr_equal(look(user)->theme, is_light ? &THEME_LIGHT : &THEME_DARK);
        check_every_view(user, assert_contrast);
        start_at(user, 1280, 800);
        check_every_page(user, assert_contrast, assert_contrast);
        start_at(user, 1280, 800);
        press(user, KEY_F5, 0);
        while (lesson_shown(user) < 5) {
            press(user, KEY_PAGE_DOWN, 0);
            assert_contrast(user);
        }
    }
}

/* ---- Words ---- */

static void assert_no_constant(User *user) {
    const Frame *frame = look(user);
    for (int i = 0; i <= HP_INVALID_POLYGON; i++) {
        const char *name = hp_configuration_name((hp_configuration)i);
        assert_null(strstr(all_words(user), name));
        for (size_t j = 0; j < frame->area_count; j++)
            assert_null(frame->areas[j].hint ? strstr(frame->areas[j].hint, name) : NULL);
    }
}

USER_TEST(the_librarys_names_are_not_shown) {
    check_every_view(user, assert_no_constant);
    start_at(user, 1280, 800);
    check_every_page(user, assert_no_constant, assert_no_constant);
}

static void assert_large_type(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const Box panel = look(user)->scrolls[SCROLL_PANEL].box;
    const char *words = words_of(user, has_block(user, "text") ? "text" : "prompt");
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_TEXT && box_encloses(panel, item->box) &&
            !strncmp(text_of(canvas, item), words, 8)) {
            assert_true(item->size >= 18);
            return;
        }
    fail_msg("\"%s\" is not painted", words);
}

USER_TEST(a_lesson_has_large_type_on_a_laptop) {
    check_every_page(user, assert_large_type, NULL);
}

USER_TEST(a_list_scrolls_only_when_the_panel_is_full) {
    static const char *const tabs[][2] = {
        {"Cut", "vertices"}, {"Clip", "corners"}, {"Inside", "edges"}};
    Buffer text = {0};
    buffer_add(&text, "line (0, 1) (1, 1)\nprobe (0, 50)\noption pinned\npolygon");
    for (int i = -10; i <= 10; i++)
        buffer_format(&text, " (%d, %d)", i, i * i);
    restart(user, text.bytes);
    buffer_free(&text);
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        click_on(user, tabs[i][0]);
        size_t last_count = 6;
        for (int height = 900; height <= 1500; height += 600) {
            resize(user, 1280, height);
            const Table table = block_of(user, tabs[i][1])->table;
            assert_true(table.count > last_count && (table.count == table.total) == (height > 900));
            assert_true(look(user)->scrolls[SCROLL_PANEL].limit == 0);
            assert_tidy(user, tabs[i][0]);
            last_count = table.count;
        }
    }
}

/* ---- On a phone ---- */

static void assert_controls_in_view(User *user) {
    const Frame *frame = look(user);
    int fields = 0;
    for (const Area *area = frame->areas; area < frame->areas + frame->area_count; area++) {
        if (action_is(area->action, "type-answer") || action_is(area->action, "check"))
            fields += area->visible.height == area->box.height &&
                      frame_area_at(frame, box_centre(area->box)).kind == AREA_BUTTON;
        if (area->kind == AREA_SLIDER)
            assert_false(box_overlaps(area->box, frame->camera.box));
    }
    assert_int_equal(fields, has_block(user, "answer-field") ? 2 : 0);
}

USER_TEST(every_answer_field_is_in_view_and_no_slider_covers_a_figure) {
    static const Point sizes[] = {{390, 720}, {360, 640}, {720, 390}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        start_at(user, sizes[i].x, sizes[i].y);
        check_every_page(user, assert_controls_in_view, NULL);
    }
}

/* ---- The caret ---- */

/* Just before the character at `index` of the painted text, which has `count` of them. */
static void click_before(User *user, const char *text, int index, int count) {
    const Box box = labelled(user, text)->box;
    const Point at = {box.x + box.width * index / count + 2, box_centre(box).y};
    wait_for(user, 1000);
    drag_on_screen(user, at, at);
}

static void type(User *user, const char *text) {
    send_event(user, (Event){.kind = EVENT_TEXT, .text = text});
}

USER_TEST(a_click_places_the_caret_in_a_dialog_and_in_an_answer) {
    press(user, 'e', 0);
    type(user, "(−1, 2)");
    click_before(user, "(−1, 2)", 3, 7);
    type(user, "0");
    assert_string_equal(dialog_text(user), "(−10, 2)");
    press(user, KEY_ESCAPE, 0);
    press(user, KEY_PAGE_DOWN, 0);
    type(user, "51");
    click_before(user, "51", 1, 2);
    type(user, ",");
    assert_string_equal(block_of(user, "answer-field")->detail, "5,1");
}

USER_TEST(a_click_in_a_long_text_does_not_shift_it) {
    Buffer text = {0};
    for (int i = 100; i < 160; i++)
        buffer_format(&text, "%d", i);
    press(user, 'e', 0);
    type(user, text.bytes);
    const Canvas *canvas = &look(user)->canvas;
    const Item *item = canvas->items;
    while (!strstr(text_of(canvas, item), "158159"))
        item++;
    const Phrase shown = phrase_of("%s", text_of(canvas, item));
    const int count = (int)strlen(shown.text);
    assert_true((size_t)count < text.length);
    click_before(user, shown.text, count - 9, count);
    labelled(user, shown.text);
    type(user, "x");
    assert_non_null(strstr(dialog_text(user), "156x157158159"));
    buffer_free(&text);
}

/* ---- Pixels ---- */

static bool counts_any(User *user, const char *row) {
    return strcmp(row_of(user, "owners", row)->cells[2], "0") != 0;
}

USER_TEST(pixels_can_be_seen_to_go_wrong_and_then_right) {
    press(user, '4', 0);
    resize(user, 390, 720);
    labelled(user, "See it go wrong");
    resize(user, 1280, 800);
    click_on(user, "See it go wrong");
    assert_true(counts_any(user, "Double hits"));
    click_on(user, "Strict");
    assert_true(counts_any(user, "Gaps on shared edges"));
    click_on(user, "Top-left");
    assert_false(counts_any(user, "Double hits") || counts_any(user, "Gaps on shared edges"));
    press(user, 'z', CTRL);
    assert_headline(user, "Pixel (-7, 4) is covered");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(all_text_stands_out_in_both_themes),
        WITH_USER(the_librarys_names_are_not_shown),
        WITH_USER(a_lesson_has_large_type_on_a_laptop),
        WITH_USER(a_list_scrolls_only_when_the_panel_is_full),
        WITH_USER(every_answer_field_is_in_view_and_no_slider_covers_a_figure),
        WITH_USER(a_click_places_the_caret_in_a_dialog_and_in_an_answer),
        WITH_USER(a_click_in_a_long_text_does_not_shift_it),
        WITH_USER(pixels_can_be_seen_to_go_wrong_and_then_right),
    };
    return RUN_USER_TESTS(tests);
}
