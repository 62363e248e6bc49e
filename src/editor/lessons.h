/* Taking a course: opening its lessons, turning their pages, and answering what they ask. */
#ifndef EDITOR_LESSONS_H
#define EDITOR_LESSONS_H

#include "editor/state.h"

/* ---- Courses ---- */

/* A folder opens as a course, at the student's place, and anything else as a scene. */
bool open_path(Editor *editor, const char *path, Buffer *error);
/* Reads the shown document's file again, and stays at the same page. */
void reload_document(Editor *editor);
/* Puts the teacher's course back in use after a browser's reload. No lesson opens. */
void resume_course(Editor *editor, const char *folder);
/* In place of a teacher's. No lesson opens. */
void use_built_in_course(Editor *editor);
/* Reads the faulty files of a teacher's course again, since they may have been put right. */
void reread_faulty_lessons(const Host *host, Course *course);
/* Appends the student's record for the course in that folder, or for NULL the built-in one. If only
 * some of its files have faults, it gives both the record and an error. */
bool course_record(const Host *host, const char *path, Buffer *csv, Buffer *error);
void clear_progress(Editor *editor);

/* ---- Moving. `by` is 1 or -1, and past either end of the course is the user's own scene ---- */

void lesson_open(Editor *editor, int number, Arrival arrival);
/* Where the student left off. */
void lesson_continue(Editor *editor);
void lesson_turn(Editor *editor, int by);
void lesson_turn_page(Editor *editor, int by);
/* A page that is done opens as it was solved. One whose question does not apply to its exercise is
 * passed over, in the direction `by`. Returns false if that leaves no page. */
bool lesson_go_to_page(Editor *editor, size_t page, int by);

/* ---- On a page ---- */

/* Marks what was typed. If the page is done already, goes on to the next. */
void lesson_check(Editor *editor);
/* Picks a choice or adds a label to the field, by its index. -1 clears the field. */
void lesson_pick(Editor *editor, int label);
void lesson_show_hint(Editor *editor);
void lesson_show_me(Editor *editor);
void lesson_toggle_working(Editor *editor);
/* Plays the solution's next move. */
void lesson_make_move(Editor *editor);
void lesson_scroll_to_field(Editor *editor);

/* After every event. Notices a page that has been done, and hides what a question asks. */
void lesson_follow(Editor *editor);

#endif
