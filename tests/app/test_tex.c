/* Figures as TikZ, compiled by pdflatex and compared with their PNGs. Starting TeX takes longer
 * than a figure does, so each document has a page for every figure. `make test-tex` runs this. */
#include "exhibits/table.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 560, HEIGHT = 350, MOST_DIFFERENCE = 28 };

typedef struct {
    const char *name, *setup, *before, *after;
    double text_width; /* in TeX's points */
} Class;

/* The pages are magenta, to show where the figure is. */
static const Class CLASSES[] = {
    {"article", "\\pagestyle{empty}\\pagecolor[RGB]{255,0,255}", "", "\\newpage", 345},
    {"beamer",
     "\\definecolor{page}{RGB}{255,0,255}\\setbeamercolor{background canvas}{bg=page}"
     "\\setbeamertemplate{navigation symbols}{}",
     "\\begin{frame}", "\\end{frame}", 307.29}};

static const char AWKWARD[] =
    "title 5% of $x_1^2$ & #1 {\\bad} ~ \"q\" <a|b> -- !` ß ą « ж 中 😀 α≤β₁\n"
    "polygon α = (0, 0), v_2 = (4, 0), Ω' = (4, 4), é = (0, 4)\nline (1, -1) (3, 5)\n";

/* Of 0.tex, 1.tex and so on, into main.pdf. */
static void compile(const Path *folder, const Class *class, int count) {
    Buffer text = {0};
    buffer_format(&text, "\\documentclass{%s}\\usepackage{tikz}%s\n\\begin{document}\n",
                  class->name, class->setup);
    for (int i = 0; i < count; i++)
        buffer_format(&text, "%s\\input{%d.tex}%s\n", class->before, i, class->after);
    buffer_add(&text, "\\end{document}\n");
    folder_put(folder, "main.tex", text.bytes);
    buffer_free(&text);
    const Run result =
        run(folder, "rm -f main.aux; TEXMFVAR=$PWD/fonts pdflatex -interaction=batchmode "
                    "-halt-on-error main.tex >/dev/null 2>&1 && echo compiled; "
                    "grep -a -A5 '^!\\|Overfull\\|Missing character' main.log");
    assert_string_equal(result.output, "compiled\n");
}

/* Cuts the figure out of its page, and checks that it fills the text's width. */
static Picture read_figure(const Path *folder, int page) {
    Picture picture = read_picture(folder, phrase_of("page-%02d.png", page + 1).text);
    const size_t width = picture.header.width;
    size_t left = SIZE_MAX, top = SIZE_MAX, right = 0, bottom = 0;
    for (size_t y = 2; y + 2 < picture.header.height; y++)
        for (size_t x = 2; x + 2 < width; x++)
            if (memcmp(picture.bytes + 3 * (y * width + x), "\xff\x00\xff", 3) != 0) {
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = x > right ? x : right;
                bottom = y;
            }
    assert_in_range(right - left, WIDTH - 2, WIDTH + 2);
    assert_in_range(bottom - top, HEIGHT - 2, HEIGHT + 2);
    for (size_t y = 0; y < HEIGHT; y++)
        memmove(picture.bytes + 3 * y * WIDTH, picture.bytes + 3 * ((top + y) * width + left),
                3 * (size_t)WIDTH);
    picture.header.width = WIDTH;
    picture.header.height = HEIGHT;
    return picture;
}

static size_t difference(const Path *folder, int page, int figure) {
    Picture set = read_figure(folder, page);
    Picture png = read_picture(folder, phrase_of("%d.png", figure).text);
    const size_t worst = worst_tile(&set, &png);
    free(set.bytes);
    free(png.bytes);
    return worst;
}

static void export_both(const Path *folder, int *count, const char *words) {
    const Run result = run(folder,
                           "for format in tex png; do halfplane %s --size %dx%d "
                           "--export %d.$format || exit; done",
                           words, WIDTH, HEIGHT, (*count)++);
    assert_string_equal(result.output, "");
}

TEST(every_view_compiles_and_looks_like_its_png_and_words_stay_text) {
    const Path folder = folder_new();
    folder_put(&folder, "awkward.scene", AWKWARD);
    int count = 0;
    export_both(&folder, &count, "awkward.scene --no-panel --theme print --coordinates");
    /* A title that long differs too much from font to font, so only the rest are compared. */
    export_both(&folder, &count, "awkward.scene --no-panel --theme print --no-title");
    export_both(&folder, &count,
                "awkward.scene --no-panel --theme print --no-title --hide-answers");
    export_both(&folder, &count, "--theme light --scale 0.5");
    export_both(&folder, &count, "--no-panel --view pixels --topic colours");
    for (int i = 0; table_view(i); i++)
        for (int prints = 0; prints < 2; prints++)
            export_both(&folder, &count,
                        phrase_of("--no-panel --view %s --theme %s", table_view(i)->word,
                                  prints ? "print" : "light")
                            .text);
    for (const Class *class = CLASSES; class < CLASSES + COUNT_OF(CLASSES); class ++) {
        compile(&folder, class, count);
        const Run words =
            run(&folder, "pdftoppm -H 640 -png -r %f main.pdf page && pdftotext -l 1 main.pdf -",
                WIDTH * 72.27 / class->text_width);
        static const char *const parts[] = {"5% of $x",
                                            "^2$ & #1 {\\bad} ~ \"q\" <a|b> -- !",
                                            "[U+4E2D] [U+1F600]",
                                            "α≤β",
                                            "[U+0436]",
                                            "(4/3, 0)",
                                            "α (0, 0)"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            assert_contains(words.output, parts[i]);
        for (int i = 1; i < count; i++)
            assert_in_range(difference(&folder, i, i), 0, MOST_DIFFERENCE);
        /* The comparison can fail: it tells a figure from the same without its answer. */
        assert_true(difference(&folder, 2, 1) > MOST_DIFFERENCE);
    }
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_compiles_and_looks_like_its_png_and_words_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
