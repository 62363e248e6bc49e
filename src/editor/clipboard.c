#include "editor/clipboard.h"

#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/lines.h"
#include "editor/questions.h"
#include "editor/saving.h"
#include "editor/selection.h"
#include "number/print.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <string.h>

/* Shapes this many times smaller than the whole scene are shown on their own. */
enum { TOO_SMALL_TO_SEE = 16 };

static const char *keyword_name(ShapeKeyword keyword) {
    return keyword == KEYWORD_TRIANGLE ? "triangle" : "polygon";
}

void clipboard_copy(Editor *editor) {
    const Handle selected = editor->display->selected;
    Buffer text = {0};
    if (handle_is_on_shape(selected)) {
        const Shape *shape = editor->display->scene.shapes[selected.index];
        buffer_format(&text, "%s ", keyword_name(shape->written.keyword));
        write_points(shape->points, shape->count, shape->written.has_z, &text);
        buffer_add(&text, "\n");
        editor_say(editor, "Copied the %s.", keyword_name(shape->written.keyword));
    } else {
        const Vocabulary vocabulary = table_vocabulary();
        const Scene scene = document_scene(editor->document);
        scene_write(&vocabulary, &scene, &text);
        editor_say(editor, "Copied the scene.");
    }
    editor->host.copy_text(editor->host.context, buffer_text(&text));
    buffer_free(&text);
}

/* ---- Saying what was read ---- */

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static Phrase describe_shapes(const Scene *pasted, ShapeKeyword keyword) {
    const Shape *first = pasted->shapes[scene_first_written(pasted, keyword) - 1];
    const int dimensions = first->written.has_z ? 3 : 2;
    size_t count = 0;
    for (size_t i = 0; i < pasted->shape_count; i++)
        count += pasted->shapes[i]->written.keyword == keyword;
    if (count > 1)
        return phrase_of("%zu %ss", count, keyword_name(keyword));
    return keyword == KEYWORD_TRIANGLE ? phrase_of("a %dD triangle", dimensions)
                                       : phrase_of("a %dD polygon of %zu point%s", dimensions,
                                                   first->count, plural(first->count));
}

static void describe_probe(const Scene *pasted, Buffer *text) {
    buffer_format(text, "Put P at %s. ",
                  vector_text(scene_probe(pasted), probe_has_z(pasted), PRINT_GIVEN, NULL).text);
}

static void describe(const Scene *pasted, const Scene *before, Buffer *text) {
    Phrase parts[3];
    size_t count = 0;
    for (ShapeKeyword keyword = KEYWORD_TRIANGLE; keyword <= KEYWORD_POLYGON; keyword++)
        if (scene_first_written(pasted, keyword))
            parts[count++] = describe_shapes(pasted, keyword);
    if (scene_line_count(pasted) > 1)
        parts[count++] = phrase_of("%zu lines", scene_line_count(pasted));
    else if (scene_has_plane(pasted) || scene_line_count(pasted) == 1)
        parts[count++] = phrase_of("a %s", scene_has_plane(pasted) ? "plane" : "line");
    for (size_t i = 0; i < count; i++)
        buffer_format(text, "%s%s%s",
                      i == 0          ? "Added "
                      : i + 1 < count ? ", "
                                      : " and ",
                      parts[i].text, i + 1 == count ? ". " : "");
    if (pasted->probe)
        describe_probe(pasted, text);
    if (scene_has_plane(before) && (scene_has_plane(pasted) || scene_line_count(pasted)))
        buffer_add(text, "A plane stands alone, so the old one has gone. ");
    else if (scene_has_plane(pasted) && scene_line_count(before))
        buffer_format(text, "A plane stands alone, so the line%s gone. ",
                      scene_line_count(before) > 1 ? "s have" : " has");
    text->bytes[--text->length] = '\0';
}

/* ---- Adding it ---- */

static EditResult add_all(Scene *scene, const Scene *pasted) {
    if (scene_point_count(scene) + scene_point_count(pasted) > SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    if (scene_line_count(scene) + scene_line_count(pasted) > HALF_SPACE_LIMIT)
        return EDIT_TOO_MANY_LINES;
    for (size_t i = 0; i < pasted->shape_count; i++) {
        pasted->shapes[i]->written.line = 0; /* it has no place in this scene's file */
        scene_append(scene, shape_share(pasted->shapes[i]));
    }
    for (size_t i = 0; i < pasted->half_space_count; i++)
        scene_put_half_space(scene, scene_line_count(scene), &pasted->half_spaces[i]);
    if (pasted->probe)
        shape_replace(&scene->probe, shape_share(pasted->probe));
    return EDIT_DONE;
}

static void choose_view(Display *display, const Scene *pasted) {
    bool needs_space = scene_is_spatial(pasted) || probe_has_z(pasted);
    for (size_t i = 0; i < pasted->shape_count; i++)
        needs_space |= scene_tests_in_space(&display->scene, pasted->shapes[i]);
    bool may_stay = display->setup.view == ORBITING_VIEW &&
                    (!pasted->probe || view_shows_probe(display_view(display), &display->scene));
    for (size_t i = 0; i < pasted->shape_count; i++)
        may_stay &= display_shows(display, pasted->shapes[i]);
    display->setup.view = needs_space || may_stay ? ORBITING_VIEW : HOME_VIEW;
}

static void aim_at(Editor *editor, const Scene *pasted) {
    Display *display = editor->display;
    cameras_fit(editor);
    if (display->setup.view != HOME_VIEW)
        return;
    const Display alone = {.scene = *pasted};
    const Bounds part = view_bounds(table_view(HOME_VIEW), &alone, NULL);
    const Bounds whole = view_bounds(table_view(HOME_VIEW), display, NULL);
    if (pasted->shape_count > 0 &&
        space_length(bounds_reach(&part)) < space_length(bounds_reach(&whole)) / TOO_SMALL_TO_SEE)
        viewport_aim(&display->viewports[HOME_VIEW], &part);
}

static void show(Editor *editor, const Scene *pasted) {
    Display *display = editor->display;
    display->step = 0;
    display->hot = (Handle){0};
    if (pasted->probe) {
        probe_show(display, pasted->probe);
        display->is_probe_placed = display->setup.pinned = true;
    }
    choose_view(display, pasted);
    selection_set(editor, (Handle){0});
    if (pasted->shape_count == 1)
        selection_set(editor, (Handle){HANDLE_GRIP, display->scene.shape_count - 1, 0});
    else if (pasted->shape_count > 1)
        focus_set(editor, display->scene.shape_count - pasted->shape_count);
    else if (pasted->probe)
        selection_set(editor, (Handle){HANDLE_PROBE, 0, 0});
    else
        focus_for_lines(editor);
    if (scene_line_count(pasted) > 0 && display->setup.view == HOME_VIEW)
        lines_show_all(editor);
    aim_at(editor, pasted);
    hover_keep(editor);
}

static void add_to_scene(Editor *editor, const Scene *pasted) {
    Buffer description = {0};
    describe(pasted, &editor->display->scene, &description);
    if (editor_commit_edit(editor, add_all(&editor->display->scene, pasted))) {
        show(editor, pasted);
        editor_say(editor, "%s", buffer_text(&description));
    }
    buffer_free(&description);
}

static void paste(Editor *editor, const char *text) {
    if (editor->shell.is_answering) {
        field_insert(&editor->shell.answer, text);
        return;
    }
    if (scene_is_guided(&editor->display->scene)) {
        editor_say(editor, "A lesson keeps its own figure. Leave the course to paste.");
        return;
    }
    const Vocabulary vocabulary = table_vocabulary();
    Scene pasted = {0};
    Buffer cause = {0}, error = {0};
    /* With no name, the cause starts with a colon and the line's number. */
    if (!scene_parse(&vocabulary, "", text, strlen(text), &pasted, &cause))
        buffer_format(&error, "Nothing was pasted. Line %s", buffer_text(&cause) + 1);
    else if (scene_same_geometry(&pasted, &(Scene){0}))
        editor_say(editor, "Nothing was pasted: the clipboard has no points and no equation.");
    else
        add_to_scene(editor, &pasted);
    editor_complain(editor, &error);
    buffer_free(&cause);
    scene_free(&pasted);
}

void clipboard_receive(Editor *editor, const Event *event) {
    if (editor->shell.overlay == OVERLAY_DIALOG) {
        question_paste(editor, event->text);
    } else if (editor->gesture.kind == GESTURE_NONE && !event->repeats) {
        editor->shell.overlay = OVERLAY_NONE;
        editor_arrange(editor);
        paste(editor, event->text);
    }
}

void clipboard_ask_and_paste(Editor *editor) {
    if (editor->host.browser)
        editor->host.browser->request_paste(editor->host.context);
    if (!editor->host.read_clipboard) {
        editor_say(editor, "Press %s to paste.",
                   shortcut_name(COMMANDS[COMMAND_PASTE].shortcuts[0]).text);
        return;
    }
    Buffer text = {0};
    editor->host.read_clipboard(editor->host.context, &text);
    paste(editor, buffer_text(&text));
    buffer_free(&text);
}
