/* Cuts a page into cues, in the order in which a lecturer gives it: the words, the task and each
 * move of its solution, the question, its answer and working, and then the explanation and the
 * recap. */
#include "course/script.h"

#include "base/text.h"

#include <string.h>

/* Captions are cut by counting and not by measuring, so that every screen has the same ones. */
enum { LINE_BYTES = 58, CAPTION_LINES = 3, SENTENCE_BYTES = 4 * LINE_BYTES };

/* The length of the first formula or sentence, with the space or line break after it. */
static size_t sentence_length(const char *text) {
    const size_t limit = utf8_floor(text, strnlen(text, SENTENCE_BYTES));
    size_t last_word = limit;
    for (size_t i = 1; i <= limit; i++) {
        const bool is_space = text[i] == ' ';
        if (!text[i] || text[i] == '\n' || (is_space && *text != '\t' && strchr(".?", text[i - 1])))
            return i + (text[i] != '\0');
        last_word = is_space ? i + 1 : last_word;
    }
    return last_word;
}

static size_t count_lines(const char *text, size_t length) {
    size_t lines = 0;
    for (size_t start = 0, end = 0; end < length; end++)
        if (text[end] == '\n' || end + 1 == length) {
            lines += 1 + (end - start) / LINE_BYTES;
            start = end + 1;
        }
    return lines;
}

/* A sentence that ends with a colon is never parted from the formula or the words that follow. */
static size_t statement_length(const char *text) {
    const size_t length = sentence_length(text);
    const bool leads_on = length > 1 && text[length - 2] == ':' && text[length];
    return length + (leads_on ? sentence_length(text + length) : 0);
}

/* As many whole sentences as fit one caption. It may take an extra line to keep a formula with the
 * words that lead up to it, or to keep a recap together. */
static size_t caption_length(const char *text, bool is_recap) {
    size_t length = statement_length(text);
    while (text[length]) {
        const size_t longer = length + statement_length(text + length);
        if (count_lines(text, longer) > (size_t)CAPTION_LINES + (is_recap || text[length] == '\t'))
            break;
        length = longer;
    }
    return length;
}

const char *cue_words(const Page *page, CueKind kind) {
    return buffer_text(kind == CUE_TEXT    ? &page->text
                       : kind == CUE_RECAP ? &page->recap
                                           : &page->explanation);
}

static void add(Script *script, Cue so_far, CueKind kind) {
    so_far.kind = kind;
    script->cues[script->count++] = so_far;
}

static void add_words(Script *script, Cue cue, CueKind kind, const Page *page) {
    const char *words = cue_words(page, kind);
    for (int i = 0; words[cue.first] && i < CUES_FOR_WORDS; i++, cue.first += cue.count) {
        cue.count = caption_length(words + cue.first, kind == CUE_RECAP);
        add(script, cue, kind);
    }
}

/* Two to a cue, or three if they come in threes, as those of a triangle's edges do. */
static void add_workings(Script *script, Cue cue, size_t count) {
    const size_t most = count % 3 == 0 ? 3 : 2;
    for (; cue.first < count; cue.first += most) {
        cue.count = count - cue.first < most ? count - cue.first : most;
        add(script, cue, CUE_WORKING);
    }
}

void script_write(Script *script, const Page *page, const AnswerKey *key, bool is_guided,
                  bool asks) {
    static const Page blank;
    page = page ? page : &blank;
    Cue cue = {.is_revealed = !is_guided && !asks};
    script->count = 0;
    add_words(script, cue, CUE_TEXT, page);
    if (page->task.length || page->goal_count)
        add(script, cue, CUE_TASK);
    while (is_guided && cue.moves < page->move_count) {
        cue.moves++;
        add(script, cue, CUE_TASK);
    }
    if (page->question.line || (!is_guided && asks))
        add(script, cue, page->question.line ? CUE_QUESTION : CUE_HEADLINE);
    cue.is_revealed = true;
    if (page->question.line) {
        add(script, cue, CUE_QUESTION);
        add_workings(script, cue, key->working_count);
    }
    if (!is_guided)
        add(script, cue, CUE_HEADLINE);
    add_words(script, cue, CUE_EXPLANATION, page);
    add_words(script, cue, CUE_RECAP, page);
    if (script->count == 0)
        add(script, cue, CUE_HEADLINE);
}
