/* What a user can tell. Whatever several tests know of the program's wording is here. */
#include "driver.h"
#include "exhibits/table.h"
#include "number/text.h"
#include "scene/format/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static const Item *find_label(User *user, const char *label) {
    const Canvas *canvas = &look(user)->canvas;
    for (size_t i = canvas->item_count; i-- > 0;)
        if (!strcmp(text_of(canvas, &canvas->items[i]), label))
            return &canvas->items[i];
    return NULL;
}

const Item *labelled(User *user, const char *label) {
    const Item *item = find_label(user, label);
    if (item)
        return item;
    fail_msg("nothing is labelled \"%s\"", label);
    abort();
}

bool is_enabled(User *user, const char *label) {
    return frame_area_at(look(user), box_centre(labelled(user, label)->box)).kind == AREA_BUTTON;
}

bool shows(User *user, const char *part) {
    const Canvas *canvas = &look(user)->canvas;
    Buffer all = {0};
    for (size_t i = 0; i < canvas->item_count; i++)
        if (canvas->items[i].kind == ITEM_TEXT)
            buffer_format(&all, "%s ", text_of(canvas, &canvas->items[i]));
    const bool found = strstr(buffer_text(&all), part) != NULL;
    buffer_free(&all);
    return found;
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

bool has_overlay(User *user) {
    return look(user)->scrolls[SCROLL_OVERLAY].box.height > 0;
}

const char *prompt_text(User *user) {
    const Frame *frame = look(user);
    for (size_t i = frame->canvas.item_count; i-- > 0;) {
        const Item *item = &frame->canvas.items[i];
        if (item->kind == ITEM_TEXT && item->font == FONT_MONO &&
            box_encloses(frame->scrolls[SCROLL_OVERLAY].box, item->box))
            return text_of(&frame->canvas, item);
    }
    return "";
}

int configuration_shown(User *user) {
    const Frame *frame = look(user);
    int shown = NO_CONFIGURATION;
    for (size_t i = 0; i < frame->canvas.item_count; i++) {
        const Item *item = &frame->canvas.items[i];
        const char *text = text_of(&frame->canvas, item);
        /* The gallery's hints name configurations too. */
        if (!strchr(text, '_') || !box_overlaps(frame->scrolls[SCROLL_PANEL].box, item->box))
            continue;
        for (int named = 0; named <= HP_INVALID_POLYGON; named++)
            if (strstr(text, hp_configuration_name((hp_configuration)named))) {
                assert_true(shown == NO_CONFIGURATION || shown == named);
                shown = named;
            }
    }
    return shown;
}

bool is_stepping(User *user) {
    return find_label(user, "Done") != NULL;
}

/* A number that had been rounded would have a ≈. */
void assert_probe(User *user, double x, double y) {
    char text[64];
    snprintf(text, sizeof text, "P = (%g, %g)", x, y);
    labelled(user, text);
}

int lesson_shown(const User *user) {
    const WindowState window = editor_window(user->editor);
    const char *word = strstr(window.title, "Lesson ");
    return word ? (int)strtol(word + strlen("Lesson "), NULL, 10) : 0;
}

bool is_solved(User *user) {
    return shows(user, "Solved.");
}

bool is_closed(const User *user) {
    return editor_window(user->editor).is_closed;
}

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
