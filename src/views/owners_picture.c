/* The lattice of the boundary rules. Faults differ by shape, because colour means sign. */
#include "views/picture.h"

void owners_draw_sample(Frame *frame, Point at, SampleKind kind) {
    const Theme *theme = frame->theme;
    if (kind == SAMPLE_ONE_OWNER) {
        canvas_box(&frame->canvas, box_around(at, 1), 0, theme->dim);
    } else if (kind == SAMPLE_MANY_OWNERS) {
        canvas_disc(&frame->canvas, at, 4.5, theme->ink);
    } else if (kind == SAMPLE_NO_OWNER) {
        canvas_disc(&frame->canvas, at, 5, theme->ink);
        canvas_disc(&frame->canvas, at, 3.6, theme->background);
    }
}

void owners_draw(const View *view) {
    const Lattice *lattice = view->study->triangle.lattice;
    if (!lattice || view->state->setup.hidden)
        return;
    for (SampleKind kind = SAMPLE_ONE_OWNER; kind < SAMPLE_KINDS; kind++)
        for (size_t i = 0; i < lattice->columns * lattice->rows; i++)
            if (lattice->samples[i] == kind) {
                const hp_vec2 p =
                    lattice_point(lattice, i % lattice->columns, i / lattice->columns);
                owners_draw_sample(view->frame, on_screen(view, point_on_floor(p)), kind);
            }
}
