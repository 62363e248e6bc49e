/* The objects that the page is linked from, as a module that test_reports.js can ask for reports.
 */
#include "explain/report.h"
#include "exhibits/table.h"
#include "scene/format/read.h"

/* Both reports, or the fault. */
const char *reports(const char *name, const char *text, size_t length);

const char *reports(const char *name, const char *text, size_t length) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer out = {0};
    Scene scene;
    if (scene_parse(&vocabulary, name, text, length, &scene, &out)) {
        report_write_text(&scene, name, &out);
        report_write_json(&scene, name, &out);
        scene_free(&scene);
    } else {
        buffer_add(&out, "\n");
    }
    return out.bytes;
}
