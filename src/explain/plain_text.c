/* Writes blocks as plain text, with a line for each block, each row of a table and each line of
 * code. Titles and headings stand at the margin, the rest is indented under them, and whatever is
 * in a card is indented further. A button is its label in square brackets. */
#include "explain/plain_text.h"

enum { INDENT = 2 };

/* A line that is being put together from parts, with a space between them. */
typedef struct {
    Buffer *out;
    int indent;
    bool is_begun;
} Line;

static void add_part(Line *line, const char *part) {
    if (!part || !*part)
        return;
    for (int i = 0; i < (line->is_begun ? 1 : line->indent); i++)
        buffer_add(line->out, " ");
    buffer_add(line->out, part);
    line->is_begun = true;
}

/* A line that has no parts is left out. */
static void end_line(Line *line) {
    if (line->is_begun)
        buffer_add(line->out, "\n");
    line->is_begun = false;
}

static void write_buttons(Line *line, const Button *buttons, size_t count) {
    for (size_t i = 0; i < count; i++) {
        add_part(line, "[");
        buffer_format(line->out, "%s]", buttons[i].label);
    }
}

/* Any text of the block's own says what the working is about, as in "V0 = (1, 2): h0 = +3". Values
 * come in lists that would only repeat one formula, so as in the panel they go without it. */
static void write_working(Line *line, const Block *block) {
    const Working *working = block->working;
    if (line->is_begun)
        buffer_add(line->out, ":");
    add_part(line, working->name.text);
    if (block->kind == BLOCK_WORKING && *working->formula.text)
        buffer_format(line->out, " = %s", working->formula.text);
    add_part(line, working->numbers.text);
    add_part(line, working->result.text);
}

static void write_table(Line *line, const Table *table) {
    for (int column = 0; column < TABLE_COLUMNS; column++)
        add_part(line, table->headings[column]);
    for (size_t i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        end_line(line);
        add_part(line, row->name);
        for (int column = 0; column < TABLE_COLUMNS; column++)
            add_part(line, row->cells[column]);
        write_buttons(line, row->buttons, row->button_count);
    }
}

static void write_code(Line *line, const CodeLine *lines, size_t count) {
    for (size_t i = 0; i < count; i++) {
        end_line(line);
        add_part(line, lines[i].code);
        add_part(line, lines[i].value);
    }
}

/* A block leaves empty the fields that its kind does not use, so they can all be written. */
static void write_block(const Block *block, int indent, Buffer *out) {
    const bool starts_part = block->kind == BLOCK_HEADING || block->kind == BLOCK_HEADLINE;
    Line line = {out, starts_part || block->kind == BLOCK_TITLE ? indent : indent + INDENT, false};
    if (starts_part)
        buffer_add(out, "\n");
    add_part(&line, block->text);
    if (block->kind == BLOCK_HEADLINE) {
        end_line(&line);
        line.indent += INDENT;
    }
    add_part(&line, block->detail);
    if (block->working)
        write_working(&line, block);
    write_table(&line, &block->table);
    write_code(&line, block->lines, block->line_count);
    write_buttons(&line, block->buttons, block->button_count);
    end_line(&line);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as cards are nested.
static void write_blocks(const Blocks *blocks, int indent, Buffer *out) {
    for (const Block *block = blocks->first; block; block = block->next) {
        write_block(block, indent, out);
        write_blocks(&block->inside, indent + INDENT, out);
    }
}

void blocks_write_text(const Blocks *blocks, Buffer *out) {
    write_blocks(blocks, 0, out);
}
