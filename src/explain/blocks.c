/* Builds lists of blocks, and finds things in them. */
#include "explain/blocks.h"

#include <string.h>

bool action_is(Action action, const char *command) {
    return action.command && !strcmp(action.command, command);
}

bool action_is_among(Action action, const char *const *commands) {
    while (commands && *commands && !action_is(action, *commands))
        commands++;
    return commands && *commands;
}

/* ---- Copying into the arena ---- */

static void *copy_of(const Blocks *blocks, const void *items, size_t count, size_t size) {
    return items && count ? memcpy(arena_new(blocks->arena, count, size), items, count * size)
                          : NULL;
}

const char *blocks_keep(const Blocks *blocks, const char *text) {
    return text ? copy_of(blocks, text, strlen(text) + 1, 1) : NULL;
}

static const Button *keep_buttons(const Blocks *blocks, const Button *buttons, size_t count) {
    Button *kept = copy_of(blocks, buttons, count, sizeof *kept);
    for (size_t i = 0; kept && i < count; i++) {
        kept[i].label = blocks_keep(blocks, kept[i].label);
        /* The chosen one of several must still show which that is. */
        kept[i].disabled |=
            kept[i].look != BUTTON_CHOSEN && action_is_among(kept[i].action, blocks->refused);
    }
    return kept;
}

static Table keep_table(const Blocks *blocks, Table table) {
    table.rows = copy_of(blocks, table.rows, table.count, sizeof *table.rows);
    for (int column = 0; column < TABLE_COLUMNS; column++)
        table.headings[column] = blocks_keep(blocks, table.headings[column]);
    for (size_t i = 0; table.rows && i < table.count; i++) {
        Row *row = &table.rows[i];
        row->name = blocks_keep(blocks, row->name);
        for (int column = 0; column < TABLE_COLUMNS; column++)
            row->cells[column] = blocks_keep(blocks, row->cells[column]);
        row->buttons = keep_buttons(blocks, row->buttons, row->button_count);
    }
    if (table.total < table.count)
        table.total = table.count;
    return table;
}

static const CodeLine *keep_lines(const Blocks *blocks, const CodeLine *lines, size_t count) {
    CodeLine *kept = copy_of(blocks, lines, count, sizeof *kept);
    for (size_t i = 0; kept && i < count; i++) {
        kept[i].code = blocks_keep(blocks, kept[i].code);
        kept[i].value = blocks_keep(blocks, kept[i].value ? kept[i].value : "");
    }
    return kept;
}

/* ---- Adding ---- */

Block *blocks_add(Blocks *blocks, Block block) {
    block.text = blocks_keep(blocks, block.text ? block.text : "");
    block.detail = blocks_keep(blocks, block.detail ? block.detail : "");
    block.buttons = keep_buttons(blocks, block.buttons, block.button_count);
    block.working = copy_of(blocks, block.working, 1, sizeof *block.working);
    block.table = keep_table(blocks, block.table);
    block.lines = keep_lines(blocks, block.lines, block.line_count);
    block.inside.arena = blocks->arena;
    block.inside.refused = blocks->refused;
    block.next = NULL;

    Block *added = arena_new(blocks->arena, 1, sizeof *added);
    *added = block;
    if (blocks->last)
        blocks->last->next = added;
    else
        blocks->first = added;
    blocks->last = added;
    return added;
}

Block *add_headline(Blocks *blocks, const char *title, const char *sentence) {
    return blocks_add(blocks, (Block){BLOCK_HEADLINE, .text = title, .detail = sentence});
}

Block *add_heading(Blocks *blocks, const char *text) {
    return blocks_add(blocks, (Block){BLOCK_HEADING, .text = text});
}

__attribute__((format(printf, 3, 0))) static Block *
add_formatted(Blocks *blocks, BlockKind kind, const char *format, va_list arguments) {
    Buffer text = {0};
    buffer_format_list(&text, format, arguments);
    Block *block = blocks_add(blocks, (Block){kind, .text = buffer_text(&text)});
    buffer_free(&text);
    return block;
}

Block *add_sentence(Blocks *blocks, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Block *block = add_formatted(blocks, BLOCK_SENTENCE, format, arguments);
    va_end(arguments);
    return block;
}

Block *add_formula(Blocks *blocks, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Block *block = add_formatted(blocks, BLOCK_FORMULA, format, arguments);
    va_end(arguments);
    return block;
}

Block *add_working(Blocks *blocks, Working working) {
    return blocks_add(blocks, (Block){BLOCK_WORKING, .working = &working});
}

Block *add_value(Blocks *blocks, Working working, int sign) {
    return blocks_add(blocks,
                      (Block){BLOCK_VALUE, .working = &working, .has_sign = true, .sign = sign});
}

Block *add_table(Blocks *blocks, const char *id, Table table) {
    return blocks_add(blocks, (Block){BLOCK_TABLE, id, .table = table});
}

Block *add_buttons(Blocks *blocks, const Button *buttons, size_t count) {
    return blocks_add(blocks, (Block){BLOCK_BUTTONS, .buttons = buttons, .button_count = count});
}

Block *add_tabs(Blocks *blocks, Action action, const char *const *labels, int count, int chosen) {
    Button *tabs = arena_new(blocks->arena, (size_t)count, sizeof *tabs);
    for (int i = 0; i < count; i++) {
        action.argument = i;
        tabs[i] = (Button){labels[i], action, .look = i == chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
    }
    return blocks_add(blocks, (Block){BLOCK_TABS, .buttons = tabs, .button_count = (size_t)count});
}

Blocks *add_card(Blocks *blocks, const char *id) {
    return add_card_as(blocks, id, CARD_BOX);
}

Blocks *add_card_as(Blocks *blocks, const char *id, CardLook look) {
    return &blocks_add(blocks, (Block){BLOCK_CARD, id, .look = look})->inside;
}

/* ---- Finding ---- */

bool block_is(const Block *block, const char *id) {
    return block->id && !strcmp(block->id, id);
}

/* By its id, or by its kind if that is NULL. */
// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as cards are nested.
static const Block *find(const Blocks *blocks, const char *id, BlockKind kind) {
    for (const Block *block = blocks->first; block; block = block->next) {
        if (id ? block_is(block, id) : block->kind == kind)
            return block;
        const Block *inner = find(&block->inside, id, kind);
        if (inner)
            return inner;
    }
    return NULL;
}

const Block *blocks_find(const Blocks *blocks, const char *id) {
    return find(blocks, id, BLOCK_CARD);
}

const Block *blocks_find_kind(const Blocks *blocks, BlockKind kind) {
    return find(blocks, NULL, kind);
}
