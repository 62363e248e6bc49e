/* Turns a lesson's page into blocks. A page has its words, then a task or a question, and then help
 * while that is open or an explanation once it is done. A presentation shows the same parts one at
 * a time, so both are built by the same functions. */
#include "course/page.h"

#include "course/goals.h"
#include "course/study.h"

#include <string.h>

/* A file's words can be megabytes long, and no panel shows more than this of them. */
enum { MOST_PARAGRAPHS = 40, PARAGRAPH_BYTES = 8000 };

/* ---- Words ---- */

/* Adds at most `length` bytes of the text, without a final space. */
static void add_words(Blocks *out, Block block, const char *text, size_t length) {
    length = utf8_floor(text, strnlen(text, length < PARAGRAPH_BYTES ? length : PARAGRAPH_BYTES));
    length -= length > 0 && text[length - 1] == ' ';
    Buffer words = {0};
    buffer_append(&words, text, length);
    block.text = buffer_text(&words);
    if (length > 0)
        blocks_add(out, block);
    buffer_free(&words);
}

static void add_bold(Blocks *out, const char *id, const char *text) {
    add_words(out, (Block){BLOCK_SENTENCE, id, .tone = TONE_BOLD}, text, PARAGRAPH_BYTES);
}

/* A line break ends a paragraph, and a tab starts a formula. */
static void add_prose(Blocks *out, const char *id, Tone tone, const char *text, size_t length) {
    if (length == 0)
        return;
    Blocks *prose = add_card_as(out, id, CARD_PROSE);
    const char *end = text + length;
    for (int count = 0; text < end && count < MOST_PARAGRAPHS; count++) {
        const char *line_break = memchr(text, '\n', (size_t)(end - text));
        const bool is_formula = *text == '\t';
        text += is_formula;
        add_words(prose, (Block){is_formula ? BLOCK_FORMULA : BLOCK_SENTENCE, .tone = tone}, text,
                  (size_t)((line_break ? line_break : end) - text));
        text = line_break ? line_break + 1 : end;
    }
}

/* ---- The top of the page ---- */

Phrase title_to_show(const Display *display) {
    const char *title = display->hides_title ? "" : scene_title(&display->scene);
    const size_t length = utf8_floor(title, strnlen(title, sizeof(Phrase) - sizeof "…"));
    return phrase_of("%.*s%s", (int)length, title, title[length] ? "…" : "");
}

static Phrase with_chapter(const char *chapter, Phrase place) {
    if (!*chapter || strlen(chapter) > 80)
        return place;
    Phrase both = phrase_of("%s  ·  %s", chapter, place.text);
    for (char *at = both.text; *at; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    return both;
}

static void add_pages(const OpenPage *open, Blocks *out) {
    const Display *display = open->drawing->display;
    const Lesson *lesson = scene_lesson(&display->scene);
    const size_t count = lesson && lesson->page_count > 1 ? lesson->page_count : 0;
    Button buttons[LESSON_PAGE_LIMIT + 1];
    for (size_t i = 0; i < count; i++)
        buttons[i] = (Button){blocks_keep(out, phrase_of("Page %zu", i + 1).text),
                              {"page", (int)i, NULL},
                              i == display->study.page             ? BUTTON_CHOSEN
                              : display->study.pages_done >> i & 1 ? BUTTON_RAISED
                                                                   : BUTTON_PLAIN,
                              .hint = "Turn to this page."};
    buttons[count] =
        (Button){"×", {.command = "own-scene"}, .hint = "Leave the course. Your place is kept."};

    const int number = display->lesson;
    const Phrase place = !number  ? (Phrase){"LESSON"}
                         : lesson ? phrase_of("LESSON %d", number)
                                  : phrase_of("SCENE %d", number);
    const char *chapter = number ? open->course->lessons[number - 1].chapter : "";
    blocks_add(out, (Block){BLOCK_PAGES, "pages", with_chapter(chapter, place).text, place.text,
                            .buttons = buttons, .button_count = count + (number > 0),
                            .steps = (int)count});
}

void page_add_code(const OpenPage *open, Blocks *out) {
    const Display *display = open->drawing->display;
    const Listing *listing = open->drawing->steps.listing;
    if (!listing)
        return;
    const bool hides = question_is_open(display) && display_page(display)->question.choice_count;
    const char *answer = hides ? open->key->labels[value_place(&open->key->right, 0)].text : "";
    CodeLine *lines = arena_new(out->arena, listing->count, sizeof *lines);
    for (size_t i = 0; i < listing->count; i++) {
        const char *code = listing->rows[i].text, *gap = *answer ? strstr(code, answer) : NULL;
        if (gap)
            code = blocks_keep(
                out, phrase_of("%.*s______%s", (int)(gap - code), code, gap + strlen(answer)).text);
        lines[i] = (CodeLine){code, .is_current = gap || !*answer};
    }
    blocks_add(out, (Block){BLOCK_CODE, "code", .lines = lines, .line_count = listing->count});
}

/* ---- The task and the question ---- */

static void add_task(const Display *display, Blocks *out) {
    const Page *page = display_page(display);
    Blocks *card = add_card_as(out, "task", CARD_ROOMY);
    add_bold(card, "prompt", buffer_text(&page->task));
    for (size_t i = 0; i < page->goal_count; i++)
        add_words(card, (Block){BLOCK_GOAL, "goal", .is_done = display->goals_met >> i & 1},
                  buffer_text(&page->goals[i].label), PARAGRAPH_BYTES);
}

static void add_choices(const OpenPage *open, Blocks *card) {
    const Display *display = open->drawing->display;
    const Page *page = display_page(display);
    const AnswerKey *key = open->key;
    const bool is_done = !question_is_open(display);
    Button choices[LABEL_LIMIT];
    for (size_t i = 0; i < key->label_count; i++) {
        const bool is_right = is_done && i == value_place(&key->right, 0);
        const bool was_tried = display->study.choices_missed >> i & 1;
        choices[i] = (Button){key->labels[i].text,
                              {"pick", (int)i, NULL},
                              is_right ? BUTTON_CHOSEN : BUTTON_ON_CARD,
                              .disabled = is_done || was_tried || open->is_presented};
    }
    blocks_add(card, (Block){BLOCK_CHOICES, "choices", .buttons = choices,
                             .button_count = key->label_count, .is_done = is_done,
                             .is_code = page_shows(page, SHOW_CODE) && !page->question.quantity});
}

/* An answer that is a list of labels has a chip for each, which types it. */
static void add_field(const OpenPage *open, Blocks *card) {
    const AnswerKey *key = open->key;
    Button chips[LABEL_LIMIT + 1];
    for (size_t i = 0; i < key->label_count; i++)
        chips[i] = (Button){key->labels[i].text, {"pick", (int)i, NULL}, .look = BUTTON_ON_CARD};
    chips[key->label_count] =
        (Button){"Clear", {"pick", -1, NULL}, .disabled = !*open->answer->text};
    if (key->label_count)
        add_buttons(card, chips, key->label_count + 1)->id = "chips";
    const Button check = {
        "Check", {.command = "check"}, BUTTON_PRIMARY, .hint = "Enter does the same."};
    blocks_add(card, (Block){BLOCK_FIELD, "answer-field", key->name.text, open->answer->text,
                             .buttons = &check, .button_count = 1, .field = open->answer,
                             .has_keyboard = open->is_typing, .action.command = "type-answer"});
}

/* "t = 2/5", or in a presentation "t = ?" until it is revealed. */
static void add_right_answer(const AnswerKey *key, bool is_revealed, Blocks *card) {
    const Phrase name = *key->name.text ? phrase_of("%s = ", key->name.text) : (Phrase){""};
    const Phrase answer = phrase_of("%s%s", name.text, value_text(key, &key->right).text);
    const Phrase shown = is_revealed ? answer : phrase_of("%s?", name.text);
    size_t characters = 0;
    for (size_t i = 0; answer.text[i]; i++)
        characters += utf8_floor(answer.text, i) == i;
    blocks_add(card, (Block){BLOCK_GOAL, "right-answer", shown.text, .is_done = is_revealed,
                             .is_code = true, .final_length = characters});
}

static void add_question(const OpenPage *open, Blocks *out) {
    const Display *display = open->drawing->display;
    const AnswerKey *key = open->key;
    Blocks *card = add_card_as(out, "question", CARD_ROOMY);
    add_bold(card, "prompt", buffer_text(&display_page(display)->question.words));
    Blocks *given = key->given_count ? add_card_as(card, "given", CARD_ROW) : NULL;
    for (size_t i = 0; i < key->given_count; i++)
        add_formula(given, "%s", key->given[i].text);
    if (key->form == FORM_CHOICE)
        add_choices(open, card);
    else if (question_is_open(display) && !open->is_presented)
        add_field(open, card);
    else
        add_right_answer(key, !question_is_open(display), card);
}

/* ---- While the page is open ---- */

static void add_help(const OpenPage *open, const Page *page, Blocks *out) {
    const Study *study = &open->drawing->display->study;
    const char *hint = page->hint.length     ? page->hint.bytes
                       : page->question.line ? open->key->hint.text
                                             : "";
    if (!study->shows_hint || !strcmp(hint, study->reply.text))
        hint = "";
    if (*study->verdict.text || *study->reply.text || *hint) {
        Blocks *reply = add_card_as(out, "reply", CARD_REPLY);
        add_bold(reply, "verdict", study->verdict.text);
        add_prose(reply, "advice", TONE_USUAL, study->reply.text, strlen(study->reply.text));
        add_prose(reply, "hint", TONE_USUAL, hint, strlen(hint));
    }

    Button buttons[2];
    size_t count = 0;
    if (open->can_hint)
        buttons[count++] = (Button){
            "Hint", {.command = "hint"}, BUTTON_RAISED, .hint = "A nudge, without the answer."};
    if (open->can_show_me)
        buttons[count++] =
            (Button){study->misses && open->key->working_count ? "Show the working" : "Show me",
                     {.command = "show-me"},
                     BUTTON_RAISED,
                     .disabled = study->next_move > 0,
                     .hint = "See it done.\tShift+Enter does the same."};
    if (count)
        add_buttons(out, buttons, count)->id = "help";
}

/* ---- Once it is done ---- */

static void add_workings(const AnswerKey *key, size_t first, size_t count, Blocks *out) {
    for (size_t i = first; i < first + count; i++)
        add_working(out, key->workings[i])->id = "working";
}

/* Takes the diagram alone from what the exhibit would say in its own panel. */
static void add_diagram(const Drawing *drawing, Blocks *out) {
    Blocks said = {.arena = out->arena};
    drawing->exhibit->explain(drawing, &said);
    const Block *diagram = blocks_find(&said, "tree");
    if (diagram)
        blocks_add(out, *diagram);
}

static void add_ways_to_see_more(const OpenPage *open, const Page *page, Blocks *out) {
    const bool shows_panel = open->drawing->display->study.shows_panel;
    Button buttons[2];
    size_t count = 0;
    if (page_shows(page, SHOW_STEPS) && open->can_step)
        buttons[count++] =
            (Button){"Step through the code",
                     {.command = "step-on"},
                     BUTTON_RAISED,
                     .hint = "Follow the code on this figure, line by line.\t→ does the same."};
    if (open->can_show_panel)
        buttons[count++] = (Button){shows_panel ? "Hide the full working" : "Full working",
                                    {.command = "full-working"},
                                    BUTTON_RAISED,
                                    .hint = "All that the demo says about this figure."};
    if (count)
        add_buttons(out, buttons, count)->id = "more";
}

static void add_outcome(const OpenPage *open, const Page *page, Blocks *out) {
    const Display *display = open->drawing->display;
    const char *verdict = page->goal_count ? "Solved." : display->study.verdict.text;
    if (*verdict || page->explanation.length) {
        Blocks *reply = add_card_as(out, "reply", CARD_REPLY);
        add_bold(reply, "verdict", verdict);
        add_prose(reply, "explanation", TONE_USUAL, page->explanation.bytes,
                  page->explanation.length);
    }
    if (page->question.line)
        add_workings(open->key, 0, open->key->working_count, out);
    if (page_shows(page, SHOW_DIAGRAM) && !study_shows_panel(display))
        add_diagram(open->drawing, out);
    if (page->recap.length) {
        Blocks *card = add_card_as(out, "recap", CARD_ROOMY);
        add_heading(card, "TO REMEMBER");
        add_prose(card, NULL, TONE_STRONG, page->recap.bytes, page->recap.length);
    }
    add_ways_to_see_more(open, page, out);
}

/* ---- The whole page, and one cue of it ---- */

void page_explain(const OpenPage *open, Blocks *out) {
    const Display *display = open->drawing->display;
    const Page *page = display_page(display);
    add_pages(open, out);
    blocks_add(out, (Block){BLOCK_TITLE, "title", .text = title_to_show(display).text});
    if (!page)
        return;
    add_prose(out, "text", TONE_USUAL, page->text.bytes, page->text.length);
    if (page_shows(page, SHOW_CODE))
        page_add_code(open, out);
    if (page->task.length || page->goal_count)
        add_task(display, out);
    if (page->question.line)
        add_question(open, out);
    if (question_is_open(display) || display->goals_met != all_goals(display))
        add_help(open, page, out);
    else if (!display->setup.hidden)
        add_outcome(open, page, out);
    const bool is_last = display->study.page + 1 == scene_lesson(&display->scene)->page_count;
    if (display->lesson && is_last && page_is_done(display) && !open->is_presented)
        add_bold(out, "no-tick",
                 course_why_no_tick(open->course, display->lesson, study_place(display)).text);
}

/* In the panel the working follows the explanation, which may lead into it with a colon. A talk has
 * given the working already, so the formula for the answer is said again. */
static void add_cue_words(const OpenPage *open, const Cue *cue, const char *id, Blocks *out) {
    const char *words = cue_words(display_page(open->drawing->display), cue->kind) + cue->first;
    add_prose(out, id, TONE_USUAL, words, cue->count);
    if (cue->kind != CUE_EXPLANATION || words[cue->count - 1] != ':' || !open->key->working_count)
        return;
    const Working *last = &open->key->workings[open->key->working_count - 1];
    add_formula(&out->last->inside, "%s%s%s %s", last->name.text, *last->formula.text ? " = " : "",
                last->formula.text, last->result.text);
}

void page_explain_cue(const OpenPage *open, const Cue *cue, Blocks *out) {
    static const char *const ids[] = {
        [CUE_TEXT] = "text", [CUE_EXPLANATION] = "explanation", [CUE_RECAP] = "recap"};
    const Display *display = open->drawing->display;
    switch (cue->kind) {
    case CUE_TASK: add_task(display, out); break;
    case CUE_QUESTION: add_question(open, out); break;
    case CUE_WORKING: add_workings(open->key, cue->first, cue->count, out); break;
    case CUE_HEADLINE: break;
    case CUE_TEXT:
    case CUE_EXPLANATION:
    case CUE_RECAP: add_cue_words(open, cue, ids[cue->kind], out);
    }
}

/* ---- Turning the page ---- */

static const char *next_label(const Course *course, const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    if (!page_is_done(display))
        return "Skip →";
    if (lesson && display->study.page + 1 < lesson->page_count)
        return "Next →";
    if (lesson_has_exercises(lesson))
        return "More →";
    if (!course_neighbour(course, display->lesson, 1))
        return "Finish";
    return lesson ? "Next lesson →" : "Next →";
}

void page_add_turning(const OpenPage *open, Blocks *out) {
    const Display *display = open->drawing->display;
    const Button left[] = {
        {"← Back",
         {.command = "previous-page"},
         BUTTON_RAISED,
         .disabled = !open->can_go_back,
         .hint = "Page Up does the same."},
        {"Restart", {.command = "reset"}, .hint = "Put this page back as it began."}};
    const Button next = {next_label(open->course, display),
                         {.command = "next-page"},
                         page_is_done(display) ? BUTTON_PRIMARY : BUTTON_PLAIN,
                         .hint = "Page Down does the same."};
    const bool has_back = display->lesson || scene_lesson(&display->scene)->page_count > 1;
    Blocks *bar = add_card_as(out, "turning", CARD_BAR);
    add_buttons(bar, has_back ? left : left + 1, has_back ? 2 : 1);
    if (study_has_next_page(display))
        add_buttons(bar, &next, 1);
}
