/* What Inside, Clip and Tree say and draw alike. */
#include "exhibits/common/flat.h"

#include "exhibits/common/labels.h"
#include "exhibits/common/shapes.h"

bool flat_explain_unusable(const Drawing *drawing, Blocks *out) {
    const Shape *shape = drawing->shape;
    if (!shape->is_2d)
        add_headline(out, "A polygon in space",
                     "This tab works in 2D. Cut and Walk work in space too.");
    else if (!shape_is_convex(shape))
        add_headline(out, "Needs a convex polygon",
                     phrase_of("The method works only on those, and here %s.",
                               defect_text(shape->check).text)
                         .text);
    return !flat_is_usable(shape);
}

void flat_label_vertices(const Drawing *drawing) {
    const Shape *shape = drawing->shape;
    if (shape->count > MOST_BADGES)
        return;
    const Point centre = on_screen(drawing, shape_centre(shape));
    for (size_t i = 0; i < shape->count; i++) {
        const Point at = on_screen(drawing, shape->nearest[i]);
        canvas_disc(drawing->canvas, at, 3.5, drawing->theme->dim);
        label_point(drawing, shape->points[i], point_minus(at, centre), phrase_of("V%zu", i).text);
    }
}
