/* Headlines, P, and the cards that show a value over its arithmetic. */
#include "exhibits/common/cards.h"

#include "ui/table.h"

enum { MOST_ROWS_IN_VIEW = 6 };

const char *narrate_side(const Drawing *drawing, int sign) {
    return sign == 0 ? "on" : (sign > 0) != drawing->setup->y_down ? "left of" : "right of";
}

void add_answer(const Drawing *drawing, Blocks *out, int sign, const char *title,
                const char *sentence, int lines) {
    const bool hidden = drawing->setup->hidden;
    Block *headline = hidden ? add_headline(out, "What do you predict?",
                                            "The answers are hidden. H reveals them.")
                             : add_headline(out, title, sentence);
    headline->id = hidden ? "hidden-answer" : "answer";
    headline->sign = hidden ? 0 : sign;
    headline->least_lines = lines;
}

void add_doubles_remark(const Drawing *drawing, Blocks *out, const char *remark) {
    if (!*remark || drawing->setup->hidden)
        return;
    const Button why = {"Magnify",
                        {"view", MAGNIFYING_VIEW, NULL},
                        BUTTON_RAISED,
                        .hint = "See what a program that works in doubles makes of this.\tKey 3."};
    /* A lesson keeps to its own view, so it has no button. */
    blocks_add(out, (Block){BLOCK_SENTENCE, "in-doubles", remark, .tone = TONE_QUIET,
                            .buttons = &why, .button_count = !scene_is_guided(drawing->scene)});
}

void add_probe(const Drawing *drawing, Blocks *out) {
    const Display *display = drawing->display;
    const Button pin = {display->setup.pinned ? "Free" : "Pin",
                        {.command = "pin"},
                        BUTTON_RAISED,
                        .hint =
                            "A pinned P stays put, and can be dragged.\tSpace pins and frees it."};
    const bool in_space =
        (display->scene.probe && display->scene.probe->written.has_z) || drawing->camera->orbits;
    const Phrase text =
        phrase_of("P = %s", vector_text(probe_in_space(display), in_space, PRINT_GIVEN, NULL).text);
    blocks_add(out,
               (Block){BLOCK_FORMULA, "p", text.text, .buttons = &pin, .button_count = !in_space});
}

Table list_in_view(const Drawing *drawing, size_t total, size_t wanted) {
    const size_t count = total < MOST_ROWS_IN_VIEW ? total : MOST_ROWS_IN_VIEW;
    const double asked =
        drawing->list_scroll < 0 ? (double)wanted - 2 : drawing->list_scroll / LIST_ROW_HEIGHT;
    const double scroll = clamp(asked, 0, (double)(total - count));
    return (Table){.look = TABLE_LIST,
                   .rows = arena_new(drawing->arena, count, sizeof(Row)),
                   .count = count,
                   .first = (size_t)round(scroll),
                   .total = total,
                   .scroll = scroll};
}

void explain_no_probe(Blocks *out) {
    add_headline(out, "Where is P?", "Move the pointer over the picture, and P follows it.");
}

void explain_in_space(const Drawing *drawing, Blocks *out, const char *title) {
    static const Button buttons[] = {
        {"Open the 3D view",
         {"view", ORBITING_VIEW, NULL},
         BUTTON_PRIMARY,
         .hint = "Key 2 does the same."},
        {"Put P on the floor", {.command = "pin"}, BUTTON_RAISED, .hint = "Space does the same."}};
    const bool p_is_raised = number_sign(scene_probe(drawing->scene).z);
    add_headline(out, title,
                 p_is_raised ? "P has three coordinates, and from above only shadows can be seen. "
                               "The 3D view, key 2, has the answer."
                             : "The corners have three coordinates, and from above only shadows "
                               "can be seen. The 3D view, key 2, has the answer.");
    add_buttons(out, buttons, 1 + (size_t)p_is_raised);
}

void explain_no_shape(const Drawing *drawing, Blocks *out, const char *title,
                      const char *sentence) {
    static const Button buttons[] = {
        {"Add a triangle", {.command = "add-triangle"}, .look = BUTTON_RAISED},
        {"Add a polygon", {.command = "add-polygon"}, .look = BUTTON_RAISED}};
    const View *view = drawing->exhibit->view;
    if (!view_has_lines(view) && scene_has_triangle_in_space(drawing->scene)) {
        explain_in_space(drawing, out, "Every triangle is in space");
        return;
    }
    add_headline(out, title, sentence);
    add_buttons(out, buttons, 1 + (size_t)view_has_lines(view));
}
