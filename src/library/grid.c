#include "library/grid.h"

#include "library/exact/common.h"

bool hp_grid_is_usable(const hp_grid *grid) {
    return grid->columns > 0 && grid->rows > 0 && grid->side > 0 &&
           hp_point_status(hp_lift(hp_grid_centre(grid, grid->columns - 1, grid->rows - 1))) ==
               HP_OK;
}

static bool owns_on_screen(hp_triangle triangle, hp_vec2 p, bool y_down) {
    if (y_down) {
        for (int i = 0; i < 3; i++)
            triangle.corners[i].y = -triangle.corners[i].y;
        p.y = -p.y;
    }
    bool owns = false;
    return hp_triangle_owns(&triangle, p, &owns) == HP_OK && owns;
}

bool hp_grid_covers(const hp_triangle *triangle, const hp_grid *grid, hp_vec2 p) {
    if (grid->rule == HP_RULE_CLASSIC)
        return hp_triangle_classic(triangle, p);
    if (grid->rule == HP_RULE_TOP_LEFT)
        return owns_on_screen(*triangle, p, grid->y_down);
    hp_location location;
    if (hp_triangle_locate(triangle, p, &location) != HP_OK)
        return false;
    return grid->rule == HP_RULE_STRICT ? location.place == HP_INSIDE
                                        : location.place != HP_OUTSIDE;
}
