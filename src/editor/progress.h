/* Keeping a student's progress in the host's private folder. */
#ifndef EDITOR_PROGRESS_H
#define EDITOR_PROGRESS_H

#include "editor/state.h"

/* Where nothing is stored, the course keeps the progress that it has. */
void progress_load(const Host *host, Course *course);
/* Takes in what other windows have done. The lesson that is shown keeps its place. */
void progress_refresh(Editor *editor);
bool progress_save_record(Editor *editor, const char *path, Buffer *error);
void progress_clear(const Host *host, Course *course);
/* After every event. Stores the student's place, if that has changed. */
void progress_follow(Editor *editor);
/* In a browser, gives the place for a lesson that is in no course, the first time it is asked. */
bool progress_find_place(Editor *editor, Place *place);
/* In a browser, puts back the figure and the goals of the task that was left on the open page. */
void progress_resume_task(Editor *editor);

#endif
