/* Reads a class list. A name may hold almost anything, so the only puzzle is a comma: people type
 * "Lovelace, Ada" with a space, and a spreadsheet parts its columns without one. */
#include "app/class_list.h"

#include "platform/sdl/files.h"

#include <ctype.h>
#include <string.h>

enum { BYTE_LIMIT = 1 << 20, LONGEST_NAME = 200 };

#define SEVERAL_COLUMNS "this has several columns; save the column of names alone"

/* Leaves single spaces between the words, and drops byte-order marks. Returns a fault, or NULL. */
static const char *copy_words(const char *line, size_t length, char *name) {
    const char *start = name;
    for (size_t at = 0, size; at < length; at += size) {
        size = utf8_length(line + at, length - at);
        if (!size || ((unsigned char)line[at] < ' ' && line[at] != '\t') || line[at] == '\x7f')
            return "this is not UTF-8 text; save the list as UTF-8, or as \"CSV UTF-8\"";
        if (line[at] == ' ' || strncmp(line + at, "\u00A0", size) == 0) {
            if (name > start && name[-1] != ' ')
                *name++ = ' ';
        } else if (strncmp(line + at, "\uFEFF", size) != 0) {
            name = (char *)memcpy(name, line + at, size) + size;
        }
    }
    return NULL;
}

/* Drops the empty cells on both sides. */
static char *trimmed(char *name) {
    name += strspn(name, " \t,;");
    for (size_t end = strlen(name); end && strchr(" \t,;", name[end - 1]);)
        name[--end] = '\0';
    return name;
}

/* Takes a cell out of its quotes. Quotes round only a part, as in "Bud" Smith, stay. */
static const char *unquote(char *name) {
    const char *end = name + 1;
    while (*end && (*end != '"' || end[1] == '"'))
        end += *end == '"' ? 2 : 1;
    if (!*end)
        return "a quote is not closed; expected each name on one line";
    if (end[1])
        return strchr(",;\t", end[1]) ? SEVERAL_COLUMNS : NULL;
    for (const char *from = name + 1; from < end; from += *from == '"' ? 2 : 1)
        *name++ = *from;
    *name = '\0';
    return NULL;
}

static bool has_bare_separator(const char *name) {
    for (; (name = strpbrk(name, ",;")); name++)
        if (name[1] != ' ')
            return true;
    return false;
}

typedef enum { LIKE_NAME, LIKE_BOTH, LIKE_HEADING } Likeness;

/* A heading has one of the first words, and none that is in neither list. Some of the second are
 * people's names too, so they prove nothing alone. */
static Likeness likeness_of(const char *line) {
    static const char SURE[] =
        " name names surname surnames forename forenames firstname lastname fullname username "
        "student students studentid pupil pupils learner learners participant participants "
        "candidate candidates id ids email roster nom prénom nombre apellidos vorname nachname ";
    static const char JOINING[] = " first last middle given family full preferred display user "
                                  "number no class list address of the and ";
    bool has_sure = false, has_other = false;
    for (size_t length; *line; line += length ? length : 1) {
        length = strcspn(line, " ,;:./()[]_-#&'");
        Phrase word = phrase_of(" %.*s ", (int)length, line);
        for (char *at = word.text; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        has_sure |= strstr(SURE, word.text) != NULL;
        has_other |= length && !strstr(SURE, word.text) && !strstr(JOINING, word.text);
    }
    return !has_sure ? LIKE_NAME : has_other ? LIKE_BOTH : LIKE_HEADING;
}

static Phrase add_name(ClassList *list, const char *name, int line) {
    int characters = 0;
    for (size_t i = 0; name[i]; i++)
        characters += utf8_floor(name, i) == i;
    if (characters > LONGEST_NAME)
        return phrase_of("a name may have up to %d characters", LONGEST_NAME);
    if (strchr(name, '\t'))
        return phrase_of(SEVERAL_COLUMNS);
    if (!*name || strcmp(name, "sep=") == 0)
        return (Phrase){""};
    if (likeness_of(name) == LIKE_HEADING) {
        const bool is_first = !list->count && !list->heading;
        list->heading = name;
        return phrase_of("%s",
                         is_first ? "" : "this is a heading; remove it and the titles above it");
    }
    for (int i = 0; i < list->count; i++)
        if (strcmp(name, list->names[i]) == 0)
            return phrase_of("this name comes twice, also on line %d: %s", list->lines[i], name);
    if (list->count == MOST_STUDENTS)
        return phrase_of("a list may have up to %d names", MOST_STUDENTS);
    list->names[list->count] = name;
    list->lines[list->count++] = line;
    return (Phrase){""};
}

/* Returns the fault, or "", and leaves `line` at it. */
static Phrase read_names(Arena *arena, const Buffer *text, ClassList *list, int *line) {
    int bare = 0, first_bare = 0;
    bool is_padded = false;
    for (size_t at = 0, end = 0; at < text->length; at = end + 1, ++*line) {
        for (end = at; end < text->length && text->bytes[end] != '\r' && text->bytes[end] != '\n';)
            end++;
        char *name = arena_new(arena, end - at + 1, 1);
        const char *fault = copy_words(text->bytes + at, end - at, name);
        const bool ends_empty = end > at && strchr(",;", text->bytes[end - 1]);
        end += strncmp(text->bytes + end, "\r\n", 2) == 0;
        name = trimmed(name);
        const bool is_quoted = *name == '"', is_bare = !is_quoted && has_bare_separator(name);
        if (!fault && is_quoted)
            fault = unquote(name);
        const Phrase refusal =
            fault ? phrase_of("%s", fault) : add_name(list, trimmed(name), *line);
        if (*refusal.text)
            return refusal;
        is_padded |= ends_empty && !is_bare;
        if (is_bare && !bare++)
            first_bare = *line;
    }
    /* A stray comma in a typed list is part of a name. A spreadsheet has one in every row. */
    const bool has_columns = 2 * bare > list->count || (bare && is_padded);
    *line = has_columns ? first_bare : list->count ? list->lines[0] : 1;
    /* "Student A" is a name if "Student B" follows. */
    if (!has_columns && !list->heading && list->count > 1 &&
        likeness_of(list->names[0]) == LIKE_BOTH && likeness_of(list->names[1]) == LIKE_NAME)
        return phrase_of("this may be a heading; remove it, or if it is a student, put a line "
                         "\"Name\" above it: %s",
                         list->names[0]);
    return phrase_of("%s", has_columns   ? SEVERAL_COLUMNS ", or put a name with a comma in quotes"
                           : list->count ? ""
                                         : "there are no names; expected one on each line");
}

bool class_list_read(Arena *arena, const char *path, ClassList *list, Buffer *error) {
    Buffer text = {0};
    int line = 1;
    *list = (ClassList){0};
    if (file_read(NULL, path, BYTE_LIMIT + 1, &text, error)) {
        const Phrase fault = text.length > BYTE_LIMIT ? phrase_of("a list may have up to 1 MiB")
                                                      : read_names(arena, &text, list, &line);
        if (*fault.text) {
            utf8_add_path(error, path);
            buffer_format(error, ":%d: %s", line, fault.text);
        }
    }
    buffer_free(&text);
    return !error->length;
}
