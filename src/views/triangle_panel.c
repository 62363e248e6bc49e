/* The panel for P against a triangle, or against the line alone. */
#include "views/panel.h"
#include "views/picture.h"

#include <stdio.h>

static void draw_probe_row(const View *view, Column *column) {
    const ViewState *state = view->state;
    const Button pin = {state->setup.pinned ? "Free" : "Pin",
                        {COMMAND_PIN, 0},
                        BUTTON_RAISED,
                        false,
                        "A pinned P stays put, and can be dragged.\tSpace pins and frees it."};
    widget_button(view->frame, (Box){column->x + column->width - 52, column->y, 52, 26}, pin);
    Column text = column_indented(column, 0, 58);
    text.y += 3;
    column_format(&text, style_code(view->frame), "P = %s",
                  number_point(point_on_floor(state->probe), false, DIGITS).text);
    column->y = text.y + 11;
}

/* A name and its value, over the arithmetic that gives it. */
static void draw_card(const View *view, Column *column, const char *name, int sign,
                      const char *value, const char *terms, bool lit) {
    const Card card = card_begin(column, lit ? view->theme->axis : view->theme->card);
    const double indent = column->width > 280 ? 52 : 40;
    Column inside = column_indented(column, indent, 14);
    inside.y += 9;
    const Box row = column_row(&inside, 24);
    const double y = box_centre(row).y;
    const double room = row.width - 8 -
                        text_fitted(view->frame, (Point){row.x, y}, ALIGN_LEFT,
                                    (TextStyle){FONT_BOLD, 16, view->theme->ink}, row.width, name);
    TextStyle style = {FONT_MONO, 18, sign_color(view->frame, sign)};
    if (canvas_text_width(view->canvas, style, value) > room)
        style.size = 15;
    if (canvas_text_width(view->canvas, style, value) > room)
        column_text(&inside, style, value);
    else
        canvas_text(view->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style, value);
    column_text(&inside, (TextStyle){FONT_MONO, 15, view->theme->dim}, terms);
    const Box box = card_end(column, card, inside.y + 9);
    mark_badge(view->frame, (Point){box.x + indent / 2, box_centre(box).y}, 12, sign);
    column->y += 8;
}

typedef struct {
    const char *name;
    int edge, from, to;
} Cross;

static const Cross CROSSES[] = {{"AB × AP", 0, 0, 1}, {"BC × BP", 1, 1, 2}, {"CA × CP", 2, 2, 0}};
static const Cross SHORTCUT[] = {{"AB × AP", 0, 0, 1}, {"AC × AP", 2, 0, 2}, {"BC × BP", 1, 1, 2}};

static void draw_cross_cards(const View *view, Column *column) {
    const Study *study = view->study;
    const hp_vec2 *corners = study->triangle.corners.corners;
    for (int i = 0; i < 3; i++) {
        const Cross cross = study->triangle.shortcut ? SHORTCUT[i] : CROSSES[i];
        const hp_step *side = study->triangle.sides[cross.edge];
        const Phrase value = side              ? narrate_equals(number_signed(side->value, DIGITS))
                             : study->complete ? (Phrase){"skipped"}
                                               : (Phrase){"= ?"};
        const Phrase terms =
            number_cross_terms(corners[cross.from], corners[cross.to], view->state->probe, DIGITS);
        draw_card(view, column, cross.name, study_edge_sign(study, cross.edge), value.text,
                  terms.text, side && side == study->current);
    }
}

static void draw_weight_cards(const View *view, Column *column) {
    static const char *const names[] = {"Weight of C", "Weight of A", "Weight of B"};
    const Study *study = view->study;
    const hp_vec2 *corners = study->triangle.corners.corners;
    const hp_value whole = hp_cross_value(corners[0], corners[1], corners[2]);
    for (int edge = 0; edge < 3; edge++) {
        const hp_step *side = study->triangle.sides[edge];
        const bool divided = side && study->complete && study->triangle.winding;
        Phrase value = {"= ?"};
        Buffer terms = {0};
        if (divided) {
            value = narrate_equals(number(number_quotient(side->value, whole), DIGITS));
            buffer_format(&terms, "%s: %s / %s", CROSSES[edge].name,
                          number(side->value, DIGITS).text, number(whole, DIGITS).text);
        } else {
            buffer_format(&terms, "%s: %s", CROSSES[edge].name,
                          side ? number(side->value, DIGITS).text : "?");
        }
        draw_card(view, column, names[edge], study_edge_sign(study, edge), value.text,
                  buffer_text(&terms), side && side == study->current);
        buffer_free(&terms);
    }
}

static void draw_lattice_counts(const View *view, Column *column) {
    static const char *const names[SAMPLE_KINDS] = {[SAMPLE_ONE_OWNER] = "One owner",
                                                    [SAMPLE_NO_OWNER] = "No owner",
                                                    [SAMPLE_MANY_OWNERS] = "Two or more"};
    column_heading(column, "SAMPLE POINTS IN VIEW");
    const Card card = card_begin(column, view->theme->card);
    Column rows = column_indented(column, 40, 14);
    rows.y += 6;
    for (SampleKind kind = SAMPLE_ONE_OWNER; kind < SAMPLE_KINDS; kind++) {
        const Box row = column_row(&rows, 30);
        const double y = box_centre(row).y;
        char count[24] = "?";
        if (!view->state->setup.hidden)
            snprintf(count, sizeof count, "%zu", view->study->triangle.lattice->counts[kind]);
        owners_draw_sample(view->frame, (Point){row.x - 20, y}, kind);
        const double width = canvas_text(view->canvas, (Point){box_right(row), y}, ALIGN_RIGHT,
                                         (TextStyle){FONT_MONO, 16, view->theme->ink}, count);
        text_fitted(view->frame, (Point){row.x, y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 15, view->theme->ink}, row.width - width - 8,
                    names[kind]);
    }
    card_end(column, card, rows.y + 6);
    column->y += 10;
    column_text(column, style_body(view->frame),
                "“No owner” counts only the points that triangles surround: the cracks in a mesh.");
}

static void draw_owners(const View *view, Column *column) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    static const char *const meanings[] = {
        "The shortcut accepts some edges and not others, depending on the order of the corners.",
        "Only the inside counts, so nobody owns a shared edge.",
        "The whole boundary counts, so both neighbours own a shared edge.",
        "A point counts if a tiny move right, then a far smaller one down, would take it inside."};
    const ViewState *state = view->state;
    const size_t owners = scene_count_owners(view->scene, state->setup.rule, state->probe);
    char title[48];
    snprintf(title, sizeof title, "P has %zu owner%s", owners, owners == 1 ? "" : "s");
    panel_headline(view, column, view->theme->ink,
                   !state->has_probe ? "Who owns an edge?"
                   : owners          ? title
                                     : "P has no owner",
                   meanings[state->setup.rule], 2);
    if (state->has_probe)
        draw_probe_row(view, column);
    column->y += 6;
    column_heading(column, "BOUNDARY RULE");
    widget_tabs(column, COMMAND_RULE, rules, RULE_COUNT, (int)state->setup.rule);
    column->y += 18;
    draw_lattice_counts(view, column);
}

static void draw_verdict(const View *view, Column *column) {
    const TriangleStudy *triangle = &view->study->triangle;
    const bool inside =
        triangle->shortcut ? triangle->shortcut_says_inside : triangle->location.place == HP_INSIDE;
    Buffer title = {0}, sentence = {0};
    if (triangle->shortcut)
        buffer_format(&title, "It says %s", inside ? "inside" : "outside");
    else
        buffer_format(&title, "P is %s", narrate_place(&triangle->location).text);
    narrate_location(view, &sentence);
    panel_headline(view, column,
                   theme_sign(view->theme, inside ? shared_sign(&triangle->location) : 0),
                   buffer_text(&title), buffer_text(&sentence), 2);
    buffer_free(&title);
    buffer_free(&sentence);
}

static void draw_invitation(const View *view, Column *column) {
    column_title(column, view->theme->ink, "Where is P?");
    column_text(column, style_body(view->frame),
                "Move the pointer over the picture, and P follows it.");
}

void triangle_panel_draw(const View *view, Column *column) {
    static const char *const topics[] = {"Signs", "Shortcut", "Weights", "Owners"};
    const Topic topic = view->state->setup.topic;
    column_heading(column, "POINT IN TRIANGLE");
    widget_tabs(column, COMMAND_TOPIC, topics, TOPIC_COUNT, (int)topic);
    column->y += 10;
    if (topic == TOPIC_OWNERS) {
        draw_owners(view, column);
    } else if (!view->state->has_probe) {
        draw_invitation(view, column);
    } else {
        draw_verdict(view, column);
        draw_probe_row(view, column);
        if (topic == TOPIC_WEIGHTS)
            draw_weight_cards(view, column);
        else
            draw_cross_cards(view, column);
        panel_listing(view, column);
    }
}

void line_panel_draw(const View *view, Column *column) {
    const hp_line line = view->scene->lines[0];
    const hp_vec2 p = view->state->probe;
    column_heading(column, "POINT AND LINE");
    if (!view->state->has_probe) {
        draw_invitation(view, column);
        return;
    }
    const hp_value cross = hp_cross_value(line.q, line.r, p);
    const int sign = hp_value_sign(cross), shown = view->state->setup.hidden ? SIGN_UNKNOWN : sign;
    char title[48];
    snprintf(title, sizeof title, "P is %s QR", narrate_side(view, sign));
    panel_headline(view, column, theme_sign(view->theme, sign), title,
                   "Stand at Q and look at R. The sign of one cross product tells the side.", 2);
    draw_probe_row(view, column);
    const Phrase value = narrate_equals(number_signed(cross, DIGITS));
    draw_card(view, column, "QR × QP", shown, shown == sign ? value.text : "= ?",
              number_cross_terms(line.q, line.r, p, DIGITS).text, false);
    column->y += 10;
    column_heading(column, "WHERE THE NUMBERS COME FROM");
    for (int i = 0; i < 2; i++) {
        const hp_vec2 to = i ? p : line.r;
        const hp_value offset[] = {hp_difference_value(to.x, line.q.x),
                                   hp_difference_value(to.y, line.q.y)};
        column_format(column, style_code(view->frame), "%s = %s", i ? "QP = P - Q" : "QR = R - Q",
                      number_tuple(offset, 2, DIGITS).text);
    }
    column->y += 6;
    column_text(column, (TextStyle){FONT_MONO, 15, view->theme->dim},
                "(a, b) × (c, d) = a·d - b·c");
}
