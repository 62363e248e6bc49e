/* Drives the real window, and checks what it then shows. */
#include "picture.h"

static int middle_x(const Desk *desk) {
    return desk->width * 3 / 8;
}

/* That of most of a short column half way down, since a label or an arrow may cross it. */
static bool has_hue(const Desk *desk, int x, Hue hue) {
    enum { HEIGHT = 120 };
    XImage *image = XGetImage(desk->display, desk->window, x, (desk->height - HEIGHT) / 2, 1,
                              HEIGHT, AllPlanes, ZPixmap);
    assert_non_null(image);
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        const int pixel = (int)(XGetPixel(image, 0, y) & 0xffffff);
        const int blueness = (pixel & 0xff) - (pixel >> 16);
        count += pixel && (blueness > 30) - (blueness < -20) == hue;
    }
    XDestroyImage(image);
    return count > HEIGHT / 2;
}

void picture_put_scenes(const Desk *desk) {
    folder_put(&desk->folder, "triangle.scene", "triangle (0, 0) (4, 8) (8, 0)\r\n");
    folder_put(&desk->folder, "square.scene",
               "polygon (0, 0) (8, 0) (8, 8) (0, 8)\nline (0, 1) (8, 1)\n");
}

void assert_hue_in_middle(const Desk *desk, Hue hue) {
    WAIT_UNTIL(has_hue(desk, middle_x(desk), hue));
}

void assert_hovering_lights_the_triangle(const Desk *desk) {
    assert_hue_in_middle(desk, GREY);
    desk_move(desk, middle_x(desk), desk->height * 2 / 3);
    assert_hue_in_middle(desk, ORANGE);
}

void assert_dragging_cuts_the_square_under_the_pointer(const Desk *desk) {
    const int x = middle_x(desk) - 33, tolerance = 8;
    assert_hue_in_middle(desk, BLUE);
    desk_move(desk, x, desk->height * 3 / 8);
    desk_do(desk, "xdotool keydown shift mousedown 1"); /* Shift, for no snapping */
    desk_move(desk, x, desk->height * 3 / 4);
    WAIT_UNTIL(has_hue(desk, x - tolerance, ORANGE) && has_hue(desk, x + tolerance, BLUE));
    desk_do(desk, "xdotool mouseup 1 keyup shift");
}
