#include "driver.h"

#include "platform/sdl/export.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool export_picture(void *rasteriser, const Canvas *canvas, const char *path,
                           Buffer *error) {
    return export_canvas(rasteriser, canvas, path, error);
}

void restart(User *user, const char *text) {
    const Host host = {rasteriser_measurer(user->rasteriser), export_picture, user->rasteriser,
                       user->recovery.text};
    Buffer error = {0};
    if (user->editor)
        editor_free(user->editor);
    if (text)
        file_put("typed.scene", text);
    user->editor = editor_new(host, text ? "typed.scene" : NULL, &error);
    assert_string_equal(buffer_text(&error), "");
    user->view = &user->editor->view;
}

int user_arrives(void **state) {
    User *user = *state = memory_new(1, sizeof *user);
    Buffer error = {0};
    user->rasteriser = rasteriser_new(&error);
    user->folder = folder_new();
    user->recovery = folder_path(&user->folder, "private/");
    if (!getcwd(user->former_folder.text, sizeof(Path)) || chdir(user->folder.text) != 0)
        return 1;
    restart(user, NULL);
    return mkdir("private", 0700);
}

int user_leaves(void **state) {
    User *user = *state;
    const int failed = chdir(user->former_folder.text);
    editor_free(user->editor);
    rasteriser_free(user->rasteriser);
    folder_remove(&user->folder);
    free(user);
    return failed;
}

void send_event(User *user, Event event) {
    event.time = user->time += 8;
    editor_handle(user->editor, &event);
}

void wait_for(User *user, uint64_t milliseconds) {
    user->time += milliseconds;
    send_event(user, (Event){.kind = EVENT_TIME});
}

void resize(User *user, double width, double height) {
    send_event(user, (Event){.kind = EVENT_RESIZE, .at = {width, height}, .amount = 1});
}

Point screen_of(User *user, hp_vec3 p) {
    editor_frame(user->editor);
    return camera_project(&user->view->cameras[user->view->setup.view], p);
}

Point handle_point(User *user, HandleKind kind) {
    const Handle handle = {kind, kind == HANDLE_GRIP ? user->view->setup.focus - 1 : 0, 0};
    const PlacedHandle *placed = frame_find_handle(editor_frame(user->editor), handle);
    assert_non_null(placed);
    return placed ? placed->a : NOWHERE;
}

static void point_at(User *user, EventKind kind, Point at) {
    const double scale = user->editor->density * user->editor->text_scale;
    send_event(user, (Event){.kind = kind,
                             .at = {round(at.x * scale), round(at.y * scale)},
                             .modifiers = user->held});
}

void move_on_screen(User *user, Point at) {
    point_at(user, EVENT_MOVE, at);
}

void hold_on_screen(User *user, Point from, Point to) {
    move_on_screen(user, from);
    wait_for(user, 200);
    point_at(user, EVENT_PRESS, from);
    for (int i = 1; i <= 4; i++)
        move_on_screen(user, point_between(from, to, i / 4.0));
}

void let_go(User *user) {
    point_at(user, EVENT_RELEASE, user->view->pointer);
}

void drag_on_screen(User *user, Point from, Point to) {
    hold_on_screen(user, from, to);
    let_go(user);
}

static Point near(User *user, double x, double y, Point miss) {
    return point_step(screen_of(user, (hp_vec3){x, y, 0}), miss, 1);
}

void hover(User *user, double x, double y) {
    move_on_screen(user, near(user, x, y, (Point){2, -1}));
    wait_for(user, 200);
}

void drag(User *user, double x0, double y0, double x1, double y1) {
    drag_on_screen(user, near(user, x0, y0, (Point){1, 1}), near(user, x1, y1, (Point){-1, 3}));
}

void click(User *user, double x, double y) {
    drag_on_screen(user, near(user, x, y, (Point){1, 1}), near(user, x, y, (Point){2, 1}));
}

void click_on(User *user, const char *label) {
    const Canvas *canvas = &editor_frame(user->editor)->canvas;
    for (size_t i = canvas->item_count; i-- > 0;) {
        const Item *item = &canvas->items[i];
        if (item->kind == ITEM_TEXT && !strcmp(canvas->text.bytes + item->first, label)) {
            drag_on_screen(user, box_centre(item->box), box_centre(item->box));
            return;
        }
    }
    fail_msg("nothing is labelled \"%s\"", label);
}

void slide(User *user, Command slider, double from, double to) {
    const Frame *frame = editor_frame(user->editor);
    for (size_t i = 0; i < frame->area_count; i++)
        if (frame->areas[i].action.command == slider) {
            const Box box = frame->areas[i].box;
            drag_on_screen(user, (Point){box.x + box.width * from, box_centre(box).y},
                           (Point){box.x + box.width * to, box_centre(box).y});
            return;
        }
    fail_msg("there is no such slider");
}

void press(User *user, int key, unsigned modifiers) {
    const bool types = key < KEY_LEFT && !(modifiers & CTRL);
    if (!types || isalpha(key) || key == ' ')
        send_event(user, (Event){.kind = EVENT_KEY, .key = key, .modifiers = modifiers});
    if (types)
        send_event(user, (Event){.kind = EVENT_TEXT, .text = (char[]){(char)key, '\0'}});
}

void type_and_enter(User *user, const char *text) {
    for (; *text; text++)
        press(user, (unsigned char)*text, 0);
    press(user, KEY_ENTER, 0);
}

bool shows(User *user, const char *part) {
    const Canvas *canvas = &editor_frame(user->editor)->canvas;
    Buffer all = {0};
    for (size_t i = 0; i < canvas->item_count; i++)
        if (canvas->items[i].kind == ITEM_TEXT)
            buffer_format(&all, "%s ", canvas->text.bytes + canvas->items[i].first);
    const bool found = strstr(buffer_text(&all), part) != NULL;
    buffer_free(&all);
    return found;
}

int count_fills(User *user, Color color) {
    const Canvas *canvas = &editor_frame(user->editor)->canvas;
    int count = 0;
    for (size_t i = 0; i < canvas->item_count; i++) {
        const Item *item = &canvas->items[i];
        count += item->kind == ITEM_FILL && item->color.alpha < 255 &&
                 pixel_of(item->color) == pixel_of(color);
    }
    return count;
}

hp_configuration configuration_of(User *user, size_t shape) {
    const Cutter cutter = shown_cutter(user->view);
    PolygonAnswer answer = {0};
    polygon_answer(&answer, user->editor->scene.shapes[shape], &cutter);
    const hp_configuration configuration = answer.split.configuration;
    polygon_answer_free(&answer);
    return configuration;
}

void assert_point(hp_vec2 p, double x, double y) {
    if (p.x != x || p.y != y)
        fail_msg("(%.17g, %.17g) is not (%.17g, %.17g)", p.x, p.y, x, y);
}
