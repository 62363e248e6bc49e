/* Adds the blocks that several exhibits' panels share: the headline with the answer, P, the list of
 * lines, and what is said when there is nothing to explain. */
#include "exhibits/common/panel.h"

#include "base/memory.h"
#include "exhibits/common/picture.h"
#include "number/print.h"
#include "scene/window.h"
#include "ui/table.h"

#include <string.h>

/* ---- The answer, P and lists ---- */

enum { LEAST_ROWS_IN_VIEW = 6 };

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
    const size_t room = LEAST_ROWS_IN_VIEW + (size_t)(drawing->spare_height / LIST_ROW_HEIGHT);
    const size_t count = total < room ? total : room;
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
    add_headline(out, "Where is P?", "Choose any place in the picture, and P goes there.");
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

/* ---- A convex polygon in 2D ---- */

bool flat_explain_unusable(const Drawing *drawing, Blocks *out) {
    const Shape *shape = drawing->shape;
    if (shape->is_2d)
        return explain_not_convex(drawing, out);
    add_headline(out, "A polygon in space",
                 "This tab works in 2D. Cut, Walk and Clip work in space too.");
    return true;
}

bool explain_not_convex(const Drawing *drawing, Blocks *out) {
    const Shape *shape = drawing->shape;
    if (!shape_is_convex(shape))
        add_headline(
            out, "Needs a convex polygon",
            phrase_of("The method works only on those, and here %s.", defect_text(shape).text)
                .text);
    return !shape_is_convex(shape);
}

void flat_label_vertices(const Drawing *drawing) {
    const Shape *shape = drawing->shape;
    if (shape->count > MOST_BADGES)
        return;
    const Point centre = on_screen(drawing, shape_centre(shape));
    for (size_t i = 0; i < shape->count; i++) {
        const Point at = on_screen(drawing, shape->nearest[i]);
        canvas_disc(drawing->canvas, at, 3.5,
                    drawing->frame->is_figure ? drawing->theme->ink : drawing->theme->dim);
        label_point(drawing, shape->points[i], point_minus(at, centre), vertex_name(shape, i).text);
    }
}

/* ---- The scene's lines ---- */

const Button ADD_LINE_BUTTON = {"Add a line",
                                {.command = "add-another-line"},
                                BUTTON_RAISED,
                                false,
                                "Or drag across the picture.\tThe key A does the same."};

const Button ADD_PLANE_BUTTON = {"Add a plane",
                                 {.command = "add-plane"},
                                 BUTTON_RAISED,
                                 false,
                                 "Or paste one, such as z <= 2.\tShift+L does the same."};

static const Button ADD_WINDOW_BUTTON = {"Add a window",
                                         {.command = "add-window"},
                                         BUTTON_RAISED,
                                         .hint = "A box to clip to.\tShift+A does the same."};

enum { BUTTONS_IN_ROW = 4 };

/* What a line or plane keeps, such as "x - 2z ≥ 3", or "z ≤ -2" where N starts with a minus. */
static Phrase inequality_text(const Plane *given) {
    const bool is_turned = vector_order(given->normal, (Vector){0}) < 0;
    const Plane plane = is_turned ? plane_flipped(*given) : *given;
    Phrase text = {""};
    for (int axis = 0; axis < 3; axis++) {
        const Number factor = vector_at(plane.normal, axis);
        const Phrase size = number_text(number_abs(factor), PRINT_PLAIN, NULL);
        if (number_sign(factor))
            phrase_add(&text, phrase_of(strchr(size.text, '/') ? "%s(%s)%c" : "%s%s%c",
                                        !*text.text               ? ""
                                        : number_sign(factor) < 0 ? " - "
                                                                  : " + ",
                                        strcmp(size.text, "1") ? size.text : "", 'x' + axis)
                                  .text);
    }
    return phrase_of("%s %s %s", text.text, is_turned ? "≤" : "≥",
                     number_text(plane.constant, PRINT_PLAIN, NULL).text);
}

static bool is_on(Handle handle, size_t index) {
    return (handle_is_on_line(handle) || handle_is_on_plane(handle)) && handle.index == index;
}

static Row row_of_line(const Drawing *drawing, const Blocks *out, size_t index) {
    const int number = (int)index + 1;
    const Button buttons[BUTTONS_IN_ROW] = {
        {"↑",
         {"line-earlier", number, NULL},
         .disabled = index == 0,
         .hint = "Use this one earlier.\t< does the same."},
        {"↓",
         {"line-later", number, NULL},
         .disabled = index + 1 == drawing->scene->half_space_count,
         .hint = "Use this one later.\t> does the same."},
        {"Flip", {"flip", number, NULL}, .hint = "Swap its sides.\tF does the same."},
        {"×", {"delete-line", number, NULL}, .hint = "Delete it."}};
    const Handle selected = drawing->display->selected, hot = drawing->display->hot;
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    const Phrase ends =
        !scene_find_window(drawing->scene, index, NULL)
            ? inequality_text(&line->plane)
            : phrase_of("%s → %s", vector_text(line->q, false, PRINT_PLAIN, NULL).text,
                        vector_text(line->r, false, PRINT_PLAIN, NULL).text);
    return (Row){.name = blocks_keep(out, line_name(drawing->scene, index).text),
                 .cells = {blocks_keep(out, ends.text)},
                 .is_marked = is_on(selected, index) || is_on(hot, index),
                 .buttons =
                     memcpy(arena_new(out->arena, 1, sizeof buttons), buttons, sizeof buttons),
                 .button_count = BUTTONS_IN_ROW};
}

void lines_list(const Drawing *drawing, Blocks *out) {
    Row rows[HALF_SPACE_LIMIT];
    const size_t count = drawing->scene->half_space_count;
    const bool has_plane = scene_has_plane(drawing->scene);
    for (size_t i = 0; i < count; i++)
        rows[i] = row_of_line(drawing, out, i);
    add_heading(out, has_plane ? "WHAT EACH PLANE KEEPS, IN ORDER" : "THE LINES, IN ORDER");
    add_table(out, "lines",
              (Table){TABLE_LIST, {"Its positive side, or a window's edge"}, rows, .count = count});
    /* "Add a line" is in the panel's footer. */
    if (count < HALF_SPACE_LIMIT && !drawing->camera->orbits && !scene_has_window(drawing->scene))
        add_buttons(out, &ADD_WINDOW_BUTTON, 1);
}

Phrase line_ends_remark(const Scene *scene, size_t index) {
    const HalfSpace *line = &scene->half_spaces[index];
    if (!half_space_is_line(line))
        return phrase_of("%s has N %s and c %s.", line_subject(scene, index).text,
                         working_normal(line, true).result.text,
                         working_constant(line).result.text);
    if (!scene_find_window(scene, index, NULL))
        return phrase_of("%s runs from Q, at its label, to R, at its signs.",
                         line_subject(scene, index).text);
    return phrase_of("%s runs from Q = %s to R = %s.", line_subject(scene, index).text,
                     vector_text(line->q, false, PRINT_PLAIN, NULL).text,
                     vector_text(line->r, false, PRINT_PLAIN, NULL).text);
}

bool lines_explain_none(const Drawing *drawing, Blocks *out) {
    if (scene_cutter(drawing->scene))
        return false;
    if (drawing->camera->orbits) {
        add_headline(out, "No plane yet", "Each one keeps what is on its positive side.");
        add_buttons(out, &ADD_PLANE_BUTTON, 1);
        return true;
    }
    add_headline(out, "No line yet", "Each drag across the picture draws one.");
    add_buttons(out, (Button[]){ADD_LINE_BUTTON, ADD_WINDOW_BUTTON}, 2);
    return true;
}

/* ---- Values ---- */

void add_triangle_values(const Shape *shape, const TriangleFacts *facts, Blocks *out) {
    if (!shape->values)
        return;
    Row rows[VALUE_LIMIT] = {0};
    Table table = {TABLE_NUMBERS, .rows = rows, .count = shape->value_count};
    for (size_t i = 0; i < 3; i++) {
        table.headings[i] = blocks_keep(out, corner_name(shape, i).text);
        for (size_t k = 0; k < shape->value_count; k++) {
            rows[k].name = blocks_keep(out, shape->value_names[k].text);
            rows[k].cells[i] =
                blocks_keep(out, number_text(shape->values[i].of[k], PRINT_PLAIN, NULL).text);
        }
    }
    add_table(out, "given-values", table);
    if (facts && !facts->location.degenerate)
        add_blends(add_card(out, "values"), facts);
}

void add_crossing_values(Blocks *out, const Shape *shape, Corner crossing, const Phrase names[3]) {
    const Crossing facts = crossing_of(out->arena, shape, crossing);
    Blocks *card = add_card(out, "values");
    add_sentence(card, "%s is t %s of the way from a = %s to b = %s.", names[0].text,
                 working_t(&facts, NULL).result.text, names[1].text, names[2].text);
    add_carried(card, shape, crossing, names[0].text);
}

/* ---- The boundary rule ---- */

Rule rule_in_force(const Setup *setup) {
    const Rule rule = (Rule)setup_value(setup, &RULE_OPTION);
    return rule == RULE_TOP_LEFT && setup->y_down ? RULE_TOP_LEFT_Y_DOWN : rule;
}
