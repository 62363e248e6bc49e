/* Exported pictures: their size, their text, and SVG against PNG. */
#include "picture.h"

#include <stdbool.h>
#include <stdlib.h>

TEST(svg_looks_like_png_in_every_view) {
    static const struct {
        const char *words;
        unsigned width, height;
    } calls[] = {{"", 1280, 800},
                 {"--focus 4 --step 12 --theme light", 1280, 800},
                 {"--view 3d --size 1500x900 --scale 1.25", 1500, 900},
                 {"--lesson 13", 1280, 800},
                 {"--no-panel --coordinates --background white", 1280, 800},
                 {"--no-panel --focus 4 --theme print --size 640x480", 640, 480},
                 {"--view magnifier --no-panel --size 901x603", 901, 603},
                 {"--view camera --topic values --no-panel --size 901x603", 901, 603},
                 {"--lesson 7 --no-panel --scale 0.5", 640, 400}};
    const Path folder = folder_new();
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_int_equal(run(&folder,
                             "halfplane %s --export a.png && halfplane %s --export a.svg && "
                             "rsvg-convert a.svg -o b.png",
                             calls[i].words, calls[i].words)
                             .status,
                         0);
        Picture png = read_picture(&folder, "a.png"), svg = read_picture(&folder, "b.png");
        assert_true(png.header.width == calls[i].width && png.header.height == calls[i].height);
        assert_true(svg.header.width == calls[i].width && svg.header.height == calls[i].height);
        assert_in_range(worst_tile(&png, &svg), 0, 16);
        free(png.bytes);
        free(svg.bytes);
    }
    folder_remove(&folder);
}

TEST(the_comparison_sees_one_step_of_difference) {
    const Path folder = folder_new();
    assert_int_equal(
        run(&folder, "halfplane --step 1 --export a.png && halfplane --step 2 --export b.png")
            .status,
        0);
    Picture a = read_picture(&folder, "a.png"), b = read_picture(&folder, "b.png");
    assert_true(worst_tile(&a, &b) > 32);
    free(a.bytes);
    free(b.bytes);
    folder_remove(&folder);
}

TEST(a_title_stays_text) {
    const Path folder = folder_new();
    folder_put(&folder, "a.scene",
               "title </text><b> & %s%n \xEF\xBF\xBF]]> Ωж\npolygon (0, 0) (1, 0) (0, 1)\n");
    const Run result = run(
        &folder, "halfplane a.scene --no-panel --export a.svg && rsvg-convert a.svg -o b.png && "
                 "grep amp a.svg");
    assert_int_equal(result.status, 0);
    assert_contains(result.output, ">&lt;/text&gt;&lt;b&gt; &amp; %s%n ]]&gt; Ωж</text>");
    folder_remove(&folder);
}

/* Lays it on white, in three bytes a pixel. Returns how many pixels were wholly clear. */
static size_t lay_on_white(Picture *picture) {
    size_t clear = 0;
    for (size_t i = 0; i < (size_t)picture->header.width * picture->header.height; i++) {
        const int alpha = picture->bytes[4 * i + 3];
        clear += alpha == 0;
        for (size_t channel = 0; channel < 3; channel++)
            picture->bytes[3 * i + channel] =
                (uint8_t)(255 - (255 - picture->bytes[4 * i + channel]) * alpha / 255);
    }
    return clear;
}

TEST(a_transparent_figure_on_white_paper_is_the_white_one) {
    const Path folder = folder_new();
    /* The second scene is a crowd, whose outlines lie on top of one another. */
    assert_int_equal(run(&folder,
                         "halfplane --exercise split --seed 4 > 0.scene && for i in $(seq 500); do "
                         "echo \"triangle ($i, 0) ($i, 9) (0, $i)\"; done > 1.scene")
                         .status,
                     0);
    for (int scene = 0; scene < 2; scene++) {
        assert_int_equal(
            run(&folder,
                "figure() { halfplane %d.scene --no-panel --size 640x480 --background $1 --export "
                "$2; }; "
                "figure white white.png && figure transparent a.png && figure transparent a.svg && "
                "rsvg-convert a.svg -o b.png",
                scene)
                .status,
            0);
        Picture white = read_as(PNG_FORMAT_RGBA, &folder, "white.png");
        assert_memory_equal(white.bytes, "\xff\xff\xff\xff", 4);
        assert_int_equal(lay_on_white(&white), 0);
        for (int is_svg = 0; is_svg < 2 - scene; is_svg++) {
            Picture clear = read_as(PNG_FORMAT_RGBA, &folder, is_svg ? "b.png" : "a.png");
            assert_true(lay_on_white(&clear) > 640 * 480 / 2);
            assert_in_range(worst_tile(&clear, &white), 0, is_svg ? 16 : 2);
            free(clear.bytes);
        }
        free(white.bytes);
    }
    folder_remove(&folder);
}

TEST(each_flag_for_print_changes_the_figure) {
    static const struct {
        const char *flag, *text;
        bool adds;
    } flags[] = {{"--coordinates", ">(4, -3)<", true}, {"--hide-answers", "#085bb2", false},
                 {"--no-grid", "#ecebe7", false},      {"--theme print", "#085bb2", false},
                 {"--no-title", "exercise 1", false},  {"--background white", "#fbfaf7", false}};
    const Path folder = folder_new();
    assert_int_equal(run(&folder, "halfplane --exercise triangle --seed 1 > a.scene").status, 0);
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        for (int is_given = 0; is_given < 2; is_given++)
            assert_int_equal(
                run(&folder,
                    "halfplane a.scene --export a.svg --no-panel --theme light %s || exit 9; "
                    "grep -qF '%s' a.svg",
                    is_given ? flags[i].flag : "", flags[i].text)
                    .status,
                is_given != flags[i].adds);
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_looks_like_png_in_every_view),
        cmocka_unit_test(the_comparison_sees_one_step_of_difference),
        cmocka_unit_test(a_title_stays_text),
        cmocka_unit_test(a_transparent_figure_on_white_paper_is_the_white_one),
        cmocka_unit_test(each_flag_for_print_changes_the_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
