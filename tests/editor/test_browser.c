/* The editor with a browser as its host: links, the commands that differ there, and what the blocks
 * give a screen reader. The browser is a mock. tests/web/ drives a real one. */
#include "driver.h"

#include "editor/link.h"
#include "explain/html.h"
#include "support/scratch.h"

#include <string.h>

static const char SQUARE[] = "title 100%s <b> ∠\npolygon (0, 0) (4, 0) (4, 4) (0, 4)\n";

static void ignore_request(void *context) {
    (void)context;
}

static void ignore_fragment(void *context, const char *fragment) {
    (void)context, (void)fragment;
}

static const Browser ON_A_SITE = {"https://school.example/halfplane.html", true, ignore_request,
                                  ignore_request, ignore_fragment};
static const Browser ON_A_DISK = {"file:///halfplane.html", false, ignore_request, ignore_request,
                                  ignore_fragment};

static void visit(User *user, const Browser *browser, const char *text) {
    user->host->host.browser = browser;
    restart(user, text);
}

static void follow(User *user, const char *fragment) {
    send_event(user, (Event){.kind = EVENT_LINK, .text = fragment});
}

/* Returns its fragment. */
static const char *copy_link(User *user) {
    click_on(user, "File");
    click_on(user, "Copy link");
    const char *hash = strchr(buffer_text(&user->host->clipboard), '#');
    return hash ? hash + 1 : NULL;
}

/* The page also describes the picture, which the window need not. Later readers see that too. */
static void describe_picture(User *user) {
    assert_non_null(editor_described_frame(user->editor)->blocks[REGION_PICTURE].first);
}

static void assert_html_has(User *user, const char *part) {
    Buffer html = {0};
    const Frame *frame = editor_described_frame(user->editor);
    for (Region region = 0; region < REGION_COUNT; region++)
        blocks_write_html(&frame->blocks[region], &html);
    assert_contains(buffer_text(&html), part);
    buffer_free(&html);
}

static void a_link_that_was_sent_opens_for_good(void **state) {
    (void)state;
    Buffer contents = {0}, error = {0};
    assert_int_equal(link_read("scene=cHJvYmUgKDEsIDIpICMgw78_Pgo.d365c1ab", &contents, &error),
                     LINK_SCENE);
    assert_string_equal(contents.bytes, "probe (1, 2) # ÿ?>\n");
    buffer_free(&contents);
}

static void any_bytes_come_back_and_any_cut_or_change_is_noticed(void **state) {
    (void)state;
    Buffer bytes = {0}, fragment = {0}, contents = {0}, error = {0};
    for (unsigned length = 1; length <= 70; length++) {
        buffer_append(&bytes, &(uint8_t){(uint8_t)(length * 151)}, 1);
        buffer_clear(&fragment);
        buffer_clear(&contents);
        assert_true(link_write(LINK_SCENE, &bytes, &fragment, &error));
        assert_int_equal(link_read(fragment.bytes, &contents, &error), LINK_SCENE);
        assert_int_equal(contents.length, length);
        assert_memory_equal(contents.bytes, bytes.bytes, length);

        fragment.bytes[strlen("scene=")] ^= 1;
        buffer_clear(&contents);
        assert_int_equal(link_read(fragment.bytes, &contents, &error), LINK_NONE);
        fragment.bytes[strlen("scene=")] ^= 1;
        while (fragment.length > 1) {
            fragment.bytes[--fragment.length] = '\0';
            buffer_clear(&contents);
            buffer_clear(&error);
            assert_int_equal(link_read(fragment.bytes, &contents, &error), LINK_NONE);
            assert_non_null(strstr(buffer_text(&error), "damaged"));
        }
    }
    buffer_free(&bytes);
    buffer_free(&fragment);
    buffer_free(&contents);
    buffer_free(&error);
}

USER_TEST(a_link_holds_the_scene) {
    visit(user, &ON_A_SITE, SQUARE);
    const char *fragment = copy_link(user);
    assert_says(user, "notice", "Copied a link to this scene.");
    visit(user, &ON_A_DISK, NULL);
    follow(user, fragment);
    assert_non_null(strstr(saved_text(user), SQUARE));
    copy_link(user);
    assert_says(user, "notice", "local file");
}

USER_TEST(a_scene_too_large_for_a_link_is_refused) {
    Buffer text = {0};
    for (int i = 0; text.length <= LINK_BYTE_LIMIT; i++)
        buffer_format(&text, "triangle (%d, 0) (%d, 1) (0, 1)\n", i, i);
    visit(user, &ON_A_SITE, text.bytes);
    assert_null(copy_link(user));
    assert_says(user, "notice", "at most 45 kB");
    buffer_free(&text);
}

USER_TEST(a_lesson_is_linked_by_its_name) {
    visit(user, &ON_A_SITE, NULL);
    follow(user, "lesson=2");
    assert_string_equal(copy_link(user), "lesson=three-sides");
    follow(user, "lesson=which-side");
    assert_int_equal(lesson_shown(user), 1);
    follow(user, "lesson=");
    assert_says(user, "notice", "there is none");
    assert_int_equal(lesson_shown(user), 1);
}

USER_TEST(a_teachers_lesson_is_linked_whole) {
    visit(user, &ON_A_SITE, NULL);
    memory_host_put(user->host, "week/which-side.scene", SQUARE);
    send_event(user, (Event){.kind = EVENT_DROP, .text = "week"});
    assert_string_equal(editor_window(user->editor).reopens, "week/");
    assert_memory_equal(copy_link(user), "scene=", strlen("scene="));
    follow(user, "lesson=which-side");
    assert_words(user, "title", "Which side?");
    assert_null(editor_window(user->editor).reopens);
}

USER_TEST(undo_leads_from_a_link_to_the_work_behind_a_lesson) {
    visit(user, &ON_A_SITE, SQUARE);
    const char *fragment = copy_link(user);
    visit(user, &ON_A_SITE, "");
    press(user, 't', 0);
    follow(user, "lesson=1");
    follow(user, fragment);
    assert_says(user, "notice", "Undo leads back");
    press(user, 'z', CTRL);
    assert_int_equal(lesson_shown(user), 0);
    assert_non_null(strstr(saved_text(user), "triangle"));
}

USER_TEST(each_host_offers_only_what_it_can_do) {
    click_on(user, "File");
    assert_true(button_for(user, "quit") && !button_for(user, "copy-link"));
    click_on(user, "View");
    assert_true(mentions(user, "F11") && mentions(user, "F5"));
    visit(user, &ON_A_SITE, NULL);
    press(user, 'q', CTRL);
    assert_false(is_closed(user));
    click_on(user, "File");
    assert_true(!button_for(user, "quit") && button_for(user, "copy-link"));
    click_on(user, "View");
    assert_true(button_for(user, "full-screen") && !mentions(user, "F11") && !mentions(user, "F5"));
    visit(user, &ON_A_DISK, NULL);
    click_on(user, "View");
    assert_true(button_for(user, "fit") && !button_for(user, "full-screen"));
}

USER_TEST(the_html_has_the_whole_panel_the_picture_and_any_dialog) {
    assert_true(is_painted(user, "CA × CP"));
    resize(user, 390, 400);
    assert_false(is_painted(user, "CA × CP"));
    assert_html_has(user, "<h2>P is inside</h2>");
    assert_html_has(user, "= +23 (positive)");
    assert_html_has(user, "A (-11, 1), B (-3, 3), C (-8, 9).");
    press(user, 'e', 0);
    assert_html_has(user, "<input type=\"text\" aria-label=\"Put P at");
    press(user, KEY_ESCAPE, 0);
    press(user, KEY_F10, 0);
    press(user, KEY_DOWN, 0);
    assert_html_has(user, "aria-current=\"true\">Continue the course");
    press(user, KEY_ESCAPE, 0);
    follow(user, "lesson=which-side");
    assert_html_has(user, "What is the arrow QR?");
    assert_false(mentions(user, "5 across"));
    type_and_enter(user, "5, 1");
    assert_says(user, "explanation", "5 across");
}

USER_TEST(a_presentation_has_a_button_and_speaks_its_caption_but_no_answer) {
    assert_null(button_for(user, "present"));
    visit(user, &ON_A_SITE, NULL);
    follow(user, "lesson=which-side");
    assert_non_null(button_for(user, "present"));
    click_on(user, "Present");
    assert_true(editor_window(user->editor).is_full_screen);
    describe_picture(user);
    assert_says(user, "caption", "Is P left or right");
    assert_false(has_block(user, "answer") || mentions(user, "P is left"));
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_DOWN, 0);
    describe_picture(user);
    assert_says(user, "prompt", "What is the arrow QR?");
    assert_false(mentions(user, "(5, 1)"));
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "right-answer", "(5, 1)");
    click_on(user, "Panel");
    assert_says(user, "answer", "P is left");
}

USER_TEST(the_browsers_way_out_of_full_screen_ends_a_presentation) {
    visit(user, &ON_A_SITE, NULL);
    click_on(user, "Present");
    assert_false(has_block(user, "menus"));
    send_event(user, (Event){.kind = EVENT_WINDOWED});
    assert_true(has_block(user, "menus"));
    assert_false(editor_window(user->editor).is_full_screen);
}

USER_TEST(a_linked_lesson_goes_on_where_it_was_left) {
    visit(user, &ON_A_SITE,
          "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 3)\n"
          "page\npredict cross AB: First?\nexplain Twice the area.\n"
          "page\npredict cross BC: Second?");
    const char *fragment = copy_link(user);
    visit(user, &ON_A_SITE, NULL);
    follow(user, fragment);
    type_and_enter(user, "12");
    press(user, KEY_PAGE_DOWN, 0);
    visit(user, &ON_A_SITE, NULL);
    follow(user, fragment);
    assert_words(user, "prompt", "Second?");
    press(user, KEY_PAGE_UP, 0);
    assert_words(user, "explanation", "Twice the area.");
}

USER_TEST(a_link_has_the_p_that_is_on_the_screen) {
    visit(user, &ON_A_SITE, NULL);
    hover(user, -8, 6);
    wait_for(user, 1000);
    const char *fragment = copy_link(user);
    visit(user, &ON_A_SITE, NULL);
    follow(user, fragment);
    assert_probe(user, -8, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_that_was_sent_opens_for_good),
        cmocka_unit_test(any_bytes_come_back_and_any_cut_or_change_is_noticed),
        WITH_USER(a_link_holds_the_scene),
        WITH_USER(a_scene_too_large_for_a_link_is_refused),
        WITH_USER(a_lesson_is_linked_by_its_name),
        WITH_USER(a_teachers_lesson_is_linked_whole),
        WITH_USER(undo_leads_from_a_link_to_the_work_behind_a_lesson),
        WITH_USER(each_host_offers_only_what_it_can_do),
        WITH_USER(the_html_has_the_whole_panel_the_picture_and_any_dialog),
        WITH_USER(a_presentation_has_a_button_and_speaks_its_caption_but_no_answer),
        WITH_USER(the_browsers_way_out_of_full_screen_ends_a_presentation),
        WITH_USER(a_linked_lesson_goes_on_where_it_was_left),
        WITH_USER(a_link_has_the_p_that_is_on_the_screen)};
    return RUN_USER_TESTS(tests);
}
