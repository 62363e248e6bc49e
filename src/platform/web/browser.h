/* What the page's JavaScript does for the C. Lengths are in pixels, and colours are 0xRRGGBBAA. */
#ifndef PLATFORM_WEB_BROWSER_H
#define PLATFORM_WEB_BROWSER_H

#include "canvas/canvas.h"

#define FROM(module, name) __attribute__((import_module(#module), import_name(#name)))

/* painter.js */
FROM(painter, addFont) void painter_add_font(int font, const void *bytes, size_t size);
FROM(painter, measure) int painter_measure(Font font, int size, const char *text);
FROM(painter, begin) void painter_begin(bool is_for_export, int width, int height);
FROM(painter, clip) void painter_clip(double x, double y, double width, double height);
FROM(painter, box)
void painter_box(double x, double y, double width, double height, double radius, uint32_t color);
/* These points are multiplied by `scale`. Filling or stroking uses the path up. */
FROM(painter, trace) void painter_trace(const Point *points, size_t count, double scale);
FROM(painter, fill) void painter_fill(uint32_t color);
FROM(painter, stroke)
void painter_stroke(bool is_closed, double width, double dash, double gap, uint32_t color);
FROM(painter, text)
void painter_text(int x, int baseline, Font font, int size, const char *text, uint32_t color);
FROM(painter, cells)
void painter_cells(double x, double y, double width, double height, const Color *cells, int columns,
                   int rows);
FROM(painter, encode) bool painter_encode(Buffer *png);

/* files.js. On failure these append the cause. */
FROM(files, read) bool files_read(const char *path, size_t limit, Buffer *bytes, Buffer *cause);
FROM(files, write)
bool files_write(const char *path, const char *bytes, size_t size, Buffer *cause);
FROM(files, remove) void files_remove(const char *path);
FROM(files, list) void files_list(const char *folder, Buffer *names);
FROM(files, choose) void files_choose(void);

/* storage.js */
FROM(storage, isRunning) bool storage_is_running(const char *run_name);

/* keyboard.js */
FROM(keyboard, copy) void keyboard_copy(const char *text);
FROM(keyboard, requestPaste) void keyboard_request_paste(void);
FROM(keyboard, setTyping) void keyboard_set_typing(bool is_typing);

/* tab.js */
FROM(tab, now) double tab_now(void);
FROM(tab, writeDate) void tab_write_date(Buffer *text);
/* Replaces the last request. With INFINITY there is none. */
FROM(tab, wakeAfter) void tab_wake_after(double milliseconds);
FROM(tab, requestFrame) void tab_request_frame(void);
FROM(tab, setTitle) void tab_set_title(const char *title);
FROM(tab, setFullScreen) void tab_set_full_screen(bool is_full_screen);

/* reader.js. A region that a dialog or a menu covers cannot be reached. */
FROM(reader, show) void reader_show(int region, const char *html, bool is_covered);

/* address.js. The second notes what a reload is to bring back. Either name may be "". */
FROM(address, setFragment) void address_set_fragment(const char *fragment);
FROM(address, note) void address_note(const char *kept_work, const char *path, const char *course);

#endif
