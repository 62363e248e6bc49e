/* Reads the statements that make a scene a lesson. assets/lessons/README.md describes them.
 *
 * Each adds to the last page. A page's scene is complete only at the end of the file, so whether it
 * has what the page asks about and draws is checked then, by check_page. */
#include "scene/format/reader.h"

#include "base/memory.h"

#include <string.h>

static bool has_room(Scanner *scanner, const char *what, size_t count, int limit) {
    return count < (size_t)limit ||
           scanner_fail(scanner, "too many %s; expected at most the limit of %d", what, limit);
}

static bool add_page(LessonReader *reader) {
    Lesson *lesson = reader->lesson;
    if (!has_room(reader->scanner, "pages", lesson->page_count, LESSON_PAGE_LIMIT))
        return false;
    lesson->pages =
        memory_reserve(lesson->pages, &lesson->page_capacity, ++lesson->page_count, sizeof(Page));
    memset(last_page(lesson), 0, sizeof(Page));
    reader->last_said = LESSON_TEXT;
    return true;
}

/* `text` and `explain` continue the last paragraph. `formula` and `recap` each make their own. */
static void read_paragraph(LessonReader *reader, Keyword word) {
    Page *page = last_page(reader->lesson);
    if (word != LESSON_FORMULA)
        reader->last_said = word;
    Buffer *all = reader->last_said == LESSON_TEXT      ? &page->text
                  : reader->last_said == LESSON_EXPLAIN ? &page->explanation
                                                        : &page->recap;
    Buffer words = {0};
    scan_words(reader->scanner, &words);
    const bool stands_alone = word == LESSON_FORMULA || word == LESSON_RECAP;
    if (words.length && all->length && all->bytes[all->length - 1] != '\n')
        buffer_add(all, stands_alone ? "\n" : " ");
    if (words.length) {
        buffer_add(all, word == LESSON_FORMULA ? "\t" : "");
        buffer_append(all, words.bytes, words.length);
        buffer_add(all, stands_alone ? "\n" : "");
    }
    buffer_free(&words);
}

static bool read_some_words(Scanner *scanner, Buffer *words, const char *what) {
    scan_words(scanner, words);
    return words->length > 0 || scanner_expected(scanner, what);
}

static bool read_condition(LessonReader *reader, Goal *goal) {
    const Condition *const *conditions = reader->vocabulary->conditions;
    const char *words[WORD_LIMIT] = {NULL};
    for (size_t i = 0; conditions[i]; i++)
        words[i] = conditions[i]->term.word;
    int choice = 0;
    if (!has_room(reader->scanner, "conditions", goal->condition_count, GOAL_CONDITION_LIMIT) ||
        !scan_choice(reader->scanner, "condition", words, &choice))
        return false;
    goal->conditions[goal->condition_count] = conditions[choice];
    Number *values = goal->values[goal->condition_count++];
    if (!read_exact_arguments(reader->scanner, &conditions[choice]->term, values))
        return false;
    for (size_t i = 0; i < ARGUMENT_LIMIT; i++)
        values[i] = number_copy(&reader->lesson->digits, values[i]);
    return true;
}

static bool read_goal(LessonReader *reader, Page *page) {
    Scanner *scanner = reader->scanner;
    if (!has_room(scanner, "goals", page->goal_count, LESSON_GOAL_LIMIT))
        return false;
    Goal *goal = &page->goals[page->goal_count++];
    do {
        if (!read_condition(reader, goal))
            return false;
    } while (scanner_accept(scanner, "and"));
    if (!scanner_accept(scanner, ":"))
        return scanner_expected(scanner, "\"and\", or a colon and the goal's label");
    return read_some_words(scanner, &goal->label, "the goal's label");
}

static bool read_asked_value(LessonReader *reader, LessonQuestion *question) {
    static const Term crossing = {"value", {{.kind = ARGUMENT_EDGE}}};
    double edge[ARGUMENT_LIMIT] = {0};
    if (!scan_value_name(reader->scanner, &question->value_name))
        return false;
    const bool has_crossing = scanner_peek(reader->scanner) != ':';
    const bool is_read = !has_crossing || read_arguments(reader->scanner, &crossing, edge);
    question->values[0] = (double)(reader->lesson->page_count - 1);
    question->values[1] = has_crossing;
    question->values[2] = edge[0];
    return is_read;
}

static bool read_quantity(LessonReader *reader, LessonQuestion *question) {
    const Quantity *const *quantities = reader->vocabulary->quantities;
    const char *words[WORD_LIMIT] = {NULL};
    for (size_t i = 0; quantities[i]; i++)
        words[i] = quantities[i]->term.word;
    int choice = 0;
    if (!scan_choice(reader->scanner, "quantity", words, &choice))
        return false;
    question->quantity = quantities[choice];
    const Term *term = &question->quantity->term;
    return (term->arguments[0].kind == ARGUMENT_VALUE
                ? read_asked_value(reader, question)
                : read_arguments(reader->scanner, term, question->values)) &&
           (scanner_accept(reader->scanner, ":") ||
            scanner_expected(reader->scanner, "a colon and the question"));
}

/* NUMBER: or (x, y): or (x, y, z): */
static bool read_answer(LessonReader *reader, GivenAnswer *answer) {
    Scanner *scanner = reader->scanner;
    const bool is_point = scanner_accept(scanner, "(");
    if (!is_point && !scanner_sees_number(*scanner))
        return scanner_expected(scanner,
                                "an answer that is a number or a point, such as 3/4 or (1, 2)");
    do {
        Number *item = &answer->items[answer->count++];
        if (!(is_point ? scan_number(scanner, DECIMAL_POINTS, item)
                       : scan_lone_number(scanner, item)))
            return false;
        *item = number_copy(&reader->lesson->digits, *item);
    } while (is_point && answer->count < 3 && scanner_accept(scanner, ","));
    if (is_point && (answer->count < 2 || !scanner_accept(scanner, ")")))
        return scanner_expected(scanner, "a point such as (1, 2) or (1, 2, 3)");
    return scanner_accept(scanner, ":") || scanner_expected(scanner, "a colon after the answer");
}

static bool read_wrong_answer(LessonReader *reader, LessonQuestion *question, size_t line) {
    Scanner *scanner = reader->scanner;
    if (!has_room(scanner, "wrong answers", question->wrong_count, CHOICE_LIMIT))
        return false;
    WrongAnswer *wrong = &question->wrongs[question->wrong_count++];
    Buffer reply = {0};
    const bool is_read =
        read_answer(reader, &wrong->answer) && read_some_words(scanner, &reply, "the reply") &&
        (reply.length <= CHOICE_BYTE_LIMIT ||
         scanner_fail(scanner, "a long reply; expected at most the limit of %d bytes",
                      CHOICE_BYTE_LIMIT));
    wrong->reply = phrase_of("%s", buffer_text(&reply));
    wrong->line = line;
    buffer_free(&reply);
    return is_read;
}

static bool read_question(LessonReader *reader, LessonQuestion *question, Keyword word,
                          size_t line) {
    if (question->line)
        return scanner_fail(reader->scanner,
                            "a second question after the one on line %zu; expected \"page\" "
                            "between them",
                            question->line);
    question->line = line;
    return (word != LESSON_PREDICT || read_quantity(reader, question)) &&
           (word != LESSON_ASK || read_answer(reader, &question->answer)) &&
           read_some_words(reader->scanner, &question->words, "the question");
}

/* The reply starts after the first colon that a space follows. */
static bool read_choice(Scanner *scanner, LessonQuestion *question, bool is_right) {
    if (!question->line || question_is_worked_out(question))
        return scanner_fail(scanner, "a choice with no question; expected \"choose\" before it");
    if (!has_room(scanner, "choices", question->choice_count, CHOICE_LIMIT))
        return false;
    Choice *choice = &question->choices[question->choice_count++];
    choice->is_right = is_right;
    if (!read_some_words(scanner, &choice->label, "the choice's words"))
        return false;
    char *colon = is_right ? NULL : strstr(choice->label.bytes, ": ");
    if (colon) {
        buffer_add(&choice->reply, colon + 2);
        *colon = '\0';
        choice->label.length = (size_t)(colon - choice->label.bytes);
    }
    return (choice->label.length <= CHOICE_BYTE_LIMIT &&
            choice->reply.length <= CHOICE_BYTE_LIMIT) ||
           scanner_fail(scanner, "a long choice or reply; expected at most the limit of %d bytes",
                        CHOICE_BYTE_LIMIT);
}

static bool read_layers(LessonReader *reader, Page *page, bool waits, size_t line) {
    const Sketch *const *sketches = reader->vocabulary->sketches;
    const char *words[WORD_LIMIT] = {NULL};
    for (size_t i = 0; sketches[i]; i++)
        words[i] = sketches[i]->term.word;
    for (int choice = 0;; scanner_accept(reader->scanner, "and")) {
        if (!has_room(reader->scanner, "sketches", page->layer_count, LAYER_LIMIT) ||
            !scan_choice(reader->scanner, "sketch", words, &choice))
            return false;
        Layer *layer = &page->layers[page->layer_count++];
        *layer = (Layer){.sketch = sketches[choice], .waits = waits, .line = line};
        if (!read_arguments(reader->scanner, &layer->sketch->term, layer->values))
            return false;
        if (!scanner_peek(reader->scanner))
            return true;
    }
}

static bool read_bits(Scanner *scanner, const char *what, const char *const *words,
                      unsigned *bits) {
    for (int choice = 0; scan_choice(scanner, what, words, &choice);) {
        *bits |= 1u << choice;
        if (!scanner_peek(scanner))
            return true;
        scanner_accept(scanner, "and|,");
    }
    return false;
}

static bool read_on_page(LessonReader *reader, Keyword word, size_t line) {
    static const char *const drags[] = {"slider", "P",  "line", "Q",  "R",  "corners",
                                        "A",      "B",  "C",    "V0", "V1", "V2",
                                        "V3",     "V4", "V5",   "V6", "V7", NULL};
    static const char *const shows[] = {"answer", "picture", "panel", "steps",
                                        "code",   "diagram", NULL};
    static const char *const exercises[] = {"triangle", "split", NULL};
    Scanner *scanner = reader->scanner;
    Page *page = last_page(reader->lesson);
    switch (word) {
    case LESSON_TASK: scan_words(scanner, &page->task); return true;
    case LESSON_HINT: scan_words(scanner, &page->hint); return true;
    case LESSON_GOAL: return read_goal(reader, page);
    case LESSON_PREDICT:
    case LESSON_ASK:
    case LESSON_CHOOSE: return read_question(reader, &page->question, word, line);
    case LESSON_RIGHT: return read_choice(scanner, &page->question, true);
    case LESSON_WRONG:
        return question_is_worked_out(&page->question)
                   ? read_wrong_answer(reader, &page->question, line)
                   : read_choice(scanner, &page->question, false);
    case LESSON_DRAW:
    case LESSON_REVEAL: return read_layers(reader, page, word == LESSON_REVEAL, line);
    case LESSON_DRAG: return read_bits(scanner, "thing to drag", drags, &page->drags);
    case LESSON_SHOW: return read_bits(scanner, "thing to show", shows, &page->shows);
    case LESSON_EXERCISE:
        if (page->exercise)
            return scanner_fail(scanner, "a second exercise; expected \"page\" between them");
        if (!scan_choice(scanner, "exercise", exercises, &page->exercise))
            return false;
        page->exercise++;
        return scan_end(scanner);
    case LESSON_SOLUTION: return has_room(scanner, "moves", page->move_count, MOVE_LIMIT);
    default: read_paragraph(reader, word); return true;
    }
}

bool read_lesson_statement(LessonReader *reader, Keyword word, size_t line) {
    Lesson *lesson = reader->lesson;
    if (word == LESSON_CHAPTER && lesson->chapter.length)
        return scanner_fail(reader->scanner, "a second chapter; expected only one");
    if (word == LESSON_CHAPTER)
        return read_some_words(reader->scanner, &lesson->chapter, "the chapter's name");
    lesson->is_guided |= word > LESSON_CHAPTER;
    reader->is_on_page |= word == LESSON_PAGE;
    if (word == LESSON_PAGE)
        return scan_end(reader->scanner) && add_page(reader);
    return (lesson->page_count || add_page(reader)) && read_on_page(reader, word, line);
}

/* ---- Checking a finished page ---- */

static bool check_question(const Page *page, Scanner *scanner) {
    const LessonQuestion *question = &page->question;
    size_t right = 0;
    for (size_t i = 0; i < question->choice_count; i++)
        right += question->choices[i].is_right;
    if (question->line && (page->goal_count || page->drags))
        return scanner_fail(scanner, "a question on a page with a goal or something to drag; "
                                     "expected \"page\" between them");
    return !question->line || question_is_worked_out(question) ||
           (right == 1 && question->choice_count > 1) ||
           scanner_fail(scanner,
                        "a question with %zu right and %zu wrong choices; expected one "
                        "\"right\" and at least one \"wrong\"",
                        right, question->choice_count - right);
}

static bool check_term(Scanner *scanner, const Term *term, const char *lack) {
    return !lack || scanner_fail(scanner, "\"%s\" means nothing in this page's scene; expected %s",
                                 term->word, lack);
}

/* A reply that no student could ever get is a fault. */
static bool check_wrong_answer(Scanner *scanner, const GivenAnswer *wrong,
                               const GivenAnswer *right) {
    static const char *const forms[] = {"", "one number", "(x, y)", "(x, y, z)"};
    if (!right->count)
        return scanner_fail(scanner,
                            "a wrong answer to a question that has buttons or a fresh exercise; "
                            "expected a question whose answer is a fixed number or point");
    if (wrong->count != right->count)
        return scanner_fail(scanner,
                            "a wrong answer of another form than the right one; expected %s",
                            forms[right->count]);
    for (size_t i = 0; i < right->count; i++)
        if (!number_equal(wrong->items[i], right->items[i]))
            return true;
    return scanner_fail(scanner, "this is the right answer; expected a wrong one");
}

static bool check_wrong_answers(const Vocabulary *vocabulary, const Page *page, const Scene *scene,
                                Scanner *scanner, size_t *line) {
    const LessonQuestion *question = &page->question;
    Arena arena = {0};
    const GivenAnswer right =
        question->wrong_count && question->quantity && !page->exercise
            ? vocabulary->work_out(&arena, question->quantity, scene, question->values)
            : question->answer;
    bool holds = true;
    for (size_t i = 0; holds && i < question->wrong_count; i++) {
        *line = question->wrongs[i].line;
        holds = check_wrong_answer(scanner, &question->wrongs[i].answer, &right);
    }
    arena_free(&arena);
    return holds;
}

bool check_page(const Vocabulary *vocabulary, const Page *page, const Scene *scene,
                Scanner *scanner, size_t *line) {
    const Quantity *quantity = page->question.quantity;
    *line = page->question.line;
    const bool is_well_asked = check_question(page, scanner);
    if (!is_well_asked || page->exercise)
        return is_well_asked && check_wrong_answers(vocabulary, page, scene, scanner, line);
    bool holds = !quantity || check_term(scanner, &quantity->term,
                                         quantity->lacks(scene, page->question.values));
    for (const Layer *layer = page->layers; holds && layer < page->layers + page->layer_count;
         layer++) {
        *line = layer->line;
        holds =
            check_term(scanner, &layer->sketch->term, layer->sketch->lacks(scene, layer->values));
    }
    return holds && check_wrong_answers(vocabulary, page, scene, scanner, line);
}
