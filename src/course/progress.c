/* Reading, merging and writing a course's progress. editor/progress.c keeps the text. */
#include "course/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- Merging ---- */

static void keep_best(PageMark *mark, PageMark other) {
    *mark = other > *mark ? other : *mark;
}

static void mark_done(CourseLesson *lesson, unsigned pages) {
    for (size_t i = 0; i < lesson->page_count; i++)
        keep_best(&lesson->marks[i], pages >> i & 1 ? PAGE_DONE : PAGE_NOT_DONE);
    lesson->is_finished |= !pages_never_done(lesson);
}

void progress_merge(Course *course, int number, Place from, Place to) {
    CourseLesson *lesson = &course->lessons[number - 1];
    to.pages_done |= lesson->pages_done & ~from.pages_done;
    course_move_to(course, number, to);
    keep_best(&lesson->marks[to.page], to.mark);
    mark_done(lesson, to.pages_done);
}

/* ---- Reading ---- */

typedef struct {
    const char *marks; /* or NULL */
    Likeness likeness;
    uint64_t is_finished, page, pages_done;
    const char *name, *end;
} Line;

/* The name begins after whatever has been read so far. */
static bool read_number(Line *line, int base, uint64_t *number) {
    char *after;
    *number = strtoull(line->name, &after, base);
    line->name = after + 1;
    return after < line->end && *after == ' ';
}

static bool read_line(const char *text, const char *end, Line *line) {
    *line = (Line){.name = text, .end = end};
    if (strspn(text, "01234") == LESSON_PAGE_LIMIT) {
        line->marks = text;
        line->name += LESSON_PAGE_LIMIT;
        if (!read_number(line, 16, &line->likeness.puzzle) ||
            !read_number(line, 16, &line->likeness.title) ||
            !read_number(line, 16, &line->likeness.words))
            return false;
    }
    return read_number(line, 10, &line->is_finished) && read_number(line, 10, &line->page) &&
           read_number(line, 10, &line->pages_done);
}

static bool has_name(const Line *line, const char *name) {
    const size_t length = (size_t)(line->end - line->name);
    return strlen(name) == length && !strncmp(name, line->name, length);
}

/* The number of the lesson that fits the line best, or 0. */
static int owner_of(const Course *course, const Line *line) {
    int owner = 0, best = course->has_no_name ? 1 : 0;
    for (int i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->lessons[i];
        const int fit = 2 * (line->marks && lessons_are_alike(line->likeness, lesson->likeness)) +
                        (has_name(line, lesson->name) || has_name(line, lesson->file));
        if (fit > best) {
            best = fit;
            owner = i + 1;
        }
    }
    return owner;
}

void progress_read(Course *course, const char *text) {
    course->current = 0;
    for (int i = 0; i < course->count; i++) {
        CourseLesson *lesson = &course->lessons[i];
        lesson->page = lesson->pages_done = lesson->is_finished = false;
        memset(lesson->marks, 0, sizeof lesson->marks);
    }
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        Line line;
        const int number = read_line(text, end, &line) ? owner_of(course, &line) : 0;
        if (!number)
            continue;
        CourseLesson *lesson = &course->lessons[number - 1];
        course_move_to(course, number,
                       (Place){.page = line.page < lesson->page_count ? (size_t)line.page : 0,
                               .pages_done = (unsigned)line.pages_done & all_pages(lesson)});
        lesson->is_finished |= line.is_finished != 0;
        for (size_t i = 0; line.marks && i < LESSON_PAGE_LIMIT; i++)
            keep_best(&lesson->marks[i], (PageMark)(line.marks[i] - '0'));
        mark_done(lesson, line.is_finished && !line.marks ? ~0u : lesson->pages_done);
    }
}

/* ---- Writing ---- */

void progress_write(const Course *course, int number, Buffer *text) {
    const CourseLesson *lesson = &course->lessons[number - 1];
    for (size_t i = 0; i < LESSON_PAGE_LIMIT; i++)
        buffer_format(text, "%d", (int)lesson->marks[i]);
    /* Two files may differ only in their numbers, and then the name alone will not do. */
    const char *name = course_find(course, lesson->name) == number ? lesson->name : lesson->file;
    buffer_format(text, " %" PRIx64 " %" PRIx64 " %" PRIx64 " %d %zu %u %.*s\n",
                  lesson->likeness.puzzle, lesson->likeness.title, lesson->likeness.words,
                  lesson->is_finished, lesson->page, lesson->pages_done, (int)strcspn(name, "\n"),
                  name);
}

void progress_write_record(const Course *course, Buffer *csv) {
    buffer_add(csv, "lesson,title,pages,first_try,later,shown,done\n");
    for (int i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->lessons[i];
        buffer_format(csv, "%d,", i + 1);
        buffer_add_csv_cell(csv, lesson->title, ",");
        if (!lesson->fault)
            buffer_format(csv, "%zu", lesson->page_count);
        for (PageMark mark = PAGE_FIRST_TRY; mark >= PAGE_DONE; mark--)
            buffer_format(csv, ",%d", course_count_marks(lesson, mark));
        buffer_add(csv, "\n");
    }
}

void progress_copy_others(const Course *course, int number, const char *text, Buffer *others) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        Line line;
        if (!read_line(text, end, &line))
            continue;
        const int owner = owner_of(course, &line);
        /* Only a course with no name shares its text with other courses. */
        if (number ? owner != number : !owner && course->has_no_name)
            buffer_append(others, text, (size_t)(end + 1 - text));
    }
}
