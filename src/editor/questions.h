/* The prompts and questions, from asking to acting on the answer. A failure keeps the prompt open,
 * with the cause under what was typed. */
#ifndef EDITOR_QUESTIONS_H
#define EDITOR_QUESTIONS_H

#include "editor/state.h"

void question_ask(Editor *editor, Question question);
/* A row of Open's list. */
void question_open_row(Editor *editor, int index);
void question_answer(Editor *editor, Answer answer);
/* Into the field, if the question has one. */
void question_paste(Editor *editor, const char *text);
/* Saves at once if that is safe, and otherwise asks. Returns whether it has saved. */
bool question_save(Editor *editor);
void question_close_window(Editor *editor);

#endif
