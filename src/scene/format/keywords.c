#include "scene/format/keywords.h"

#include "base/memory.h"

#include <string.h>

const char *const KEYWORDS[] = {
    [TRIANGLE] = "triangle", [POLYGON] = "polygon", [LINE] = "line",     [PLANE] = "plane",
    [PROBE] = "probe",       [VIEW] = "view",       [OPTION] = "option", [CLAIMED] = "claimed",
    [VERSION] = "halfplane", [TITLE] = "title",     LESSON_WORDS,        NULL};

bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword) {
    const char *words[COUNT_OF(KEYWORDS)] = {NULL};
    memcpy(words, KEYWORDS, end * sizeof *words);
    int choice = 0;
    const bool is_known = scan_choice(scanner, what, words, &choice);
    *keyword = (Keyword)choice;
    return is_known;
}

static bool follows_a_name(Scanner after) {
    const bool has_tab = after.at < after.end && *after.at == '\t';
    return (has_tab && scanner_sees_number(&after)) ||
           (scanner_peek(&after) && strchr("=:,;", *after.at));
}

bool take_keyword(Scanner *scanner, Keyword *keyword) {
    for (int i = 0; KEYWORDS[i]; i++) {
        Scanner after = *scanner;
        if (!scanner_accept(&after, KEYWORDS[i]))
            continue;
        /* In version 1 anything may follow title, text, task and explain. */
        if (i >= FIRST_LESSON_WORD + LESSON_GOAL && follows_a_name(after))
            return false;
        *scanner = after;
        *keyword = (Keyword)i;
        return true;
    }
    return false;
}
