/* Which commands are of use just now. */
#ifndef EDITOR_AVAILABILITY_H
#define EDITOR_AVAILABILITY_H

#include "editor/state.h"

void commands_update_availability(Editor *editor);

#endif
