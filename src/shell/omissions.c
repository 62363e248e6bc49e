#include "shell/omissions.h"

/* No count in a scene reaches a million. */
static Phrase with_comma(size_t count) {
    return count < 1000 ? phrase_of("%zu", count)
                        : phrase_of("%zu,%03zu", count / 1000, count % 1000);
}

static void add_part(Phrase *parts, const char *part) {
    phrase_add(parts, *parts->text ? ", " : "");
    phrase_add(parts, part);
}

static void add_share(Phrase *parts, Share share, const char *things) {
    if (share.shown < share.total)
        add_part(parts, phrase_of("%s of %s %s", with_comma(share.shown).text,
                                  with_comma(share.total).text, things)
                            .text);
}

void omissions_draw(const Drawing *drawing) {
    const Omissions *omissions = &drawing->frame->omissions;
    Phrase parts = {""};
    add_share(&parts, omissions->shapes, "shapes");
    if (!*parts.text)
        add_share(&parts, omissions->edges, "edges");
    if (!*parts.text)
        add_share(&parts, omissions->lit, "lit triangles");
    if (!*parts.text && omissions->fills)
        add_part(&parts, "some shapes unfilled");
    add_share(&parts, omissions->labels, "points' coordinates");
    if (!*parts.text)
        return;
    const Phrase line = phrase_of("Showing %s; the answers use them all", parts.text);
    const TextStyle style = {FONT_TEXT, 13, drawing->theme->ink};
    const Box picture = drawing->camera->box;
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, line.text) + 20, picture.width - 16);
    const Box box = {box_right(picture) - 8 - width, box_bottom(picture) - 32, width, 24};
    canvas_box(drawing->canvas, box, 6, drawing->theme->card);
    text_fitted(drawing->frame, box_centre(box), ALIGN_CENTRE, style, width - 8, line.text);
}
