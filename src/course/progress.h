/* A course's progress as text: "FINISHED PAGE PAGES-DONE NAME" for each lesson that was visited,
 * and the current one last. It goes by name, so that lessons can be added and renumbered. */
#ifndef COURSE_PROGRESS_H
#define COURSE_PROGRESS_H

#include "course/course.h"

/* In place of what the course had. Lines that mean nothing are passed over. */
void progress_read(Course *course, const char *text);
void progress_write(const Course *course, Buffer *text);

#endif
