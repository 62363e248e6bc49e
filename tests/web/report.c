/* report NAME <SCENE: both reports or the fault, from the objects that the page is linked from. */
#include "report/report.h"
#include "exhibits/table.h"
#include "scene/format/read.h"

#include <stdio.h>

int main(int count, char **words) {
    const char *name = words[count - 1];
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0}, out = {0};
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        buffer_append(&text, block, size);
    Scene scene;
    if (scene_parse(&vocabulary, name, buffer_text(&text), text.length, &scene, &out)) {
        report_write_text(&scene, name, &out);
        report_write_json(&scene, name, &out);
        scene_free(&scene);
    } else {
        buffer_add(&out, "\n");
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&text);
    buffer_free(&out);
    return 0;
}
