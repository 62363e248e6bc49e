/* Working through the pages of one lesson. */
#ifndef EDITOR_STUDYING_H
#define EDITOR_STUDYING_H

#include "editor/state.h"

/* A page that is done opens as it was solved. An exercise that has not what the page asks about is
 * passed over, in the direction `by`. Returns false if that leaves no page. */
bool study_turn_to(Editor *editor, size_t page, int by);
void study_restart_page(Editor *editor);
/* Returns false if there was nothing to check, because the page is done. */
bool study_check(Editor *editor);
void study_pick(Editor *editor, int label);
void study_scroll_to_field(Editor *editor);
bool study_has_hint(const Editor *editor);
void study_show_hint(Editor *editor);
void study_show_me(Editor *editor);
void study_toggle_panel(Editor *editor);
void study_make_move(Editor *editor);
/* After every event: notes a page that has been done, and hides what a question asks. */
void study_follow(Editor *editor);

#endif
