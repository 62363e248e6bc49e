/* Writing and reading the fragment of a link, whose format link.h describes. */
#include "editor/link.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char LESSON[] = "lesson=", SCENE[] = "scene=";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

typedef struct {
    char text[sizeof ".12345678"];
} Check;

static Check check_of(const Buffer *bytes) {
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < bytes->length; i++)
        hash = (hash ^ (uint8_t)bytes->bytes[i]) * 16777619u;
    Check check;
    snprintf(check.text, sizeof check.text, ".%08" PRIx32, hash);
    return check;
}

/* Base64 takes the bytes as one string of bits, and writes a digit for every six. */
static void encode(const Buffer *bytes, Buffer *digits) {
    unsigned bits = 0, count = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        bits = bits << 8 | (uint8_t)bytes->bytes[i];
        for (count += 8; count >= 6; count -= 6)
            buffer_append(digits, &DIGITS[bits >> (count - 6) & 63], 1);
    }
    if (count)
        buffer_append(digits, &DIGITS[bits << (6 - count) & 63], 1);
}

static void decode(const char *digits, size_t length, Buffer *bytes) {
    unsigned bits = 0, count = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (unsigned)(strchr(DIGITS, digits[i]) - DIGITS);
        for (count += 6; count >= 8; count -= 8)
            buffer_append(bytes, &(uint8_t){(uint8_t)(bits >> (count - 8))}, 1);
    }
}

bool link_write(LinkKind kind, const Buffer *contents, Buffer *fragment, Buffer *error) {
    if (kind == LINK_LESSON) {
        buffer_format(fragment, "%s%s", LESSON, buffer_text(contents));
    } else if (contents->length <= LINK_BYTE_LIMIT) {
        buffer_add(fragment, SCENE);
        encode(contents, fragment);
        buffer_add(fragment, check_of(contents).text);
    } else {
        buffer_format(error,
                      "A link holds a scene of at most %d kB. Save this one and send the file.",
                      LINK_BYTE_LIMIT / 1000);
        return false;
    }
    return true;
}

static LinkKind read_scene(const char *data, Buffer *contents, Buffer *error) {
    const size_t length = strspn(data, DIGITS);
    if (length / 4 * 3 > LINK_BYTE_LIMIT) {
        buffer_format(error, "This link is too long: a link holds a scene of at most %d kB.",
                      LINK_BYTE_LIMIT / 1000);
        return LINK_NONE;
    }
    decode(data, length, contents);
    /* The full stop of a sentence may have come along after it. */
    if (!strncmp(data + length, check_of(contents).text, sizeof(Check) - 1))
        return LINK_SCENE;
    buffer_add(error, "This link is damaged, or was cut short. Ask for it again.");
    return LINK_NONE;
}

LinkKind link_read(const char *fragment, Buffer *contents, Buffer *error) {
    if (!strncmp(fragment, SCENE, strlen(SCENE)))
        return read_scene(fragment + strlen(SCENE), contents, error);
    if (!strncmp(fragment, LESSON, strlen(LESSON))) {
        const char *name = fragment + strlen(LESSON);
        buffer_append(contents, name, strspn(name, DIGITS));
        return LINK_LESSON;
    }
    if (*fragment)
        buffer_add(error, "This link is damaged: after its # should come lesson= or scene=.");
    return LINK_NONE;
}
