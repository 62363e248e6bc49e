/* clip.c, tuned. */
#include "library/fast/outline.h"

/* Until the points are written, their buffer holds the outline and a spare one. */
_Static_assert(sizeof(hp_vec2) >= 2 * sizeof(size_t), "a point has room for two borders");

hp_status hp_polygon2_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines,
                           size_t line_count, hp_vec2 *clipped, hp_corner *corners, size_t capacity,
                           size_t *clipped_count) {
    if (capacity < count || capacity - count < line_count || !clipped)
        return HP_ERROR_BUFFER_TOO_SMALL;
    const hp_figure figure = {vertices, count, lines, line_count};
    const hp_status status = hp_figure_status(&figure);
    if (status != HP_OK)
        return status;

    const size_t room = count + line_count;
    hp_outline outline = {clipped, 0}, spare = {(char *)clipped + room * sizeof(size_t), 0};
    hp_outline_start(&outline, count, &figure);
    for (size_t line = 0; line < line_count && outline.count > 0; line++) {
        hp_survey survey;
        hp_outline_survey(&survey, outline, &figure, line);
        if (!survey.seen[1 + 1]) {
            outline.count = 0;
        } else if (survey.seen[1 - 1]) {
            const hp_outline whole = outline;
            outline = spare;
            hp_outline_cut(&outline, whole, &survey, +1);
            spare = whole;
        }
    }
    /* At the far end, each border is read before the points can reach it. */
    const size_t size = outline.count * sizeof(size_t);
    outline.borders = memmove((char *)(clipped + room) - size, outline.borders, size);
    *clipped_count = hp_outline_round(outline, &figure, clipped, corners);
    return HP_OK;
}
