#include "base/phrase.h"

#include <stdio.h>
#include <string.h>

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *text) {
    strncat(phrase->text, text, sizeof phrase->text - 1 - strlen(phrase->text));
}

Phrase phrase_tuple(const Phrase *items, int count) {
    Phrase phrase = {"("};
    for (int i = 0; i < count; i++) {
        phrase_add(&phrase, items[i].text);
        phrase_add(&phrase, i + 1 < count ? ", " : ")");
    }
    return phrase;
}
