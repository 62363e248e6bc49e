#include "shell/entries.h"

#include "exhibits/table.h"
#include "shell/offers.h"

#include <ctype.h>

static Entry *add_exhibit_commands(const Display *display, const Exhibit *exhibit, Entry *next) {
    const bool is_here = exhibit->view == display_view(display);
    for (const ExhibitCommand *row = exhibit->commands; row && row->label; row++)
        *next++ = (Entry){{MENU_EXPLAIN, row->label, {{row->key, 0}}},
                          exhibit_action(row->run, row->argument),
                          exhibit->view,
                          is_here && (!row->applies || row->applies(display))};
    return next;
}

int entries_list(const Shell *shell, const Display *display, Entry entries[ENTRY_LIMIT]) {
    Entry *next = entries;
    for (Menu menu = MENU_NONE + 1; menu < MENU_COUNT; menu++) {
        for (int i = 0; menu == MENU_VIEW && table_view(i); i++)
            *next++ = (Entry){{menu, table_view(i)->label, {{table_view(i)->key, 0}}},
                              {"view", i, NULL},
                              NULL,
                              true};
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const CommandInfo info = command_as_offered(shell, command);
            if (info.menu == menu)
                *next++ = (Entry){
                    info, {.command = command_name(command)}, NULL, !shell->unavailable[command]};
        }
        for (size_t i = 0; menu == MENU_EXPLAIN && EXHIBITS[i]; i++)
            next = add_exhibit_commands(display, EXHIBITS[i], next);
    }
    return (int)(next - entries);
}

bool entry_has_key(const Entry *entry, int key, unsigned modifiers) {
    const Shortcut *shortcuts = entry->info.shortcuts;
    for (int i = 0; i < 2; i++)
        if (shortcuts[i].key == key && shortcuts[i].modifiers == modifiers)
            return true;
    return false;
}

Action action_for_key(const Shell *shell, const Display *display, int key, unsigned modifiers) {
    /* Whether punctuation needs Shift depends on the keyboard. */
    if (key < KEY_LEFT && ispunct(key))
        modifiers &= ~(unsigned)SHIFT;
    Entry entries[ENTRY_LIMIT];
    for (int i = entries_list(shell, display, entries); key && i-- > 0;)
        if (entries[i].is_available && entry_has_key(&entries[i], key, modifiers))
            return entries[i].action;
    return (Action){0};
}
