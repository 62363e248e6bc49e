/* Writes blocks as HTML, with one function for each kind. The HTML is for hearing and is never
 * seen, so it has no styles, and whatever the painting shows by a badge or a tick is put in words.
 *
 * A lesson's words may come from a stranger's link. So every text of a block goes through
 * html_write_text, and only this file's own literals are written as markup. */
#include "explain/html.h"

#include <ctype.h>
#include <string.h>

/* A scene's words can be megabytes long, and no window shows more than this of one text. */
enum { MOST_CHARACTERS = 30000 };

/* ---- Text and tags ---- */

void html_write_text(Buffer *out, const char *text) {
    const size_t length = utf8_floor(text, strnlen(text, MOST_CHARACTERS));
    for (size_t i = 0; i < length; i++)
        switch (text[i]) {
        case '&': buffer_add(out, "&amp;"); break;
        case '<': buffer_add(out, "&lt;"); break;
        case '>': buffer_add(out, "&gt;"); break;
        case '"': buffer_add(out, "&quot;"); break;
        case '\t': buffer_add(out, " "); break;
        default: buffer_append(out, text + i, 1);
        }
    buffer_add(out, text[length] ? "…" : "");
}

static bool is_given(const char *text) {
    return text && *text;
}

/* Writes nothing for a value that is NULL or "". */
static void write_attribute(Buffer *out, const char *name, const char *value) {
    if (!is_given(value))
        return;
    buffer_format(out, " %s=\"", name);
    html_write_text(out, value);
    buffer_add(out, "\"");
}

/* The same. */
static void write_element(Buffer *out, const char *tag, const char *text) {
    if (!is_given(text))
        return;
    buffer_format(out, "<%s>", tag);
    html_write_text(out, text);
    buffer_format(out, "</%s>", tag);
}

/* It follows what it is the sign of. */
static void write_sign(Buffer *out, bool has_sign, int sign) {
    if (has_sign && sign != SIGN_UNKNOWN)
        buffer_add(out, sign > 0 ? " (positive)" : sign < 0 ? " (negative)" : " (zero)");
}

/* ---- Controls ---- */

/* It stays the same from frame to frame, which lets the page keep the focus on a control. */
static Phrase action_name(Action action) {
    return phrase_of("%s %d %ju", action.command ? action.command : "none", action.argument,
                     (uintmax_t)(uintptr_t)action.handler);
}

static bool has_word(const char *label) {
    while (*label && !isalnum((unsigned char)*label))
        label++;
    return *label;
}

/* `role` may be NULL. A disabled button is only marked so, since a browser would take the focus
 * from one that really was. */
static void write_button(Buffer *out, const Button *button, const char *role, const char *remark) {
    const char *chosen = button->look == BUTTON_CHOSEN ? "true" : "false";
    buffer_add(out, "<button");
    write_attribute(out, "role", role);
    write_attribute(out, "data-action", action_name(button->action).text);
    write_attribute(out, "aria-disabled", button->disabled ? "true" : NULL);
    if (action_is(button->action, "menu"))
        write_attribute(out, "aria-expanded", chosen);
    else if (role && !strcmp(role, "tab"))
        write_attribute(out, "aria-selected", chosen);
    else if (button->look == BUTTON_CHOSEN)
        write_attribute(out, "aria-current", chosen);
    buffer_add(out, button->look == BUTTON_PRIMARY ? " data-primary" : "");
    /* A label such as × says nothing aloud, so the hint is its name. */
    if (is_given(button->hint) && !has_word(button->label))
        write_attribute(out, "aria-label", button->hint);
    else
        write_attribute(out, "aria-description", is_given(remark) ? remark : button->hint);
    buffer_add(out, ">");
    html_write_text(out, button->label);
    buffer_add(out, "</button>");
}

static void write_buttons(Buffer *out, const Button *buttons, size_t count, const char *role) {
    for (size_t i = 0; i < count; i++)
        write_button(out, &buttons[i], role, NULL);
}

static void write_group(Buffer *out, const Block *block, const char *role, const char *name,
                        const char *button_role) {
    buffer_add(out, "<div");
    write_attribute(out, "role", role);
    write_attribute(out, "aria-label", is_given(block->text) ? block->text : name);
    buffer_add(out, ">");
    write_buttons(out, block->buttons, block->button_count, button_role);
    buffer_add(out, "</div>");
}

/* One button alone may be a row of a list, with a number before it and a key or a tick after. */
static void write_lone_button(Buffer *out, const Block *block, bool is_in_menu) {
    write_element(out, "span", block->text);
    write_button(out, block->buttons, is_in_menu ? "menuitem" : NULL,
                 block->is_done ? phrase_of("Finished %s", block->detail ? block->detail : "").text
                                : block->detail);
}

static void write_input(Buffer *out, const Block *block, const char *type) {
    buffer_format(out, "<input type=\"%s\"", type);
    write_attribute(out, "aria-label", is_given(block->text) ? block->text : "Answer");
    write_attribute(out, "aria-description", block->hint);
    write_attribute(out, "data-action", action_name(block->action).text);
}

static void write_field(Buffer *out, const Block *block) {
    write_input(out, block, "text");
    write_attribute(out, "value", block->detail);
    buffer_add(out, " autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\">");
    write_buttons(out, block->buttons, block->button_count, NULL);
}

static void write_slider(Buffer *out, const Block *block) {
    write_input(out, block, "range");
    write_attribute(out, "aria-valuetext", block->text);
    buffer_format(out, " max=\"%d\" value=\"%.0f\">", block->steps, block->value);
}

/* ---- Tables ---- */

/* Which of the columns hold anything, and then whether any row has buttons. */
typedef struct {
    bool cells[TABLE_COLUMNS], buttons;
} Columns;

static Columns columns_in_use(const Table *table) {
    Columns used = {0};
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        for (int column = 0; column < TABLE_COLUMNS; column++)
            used.cells[column] |= is_given(row->cells[column]);
        used.cells[TABLE_COLUMNS - 1] |= row->has_sign;
        used.buttons |= row->button_count > 0;
    }
    return used;
}

static void write_headings(Buffer *out, const Table *table, const Columns *used) {
    if (!is_given(table->headings[0]) && !is_given(table->headings[TABLE_COLUMNS - 1]))
        return;
    buffer_add(out, "<tr><td></td>");
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        if (!used->cells[column])
            continue;
        buffer_add(out, "<th scope=\"col\">");
        html_write_text(out, table->headings[column] ? table->headings[column] : "");
        buffer_add(out, "</th>");
    }
    buffer_add(out, used->buttons ? "<th scope=\"col\">Actions</th></tr>" : "</tr>");
}

static void write_row(Buffer *out, const Row *row, const Columns *used) {
    buffer_add(out, row->is_marked ? "<tr aria-current=\"true\">" : "<tr>");
    buffer_add(out, "<th scope=\"row\">");
    html_write_text(out, row->name ? row->name : "");
    buffer_add(out, "</th>");
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        if (!used->cells[column])
            continue;
        buffer_add(out, "<td>");
        html_write_text(out, row->cells[column] ? row->cells[column] : "");
        write_sign(out, row->has_sign && column == TABLE_COLUMNS - 1, row->sign);
        buffer_add(out, "</td>");
    }
    if (used->buttons) {
        buffer_add(out, "<td>");
        write_buttons(out, row->buttons, row->button_count, NULL);
        buffer_add(out, "</td>");
    }
    buffer_add(out, "</tr>");
}

static void write_table(Buffer *out, const Table *table) {
    const Columns used = columns_in_use(table);
    buffer_add(out, "<table>");
    if (table->total > table->count)
        buffer_format(out, "<caption>Rows %zu to %zu of %zu</caption>", table->first + 1,
                      table->first + table->count, table->total);
    write_headings(out, table, &used);
    for (size_t i = 0; i < table->count; i++)
        write_row(out, &table->rows[i], &used);
    buffer_add(out, "</table>");
}

/* ---- Words, arithmetic and code ---- */

static void write_line(Buffer *out, const Block *block) {
    buffer_add(out, "<p>");
    html_write_text(out, block->text);
    write_sign(out, block->has_sign, block->sign);
    buffer_add(out, "</p>");
    write_buttons(out, block->buttons, block->button_count, NULL);
}

static void write_working(Buffer *out, const Block *block) {
    const Working *working = block->working;
    const char *const parts[] = {*working->formula.text ? "=" : "", working->formula.text,
                                 working->numbers.text, working->result.text};
    buffer_add(out, "<p>");
    html_write_text(out, working->name.text);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, *parts[i] ? " " : "");
        html_write_text(out, parts[i]);
    }
    write_sign(out, block->has_sign, block->sign);
    buffer_add(out, "</p>");
}

static void write_code(Buffer *out, const Block *block) {
    buffer_add(out, "<ol aria-label=\"Code\">");
    for (const CodeLine *line = block->lines; line < block->lines + block->line_count; line++) {
        buffer_add(out, line->is_current ? "<li aria-current=\"step\">" : "<li>");
        write_element(out, "code", line->code);
        buffer_add(out, *line->value ? " Value: " : "");
        html_write_text(out, line->value);
        buffer_add(out, "</li>");
    }
    buffer_add(out, "</ol>");
    write_buttons(out, block->buttons, block->button_count, NULL);
}

static void write_goal(Buffer *out, const Block *block) {
    const bool is_answer = block_is(block, "right-answer");
    buffer_add(out, block->is_done ? "<p data-done>" : "<p>");
    buffer_add(out, is_answer ? "Answer: " : block->is_done ? "Done: " : "To do: ");
    html_write_text(out, block->text);
    buffer_add(out, "</p>");
}

static void write_pages(Buffer *out, const Block *block) {
    write_element(out, "p", block->text);
    for (size_t i = 0; i < block->button_count; i++)
        write_button(out, &block->buttons[i], NULL,
                     block->buttons[i].look == BUTTON_RAISED ? "Done" : NULL);
}

/* A large line, and the sentence or the number that goes with it. */
static void write_heading(Buffer *out, const Block *block, const char *tag) {
    write_element(out, tag, block->text);
    write_element(out, "p", block->detail);
    write_buttons(out, block->buttons, block->button_count, NULL);
}

/* ---- The list ---- */

/* NOLINTBEGIN(misc-no-recursion): a card holds blocks */
static void write_blocks(Buffer *out, const Blocks *blocks, bool is_in_menu);

static void write_block(Buffer *out, const Block *block, bool is_in_menu) {
    switch (block->kind) {
    case BLOCK_HEADLINE:
    case BLOCK_TITLE: write_heading(out, block, "h2"); break;
    case BLOCK_PAGES: write_pages(out, block); break;
    case BLOCK_HEADING:
    case BLOCK_SHARES: write_heading(out, block, "h3"); break;
    case BLOCK_SENTENCE:
    case BLOCK_FORMULA: write_line(out, block); break;
    case BLOCK_WORKING:
    case BLOCK_VALUE: write_working(out, block); break;
    case BLOCK_TABLE: write_table(out, &block->table); break;
    case BLOCK_DIAGRAM:
        buffer_add(out, "<div role=\"img\"");
        write_attribute(out, "aria-label", block->text);
        buffer_add(out, "></div>");
        break;
    case BLOCK_CODE: write_code(out, block); break;
    case BLOCK_GOAL: write_goal(out, block); break;
    case BLOCK_CHOICES: write_group(out, block, "group", "Choices", NULL); break;
    case BLOCK_FIELD: write_field(out, block); break;
    case BLOCK_BUTTONS:
        if (block->button_count == 1)
            write_lone_button(out, block, is_in_menu);
        else
            write_group(out, block, is_given(block->text) ? "group" : NULL, NULL, NULL);
        break;
    case BLOCK_TABS: write_group(out, block, "tablist", "Topics", "tab"); break;
    case BLOCK_SLIDER: write_slider(out, block); break;
    case BLOCK_CARD: write_blocks(out, &block->inside, is_in_menu); break;
    }
}

static void write_blocks(Buffer *out, const Blocks *blocks, bool is_in_menu) {
    for (const Block *block = blocks->first; block; block = block->next) {
        buffer_add(out, "<div");
        write_attribute(out, "data-id", block->id);
        buffer_add(out, ">");
        write_block(out, block, is_in_menu);
        buffer_add(out, "</div>");
    }
}

void blocks_write_html(const Blocks *blocks, Buffer *out) {
    write_blocks(out, blocks, blocks->first && block_is(blocks->first, "menu"));
}

/* ---- From a control back to its action ---- */

static const Action *find_in_buttons(const Button *buttons, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (!buttons[i].disabled && !strcmp(action_name(buttons[i].action).text, name))
            return &buttons[i].action;
    return NULL;
}

const Action *html_find_action(const Blocks *blocks, const char *name) {
    const Action *found = NULL;
    for (const Block *block = blocks->first; block && !found; block = block->next) {
        const bool is_input = block->kind == BLOCK_FIELD || block->kind == BLOCK_SLIDER;
        if (is_input && !strcmp(action_name(block->action).text, name))
            return &block->action;
        found = find_in_buttons(block->buttons, block->button_count, name);
        for (size_t i = 0; i < block->table.count && !found; i++)
            found = find_in_buttons(block->table.rows[i].buttons, block->table.rows[i].button_count,
                                    name);
        if (!found)
            found = html_find_action(&block->inside, name);
    }
    return found;
}
/* NOLINTEND(misc-no-recursion) */
