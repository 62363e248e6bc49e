#include "explain/text/prose.h"

#include "report/numbers.h"
#include "explain/facts.h"

Phrase prose_point(hp_vec3 point, bool spatial) {
    return number_point(point, spatial, DBL_DECIMAL_DIG);
}

void prose_remark(const char *remark, Buffer *out) {
    if (*remark)
        buffer_format(out, "  %s\n", remark);
}

void prose_working(const char *before, Working working, bool with_formula, Buffer *out) {
    buffer_format(out, "%s%s", before, working.name.text);
    if (with_formula && *working.formula.text)
        buffer_format(out, " = %s", working.formula.text);
    buffer_format(out, " %s%s%s\n", working.numbers.text, *working.numbers.text ? " " : "",
                  working.result.text);
}

void prose_defect(const char *undone, hp_check check, Buffer *out) {
    buffer_format(out, "  It is not %s, because ", undone);
    polygon_describe_defect(check, out);
    buffer_add(out, ".\n");
}
