/* A course's progress as text, with a line for each lesson that was visited and the latest last:
 *
 *     MARKS PUZZLE TITLE WORDS FINISHED PAGE PAGES-DONE NAME
 *
 * MARKS is a digit for each of the 12 pages that a lesson can have, and the next three are its
 * Likeness. A line of the first release with progress begins at FINISHED.
 *
 * A line belongs to the lesson that is like it, or else to the one with its name. So lessons can be
 * added, renumbered and mended, and the lines of those that are absent are kept. */
#ifndef COURSE_PROGRESS_H
#define COURSE_PROGRESS_H

#include "course/course.h"

/* Replaces what the course had, and passes over lines that mean nothing. */
void progress_read(Course *course, const char *text);
/* Appends the line of that lesson. */
void progress_write(const Course *course, int number, Buffer *text);
/* Appends the CSV that a student hands in. For each lesson it counts the pages with each mark. */
void progress_write_record(const Course *course, Buffer *csv);
/* Appends the lines of `text` but those of that lesson, or for 0 those of the whole course. */
void progress_copy_others(const Course *course, int number, const char *text, Buffer *others);

/* Records what one window did, in going `from` a place `to` another. The course may hold more, from
 * other windows, and of that only a page that this one began again stops being done. */
void progress_merge(Course *course, int number, Place from, Place to);

#endif
