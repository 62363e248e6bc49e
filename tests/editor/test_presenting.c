/* Presenting, as a lecturer would with a clicker or a mouse alone: the order of the slides, going
 * back, and type that can be read across a room. */
#include "course/course.h"
#include "student.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

static const char END[] = "That is the end.", NEW_ROUND[] = "A new round.";
static const char PLAIN[] = "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n";
static const char LESSON[] =
    "halfplane 2\ntitle Mine\ntriangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n"
    "page\ntext First words.\ndraw edges\n"
    "predict cross AB: What is it?\nexplain Because.\nshow steps\n"
    "page\ntask Leave.\ndraw edges\ndrag P\n"
    "goal signs + - +: past BC\ngoal signs - + +: past AB\n"
    "solution probe (3, 3)\nsolution probe (1, -1)\nexplain Twice out.\n"
    "page\nchoose Which?\nwrong This: No.\nright That\n";

static void start(User *user, const char *path, Start wanted) {
    Buffer error = {0};
    editor_free(user->editor);
    user->editor = editor_new(memory_host_next_run(user->host), path, &error);
    assert_non_null(user->editor);
    assert_true(editor_start(user->editor, &wanted, &error));
}

static void present_course(User *user, int width, int height) {
    start(user, NULL, (Start){.presents = true, .lesson = "1", .width = width, .height = height});
}

static bool is_presenting(User *user) {
    const bool has_caption = has_block(user, "caption");
    assert_true(has_block(user, "menus") != has_caption);
    return has_caption;
}

/* The next click brings these words, in the block with this id. */
static void go_on_to(User *user, const char *id, const char *words) {
    assert_false(mentions(user, words));
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, id, words);
    assert_blocks_painted(user, words);
}

static bool is_past_the_end(User *user) {
    return says(user, "notice", END) || says(user, "notice", NEW_ROUND);
}

static bool go_on(User *user) {
    press(user, KEY_PAGE_DOWN, 0);
    if (lesson_shown(user) == PRACTICE_LESSON && is_past_the_end(user))
        press(user, KEY_PAGE_DOWN, SHIFT);
    return !is_past_the_end(user);
}

/* A hash of what is drawn, and where. */
static uint64_t fingerprint(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    Buffer all = {0};
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        buffer_format(&all, "%d %x %a %a %a %s\n", item->kind, pixel_of(item->color), item->box.x,
                      item->box.y, item->box.width, text_of(canvas, item));
    const uint64_t hash = bytes_hash(all.bytes, all.length);
    buffer_free(&all);
    return hash;
}

/* Returns how many slides there were. */
static size_t go_to_the_end_and_back(User *user, int on, int back) {
    enum { MOST_SLIDES = 3000 };
    uint64_t seen[MOST_SLIDES];
    size_t count = 0;
    for (; !is_past_the_end(user); count++, press(user, on, 0)) {
        assert_true(count < MOST_SLIDES);
        seen[count] = fingerprint(user);
        if (count && seen[count] == seen[count - 1])
            fail_msg("in lesson %d, click %zu changes nothing", lesson_shown(user), count);
    }
    for (size_t i = count - says(user, "notice", END); i-- > 0;) {
        press(user, back, 0);
        if (fingerprint(user) != seen[i])
            fail_msg("in lesson %d, slide %zu differs on the way back", lesson_shown(user), i);
    }
    return count;
}

USER_TEST(two_keys_lead_through_the_whole_course_and_back) {
    present_course(user, 1024, 768);
    const int writes = user->host->writes;
    assert_true(go_to_the_end_and_back(user, KEY_PAGE_DOWN, KEY_PAGE_UP) > 300);
    assert_int_equal(lesson_shown(user), 1);
    assert_int_equal(user->host->writes, writes);
}

/* The caption's band is the last area drawn that blocks the pointer. */
static Box band_of(User *user) {
    Box band = {0};
    for (int i = 0; area_of(user, AREA_INERT, i); i++)
        band = area_of(user, AREA_INERT, i)->box;
    return band;
}

static double largest_type_in(User *user, Box box) {
    const Canvas *canvas = &look(user)->canvas;
    double size = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_TEXT && box_encloses(box, item->box))
            size = fmax(size, item->size);
    return size;
}

static void assert_fit_for_a_room(User *user) {
    const Box band = band_of(user);
    const Canvas *canvas = &look(user)->canvas;
    assert_true(band.width == canvas->width && fabs(box_bottom(band) - canvas->height) < 0.01);
    if (area_of(user, AREA_PICTURE, 0) && band.y < 0.7 * canvas->height)
        fail_msg("lesson %d: the picture has %g of the screen", lesson_shown(user),
                 band.y / canvas->height);
    const Box caption = {0, band.y, band.width, band.height - 24};
    if (largest_type_in(user, caption) < fmin(canvas->width, canvas->height) / 36)
        fail_msg("lesson %d: type of %g is too small", lesson_shown(user),
                 largest_type_in(user, caption));
    assert_tidy(user, "presenting");
    /* A step or a narrow screen may leave no room for the arithmetic. */
    if (canvas->width > canvas->height && !has_block(user, "step"))
        assert_blocks_painted(user, "presenting");
}

USER_TEST(every_slide_is_large_and_tidy_and_leaves_the_picture_seven_tenths) {
    static const int sizes[][2] = {{1024, 768}, {1920, 1080}, {390, 844}};
    Course course = course_built_in();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        present_course(user, sizes[i][0], sizes[i][1]);
        int lesson = 1;
        do {
            lesson += lesson_shown(user) != lesson;
            assert_int_equal(lesson_shown(user), lesson);
            assert_fit_for_a_room(user);
        } while (go_on(user));
        assert_int_equal(lesson, course.count);
    }
    course_free(&course);
}

/* The fills and the bold strokes that reach the edge of the picture. */
static int count_cut_off(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const Box inner = box_grown(look(user)->camera.box, -1);
    int count = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        bool is_cut = false;
        if (item->kind == ITEM_FILL || (item->kind == ITEM_STROKE && item->size >= 2))
            for (size_t i = 0; i < item->count; i++)
                is_cut |= !box_contains(inner, canvas->points[item->first + i]);
        count += is_cut;
    }
    return count;
}

/* Only what has no end, such as a line or one side of it, is still cut off when seen from afar. */
static void assert_whole_in_view(User *user) {
    if (!area_of(user, AREA_PICTURE, 0) || look(user)->camera.orbits)
        return;
    const int cut_off = count_cut_off(user);
    const Point middle = box_centre(look(user)->camera.box);
    user->held = CTRL;
    turn_wheel(user, middle, -6);
    if (count_cut_off(user) < cut_off)
        fail_msg("lesson %d runs off the picture at \"%s\"", lesson_shown(user),
                 words_of(user, "caption"));
    turn_wheel(user, middle, 6);
    user->held = 0;
}

USER_TEST(every_slide_holds_its_sketches) {
    present_course(user, 1024, 768);
    do
        assert_whole_in_view(user);
    while (go_on(user));
    static const char *const sketches[] = {"normal", "height 0", "similar 0", "area QR",
                                           "row QR 0 9"};
    for (size_t i = 0; i < COUNT_OF(sketches); i++) {
        restart(user, phrase_of("halfplane 3\noption frame (-3, -3) (3, 3)\nprobe (-3, 3)\n"
                                "polygon (-3, 3) (3, 2) (3, 3)\nline (-2, -3) (3, 2.5)\n"
                                "page\ndraw %s\n",
                                sketches[i])
                          .text);
        press(user, KEY_F5, 0);
        assert_whole_in_view(user);
    }
}

static void assert_no_caption_ends_at_a_colon(User *user) {
    do {
        const char *words = words_of(user, "caption");
        if (*words && words[strlen(words) - 1] == ':')
            fail_msg("lesson %d: \"%s\"", lesson_shown(user), words);
    } while (go_on(user));
}

USER_TEST(a_colon_stays_with_what_it_leads_to) {
    present_course(user, 1024, 768);
    assert_no_caption_ends_at_a_colon(user);
    Buffer text = {0};
    buffer_format(&text, "halfplane 3\n%s", PLAIN);
    for (int words = 30; words < 38; words++) {
        buffer_add(&text, "page\ntext");
        for (int i = 0; i < words; i++)
            buffer_add(&text, i == 9 ? " stop." : " more");
        buffer_add(&text, " so:\nformula w = (B.x − A.x)·(P.y − A.y) − (B.y − A.y)·(P.x − A.x)\n");
    }
    restart(user, text.bytes);
    buffer_free(&text);
    press(user, KEY_F5, 0);
    assert_no_caption_ends_at_a_colon(user);
}

USER_TEST(a_split_goes_an_edge_at_a_time_after_the_first) {
    for (int in_space = 0; in_space < 2; in_space++) {
        restart(user, "polygon (4, -4) (10, -5) (12, 1) (8, 6) (2, 3)\nline (4, -8) (10, 8)");
        press(user, in_space ? '2' : '1', 0);
        press(user, KEY_F5, 0);
        /* The answer, the first edge's steps, four more edges, and the end. */
        assert_in_range(go_to_the_end_and_back(user, KEY_PAGE_DOWN, KEY_PAGE_UP), 1 + 5 + 4 + 1,
                        16);
    }
}

USER_TEST(a_page_goes_from_question_to_answer_to_steps_and_a_task_is_played) {
    restart(user, LESSON);
    press(user, KEY_F5, 0);
    assert_says(user, "text", "First words.");
    go_on_to(user, "prompt", "What is it?");
    assert_says(user, "given", "B = (4, 0)");
    assert_says(user, "right-answer", "= ?");
    assert_false(mentions(user, "= 4"));
    go_on_to(user, "right-answer", "AB×AP = 4");
    go_on_to(user, "working", "4·1");
    go_on_to(user, "explanation", "Because.");
    go_on_to(user, "code", "int ab = side(a, b, p);");
    while (!says(user, "task", "Leave."))
        assert_true(go_on(user));
    static const hp_vec3 places[] = {{1, 1, 0}, {3, 3, 0}, {1, -1, 0}};
    for (size_t i = 0; i < COUNT_OF(places); i++, press(user, KEY_PAGE_DOWN, 0))
        assert_true(point_distance(handle_point(user, HANDLE_PROBE), screen_of(user, places[i])) <
                    0.5);
    assert_words(user, "explanation", "Twice out.");
    go_on_to(user, "choices", "[This] [That]");
    assert_false(block_of(user, "choices")->is_done);
    assert_int_not_equal(block_of(user, "choices")->buttons[1].look, BUTTON_CHOSEN);
    labelled(user, "2");
    press(user, KEY_PAGE_DOWN, 0);
    const Block *choices = block_of(user, "choices");
    assert_true(choices->is_done && choices->buttons[0].look != BUTTON_CHOSEN &&
                choices->buttons[1].look == BUTTON_CHOSEN);
    go_on_to(user, "notice", END);
}

USER_TEST(a_plain_scene_hides_its_answer_until_the_click_and_again_on_the_way_back) {
    for (int by_key = 0; by_key < 2; by_key++) {
        Buffer text = {0};
        buffer_format(&text, "%soption pinned\n%s", PLAIN, by_key ? "" : "option hide-answers\n");
        restart(user, text.bytes);
        buffer_free(&text);
        press(user, by_key ? 'h' : '0', 0);
        press(user, KEY_F5, 0);
        assert_true(go_to_the_end_and_back(user, KEY_RIGHT, KEY_LEFT) > 4);
        assert_true(has_block(user, "hidden-answer"));
        assert_int_equal(count_fills(user, THEME_DARK.positive), 0);
        go_on_to(user, "answer", "P is inside");
        press(user, 'h', 0);
        go_on_to(user, "answer", "P is inside");
        go_on_to(user, "code", "int ab = side(a, b, p);");
    }
}

USER_TEST(a_long_run_goes_on_a_row_at_a_time) {
    restart(user, "view pixels\ntriangle (0, 0) (16, 0) (0, 16)\nprobe (1, 1)\noption pinned");
    press(user, KEY_F5, 0);
    assert_in_range(go_to_the_end_and_back(user, KEY_PAGE_DOWN, KEY_PAGE_UP), 14, 60);
}

USER_TEST(practice_goes_on_with_new_numbers_and_back_to_the_old) {
    restart(user, "halfplane 2\npage\nexercise triangle\npredict cross AB: What is it?\n");
    press(user, KEY_F5, 0);
    const uint64_t first = fingerprint(user);
    int clicks = 0;
    for (int round = 0; round < 3; round++) {
        do
            clicks++;
        while (go_on(user));
        assert_true(says(user, "notice", NEW_ROUND));
        assert_says(user, "right-answer", "= ?");
        wait_for(user, 5000);
        assert_true(fingerprint(user) != first);
    }
    for (int i = 0; i < clicks + 5; i++)
        press(user, KEY_PAGE_UP, 0);
    assert_true(fingerprint(user) == first);
}

static void put_folder(User *user) {
    memory_host_put(user->host, "talk/1.scene", LESSON);
    memory_host_put(user->host, "talk/2.scene", "triangle (0, 0)");
    memory_host_put(user->host, "talk/3.scene",
                    "title Last\ntriangle (0, 0) (4, 0) (0, 4)\nprobe (5, 5)\noption pinned\n"
                    "option hide-answers\ntext Old words.");
}

USER_TEST(a_folder_is_presented_from_its_start_and_its_progress_is_left_alone) {
    put_folder(user);
    start(user, "talk", (Start){0});
    type_and_enter(user, "4");
    press(user, KEY_PAGE_DOWN, 0);
    const int writes = user->host->writes;
    assert_true(writes > 0);

    start(user, "talk", (Start){.presents = true});
    press(user, KEY_PAGE_UP, 0);
    assert_says(user, "text", "First words.");
    go_to_the_end_and_back(user, KEY_PAGE_DOWN, KEY_PAGE_UP);
    go_on_to(user, "right-answer", "= ?");
    press(user, KEY_PAGE_DOWN, SHIFT);
    assert_says(user, "text", "Old words.");
    go_on_to(user, "hidden-answer", "What do you predict?");
    go_on_to(user, "answer", "P is outside");
    press(user, KEY_ESCAPE, 0);
    move_on_screen(user, (Point){9, 9});
    assert_false(is_presenting(user));
    assert_words(user, "title", "Last");
    assert_int_equal(user->host->writes, writes);

    start(user, "talk", (Start){0});
    assert_words(user, "prompt", "Leave.");
}

USER_TEST(an_answer_that_was_only_shown_is_still_to_be_given) {
    put_folder(user);
    start(user, "talk", (Start){.presents = true});
    const int writes = user->host->writes;
    while (!says(user, "explanation", "Because."))
        assert_true(go_on(user));
    press(user, KEY_F5, 0);
    assert_words(user, "prompt", "What is it?");
    assert_false(mentions(user, "Because."));
    assert_int_equal(user->host->writes, writes);
    type_and_enter(user, "4");
    assert_words(user, "explanation", "Because.");
    assert_true(user->host->writes > writes);
}

USER_TEST(a_mouse_alone_enters_goes_on_goes_back_drags_and_leaves) {
    restart(user, LESSON);
    click_on(user, "View");
    click_on(user, "Present");
    assert_true(is_presenting(user) && editor_window(user->editor).is_full_screen);
    click_on(user, "→");
    assert_words(user, "prompt", "What is it?");
    assert_false(editor_window(user->editor).is_typing);
    assert_false(is_enabled(user, "Panel"));
    click_on(user, "←");
    assert_says(user, "text", "First words.");
    for (int i = 0; i < 30 && !says(user, "task", "Leave."); i++)
        click_on(user, "→");
    drag(user, 1, 1, 2, 1);
    click_on(user, "Panel");
    assert_probe(user, 2, 1);
    click_on(user, "×");
    assert_false(is_presenting(user) || editor_window(user->editor).is_full_screen);
}

USER_TEST(a_page_that_shows_the_panel_keeps_its_headline_in_view) {
    restart(user, "halfplane 2\ntriangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n"
                  "page\ntext Look.\nshow panel\ndrag P\n");
    press(user, KEY_F5, 0);
    assert_says(user, "text", "Look.");
    assert_says(user, "answer", "P is inside");
    labelled(user, "P is inside");
    drag(user, 1, 1, 3, 3);
    assert_says(user, "answer", "P is outside");
    labelled(user, "P is outside");
    assert_fit_for_a_room(user);
}

USER_TEST(the_opening_scene_leads_to_the_course_and_a_dropped_file_starts_afresh) {
    press(user, KEY_F5, 0);
    while (lesson_shown(user) == 0)
        assert_true(go_on(user));
    assert_int_equal(lesson_shown(user), 1);
    press(user, KEY_PAGE_UP, 0);
    assert_int_equal(lesson_shown(user), 0);
    memory_host_put(user->host, "mine.scene", LESSON);
    send_event(user, (Event){.kind = EVENT_DROP, .text = "mine.scene"});
    assert_true(is_presenting(user));
    assert_says(user, "text", "First words.");
}

USER_TEST(words_of_any_length_are_all_shown) {
    Buffer text = {0};
    buffer_format(&text, "halfplane 2\n%spage\ntext ", PLAIN);
    for (int i = 0; i < 150; i++)
        buffer_format(&text, "wörd%d%s", i, i < 40 ? "" : " ");
    buffer_add(&text, "\nchoose Which?\nright Yes");
    for (int i = 0; i < 5; i++) {
        buffer_add(&text, "\nwrong");
        for (int j = 0; j < 28; j++)
            buffer_format(&text, " c%dw%d", i, j);
    }
    restart(user, text.bytes);
    buffer_free(&text);
    press(user, KEY_F5, 0);
    for (int i = 41; i < 150; i++) {
        buffer_format(&text, "wörd%d", i);
        while (!is_painted(user, text.bytes))
            assert_true(go_on(user));
        assert_fit_for_a_room(user);
        buffer_free(&text);
    }
    go_on_to(user, "choices", "c4w27");
}

USER_TEST(shift_and_right_skips_the_rest_of_a_page) {
    send_event(user, (Event){.kind = EVENT_LINK, .text = "lesson=edge-by-edge"});
    press(user, KEY_F5, 0);
    for (int i = 0; i < 10; i++)
        press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "code", "add(negative, a)");
    press(user, KEY_RIGHT, SHIFT);
    assert_says(user, "text", "Five vertices make five edges.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(two_keys_lead_through_the_whole_course_and_back),
        WITH_USER(every_slide_is_large_and_tidy_and_leaves_the_picture_seven_tenths),
        WITH_USER(every_slide_holds_its_sketches),
        WITH_USER(a_colon_stays_with_what_it_leads_to),
        WITH_USER(a_split_goes_an_edge_at_a_time_after_the_first),
        WITH_USER(a_page_goes_from_question_to_answer_to_steps_and_a_task_is_played),
        WITH_USER(a_plain_scene_hides_its_answer_until_the_click_and_again_on_the_way_back),
        WITH_USER(a_long_run_goes_on_a_row_at_a_time),
        WITH_USER(practice_goes_on_with_new_numbers_and_back_to_the_old),
        WITH_USER(a_folder_is_presented_from_its_start_and_its_progress_is_left_alone),
        WITH_USER(an_answer_that_was_only_shown_is_still_to_be_given),
        WITH_USER(a_mouse_alone_enters_goes_on_goes_back_drags_and_leaves),
        WITH_USER(a_page_that_shows_the_panel_keeps_its_headline_in_view),
        WITH_USER(the_opening_scene_leads_to_the_course_and_a_dropped_file_starts_afresh),
        WITH_USER(words_of_any_length_are_all_shown),
        WITH_USER(shift_and_right_skips_the_rest_of_a_page),
    };
    return RUN_USER_TESTS(tests);
}
