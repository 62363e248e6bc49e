/* What a user can tell from a frame: what its blocks say, and what is painted. */
#include "driver.h"
#include "exhibits/table.h"
#include "explain/plain_text.h"
#include "number/text.h"
#include "scene/format/read.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

/* Notes that a reader found or missed something, and returns which. See driver.h. */
static bool record(User *user, const char *thing, bool is_found) {
    if (!user->record) {
        if (!is_found)
            fail_msg("to check that \"%s\" is absent, main must use RUN_USER_TESTS", thing);
        return is_found;
    }
    Buffer *list = is_found ? &user->record->found : &user->record->missed;
    Buffer line = {0};
    buffer_format(&line, "\n%s\n", thing);
    if (!strstr(buffer_text(list), line.bytes))
        buffer_add(list, line.bytes + (list->length > 0));
    buffer_free(&line);
    return is_found;
}

/* ---- The blocks ---- */

/* Every block of the frame in the order of reading, also those in cards. */
typedef struct {
    const Block **items;
    size_t count, capacity;
} BlockList;

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as cards are nested.
static void list_blocks(const Blocks *blocks, BlockList *list) {
    for (const Block *block = blocks->first; block; block = block->next) {
        list->items =
            memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(const Block *));
        list->items[list->count++] = block;
        list_blocks(&block->inside, list);
    }
}

/* The block after `after` that `matches` the key, starting from the first if that is NULL. */
static const Block *find_block(User *user, bool (*matches)(const Block *block, const char *key),
                               const char *key, const Block *after) {
    const Frame *frame = look(user);
    BlockList list = {0};
    for (Region region = 0; region < REGION_COUNT; region++)
        list_blocks(&frame->blocks[region], &list);
    const Block *found = NULL;
    for (size_t i = list.count; i-- > 0 && list.items[i] != after;)
        if (matches(list.items[i], key))
            found = list.items[i];
    free(list.items);
    return found;
}

static const Block *or_fail(User *user, const Block *block, const char *name) {
    if (block)
        return block;
    fail_msg("there is no \"%s\" in:\n%s", name, all_words(user));
    abort();
}

bool has_block(User *user, const char *id) {
    return record(user, phrase_of("<block %s>", id).text,
                  find_block(user, block_is, id, NULL) != NULL);
}

const Block *block_of(User *user, const char *id) {
    return or_fail(user, has_block(user, id) ? find_block(user, block_is, id, NULL) : NULL, id);
}

/* Adds their plain text, without its indents, its empty lines or its last line break. */
static void add_words(const Blocks *blocks, Buffer *out) {
    Buffer text = {0};
    blocks_write_text(blocks, &text);
    for (const char *line = buffer_text(&text); *(line += strspn(line, " \n"));) {
        const size_t length = strcspn(line, "\n");
        buffer_add(out, out->length ? "\n" : "");
        buffer_append(out, line, length);
        line += length;
    }
    buffer_free(&text);
}

static const char *gather_words(User *user, const char *id) {
    buffer_clear(&user->words);
    for (const Block *block = NULL; (block = find_block(user, block_is, id, block));) {
        Block alone = *block;
        alone.next = NULL;
        add_words(&(Blocks){.first = &alone}, &user->words);
    }
    return buffer_text(&user->words);
}

const char *words_of(User *user, const char *id) {
    block_of(user, id);
    record(user, gather_words(user, id), true);
    return buffer_text(&user->words);
}

const char *region_words(User *user, Region region) {
    buffer_clear(&user->words);
    add_words(&look(user)->blocks[region], &user->words);
    assert_true(user->words.length > 0);
    record(user, user->words.bytes, true);
    return user->words.bytes;
}

bool says(User *user, const char *id, const char *part) {
    return record(user, part, has_block(user, id) && strstr(gather_words(user, id), part));
}

void assert_says(User *user, const char *id, const char *part) {
    assert_contains(words_of(user, id), part);
}

const Block *headline_of(User *user) {
    const Blocks *panel = &look(user)->blocks[REGION_PANEL];
    const Block *step = blocks_find(panel, "step");
    const Block *headline =
        or_fail(user, step ? step : blocks_find_kind(panel, BLOCK_HEADLINE), "headline");
    record(user, headline->text, true);
    return headline;
}

const Row *row_of(User *user, const char *table, const char *name) {
    const Table *rows = &block_of(user, table)->table;
    for (size_t i = 0; i < rows->count; i++)
        if (!strcmp(rows->rows[i].name, name))
            return &rows->rows[i];
    fail_msg("there is no row %s in:\n%s", name, words_of(user, table));
    abort();
}

void assert_row(User *user, const char *table, const char *name, int sign, const char *cells) {
    const Row *row = row_of(user, table, name);
    Phrase text = {""};
    for (int column = 0; column < TABLE_COLUMNS; column++)
        if (row->cells[column]) {
            phrase_add(&text, *text.text ? " " : "");
            phrase_add(&text, row->cells[column]);
        }
    assert_string_equal(text.text, cells);
    assert_int_equal(row->sign, sign);
    record(user, cells, true);
}

static bool is_value_named(const Block *block, const char *name) {
    return block->kind == BLOCK_VALUE && !strcmp(block->working->name.text, name);
}

void assert_value(User *user, const char *name, int sign, const char *ending) {
    const Block *value = or_fail(user, find_block(user, is_value_named, name, NULL), name);
    const Working *working = value->working;
    const Phrase text = phrase_of("%s %s %s", name, working->numbers.text, working->result.text);
    const size_t length = strlen(text.text);
    if (length < strlen(ending) || strcmp(text.text + length - strlen(ending), ending) != 0)
        fail_msg("\"%s\" does not end in \"%s\"", text.text, ending);
    assert_int_equal(value->sign, sign);
    record(user, text.text, true);
}

const char *code_value(User *user, const char *code) {
    const Block *listing = block_of(user, "code");
    for (size_t i = 0; i < listing->line_count; i++)
        if (strstr(listing->lines[i].code, code))
            return listing->lines[i].value;
    fail_msg("the listing has no \"%s\"", code);
    abort();
}

static const Button *own_button_for(const Block *block, const char *command) {
    for (size_t i = 0; i < block->button_count; i++)
        if (action_is(block->buttons[i].action, command))
            return &block->buttons[i];
    return NULL;
}

static bool has_button_for(const Block *block, const char *command) {
    return own_button_for(block, command) != NULL;
}

const Button *button_for(User *user, const char *command) {
    const Block *block = find_block(user, has_button_for, command, NULL);
    record(user, phrase_of("<command %s>", command).text, block != NULL);
    return block ? own_button_for(block, command) : NULL;
}

bool has_overlay(User *user) {
    return look(user)->blocks[REGION_OVERLAY].first != NULL;
}

const char *dialog_text(User *user) {
    const Block *field = blocks_find_kind(&look(user)->blocks[REGION_OVERLAY], BLOCK_FIELD);
    return field ? field->detail : "";
}

int configuration_shown(User *user) {
    static const struct {
        const char *title;
        int sign;
    } headlines[] = {
        {"Split in two", 0},           {"All positive", 1},      {"Touches at a vertex", 1},
        {"Touches along an edge", 1},  {"All negative", -1},     {"Touches at a vertex", -1},
        {"Touches along an edge", -1}, {"Lies in the plane", 0}, {"Cannot be cut", 0}};
    const Block *answer = blocks_find(&look(user)->blocks[REGION_PANEL], "answer");
    for (int i = 0; answer && i <= HP_INVALID_POLYGON; i++)
        if (!strcmp(answer->text, headlines[i].title) && answer->sign == headlines[i].sign)
            return i;
    return NO_CONFIGURATION;
}

bool is_stepping(User *user) {
    return has_block(user, "stepping");
}

/* A number that had been rounded would have a ≈. */
void assert_probe(User *user, double x, double y) {
    const Phrase expected = phrase_of("P = (%g, %g)", x, y);
    assert_string_equal(block_of(user, "p")->text, expected.text);
}

int lesson_shown(const User *user) {
    const WindowState window = editor_window(user->editor);
    const char *word = strstr(window.title, "Lesson ");
    return word ? (int)strtol(word + strlen("Lesson "), NULL, 10) : 0;
}

bool is_solved(User *user) {
    return says(user, "verdict", "Solved.");
}

bool is_closed(const User *user) {
    return editor_window(user->editor).is_closed;
}

/* ---- The painting ---- */

const Frame *look(User *user) {
    const Frame *frame = editor_frame(user->editor);
    user->scale = frame->canvas.scale;
    return frame;
}

void rasterise(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const Image image = image_for(canvas);
    rasteriser_draw(user->host->desktop->rasteriser, canvas, &image);
    free(image.pixels);
}

Point screen_of(User *user, hp_vec3 p) {
    return camera_project(&look(user)->camera, p);
}

const PlacedHandle *handle_of(User *user, HandleKind kind) {
    const Frame *frame = look(user);
    for (size_t i = 0; i < frame->handle_count; i++)
        if (frame->handles[i].handle.kind == kind)
            return &frame->handles[i];
    fail_msg("there is no handle of kind %d", kind);
    abort();
}

Point handle_point(User *user, HandleKind kind) {
    return handle_of(user, kind)->a;
}

const Area *area_of(User *user, AreaKind kind, int index) {
    const Frame *frame = look(user);
    for (size_t i = 0; i < frame->area_count; i++)
        if (frame->areas[i].kind == kind && index-- == 0)
            return &frame->areas[i];
    return NULL;
}

/* "" for what is not text. */
const char *text_of(const Canvas *canvas, const Item *item) {
    return item->kind == ITEM_TEXT ? canvas->text.bytes + item->first : "";
}

const Item *labelled(User *user, const char *label) {
    const Canvas *canvas = &look(user)->canvas;
    for (size_t i = canvas->item_count; i-- > 0;)
        if (!strcmp(text_of(canvas, &canvas->items[i]), label))
            return &canvas->items[i];
    fail_msg("nothing is labelled \"%s\"", label);
    abort();
}

bool is_enabled(User *user, const char *label) {
    return frame_area_at(look(user), box_centre(labelled(user, label)->box)).kind == AREA_BUTTON;
}

bool picture_has(User *user, const char *label) {
    const Frame *frame = look(user);
    const Canvas *canvas = &frame->canvas;
    bool is_found = false;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        is_found |=
            !strcmp(text_of(canvas, item), label) && box_overlaps(frame->camera.box, item->box);
    return record(user, phrase_of("<label %s>", label).text, is_found);
}

bool is_painted(User *user, const char *part) {
    const Canvas *canvas = &look(user)->canvas;
    bool is_found = false;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        is_found |= strstr(text_of(canvas, item), part) != NULL;
    return record(user, part, is_found);
}

int count_fills(User *user, Color color) {
    const Canvas *canvas = &look(user)->canvas;
    int count = 0;
    for (size_t i = 0; i < canvas->item_count; i++) {
        const Item *item = &canvas->items[i];
        count += item->kind == ITEM_FILL && item->color.alpha < 255 &&
                 pixel_of(item->color) == pixel_of(color);
    }
    return count;
}

/* ---- Both ---- */

const char *all_words(User *user) {
    const Frame *frame = look(user);
    buffer_clear(&user->words);
    for (Region region = 0; region < REGION_COUNT; region++)
        add_words(&frame->blocks[region], &user->words);
    for (size_t i = 0; i < frame->canvas.item_count; i++)
        if (frame->canvas.items[i].kind == ITEM_TEXT)
            buffer_format(&user->words, "\n%s", text_of(&frame->canvas, &frame->canvas.items[i]));
    assert_true(user->words.length > 0);
    return user->words.bytes;
}

bool mentions(User *user, const char *part) {
    return record(user, part, strstr(all_words(user), part) != NULL);
}

/* ---- Finding out with keys ---- */

/* Saves into a folder that is not there, and reads what the host turned away. */
const char *saved_text(User *user) {
    buffer_clear(&user->host->refused);
    press(user, 's', CTRL | SHIFT);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "nowhere/seen.scene"});
    press(user, KEY_ENTER, 0);
    press(user, KEY_ESCAPE, 0);
    assert_true(user->host->refused.length > 0);
    return buffer_text(&user->host->refused);
}

const Scene *scene_of(User *user) {
    scene_free(&user->scene);
    user->scene = scene_from(saved_text(user));
    return &user->scene;
}

hp_vec2 vertex_of(User *user, size_t shape, size_t index) {
    const Scene *scene = scene_of(user);
    assert_true(shape < scene->shape_count && index < scene->shapes[shape]->count);
    return vector_nearest_xy(scene->shapes[shape]->points[index]);
}

bool is_pinned(User *user) {
    return strstr(saved_text(user), "\noption pinned") != NULL;
}

int count_undos(User *user) {
    const int count = undo_all(user);
    for (int i = 0; i < count; i++)
        press(user, 'y', CTRL);
    return count;
}

Scene scene_from(const char *text) {
    Buffer error = {0};
    Scene scene = {0};
    const Vocabulary vocabulary = table_vocabulary();
    scene_parse(&vocabulary, "saved", text, strlen(text), &scene, &error);
    assert_string_equal(buffer_text(&error), "");
    return scene;
}

void assert_point(hp_vec2 p, double x, double y) {
    if (p.x != x || p.y != y)
        fail_msg("(%.17g, %.17g) is not (%.17g, %.17g)", p.x, p.y, x, y);
}

void assert_exactly(Vector p, const char *expected) {
    Buffer text = {0};
    vector_write(p, number_sign(p.z) != 0, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}
