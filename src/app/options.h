/* Reading the command line by the table of flags. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "app/flags.h"

void options_print_usage(void);

/* Call options_free whatever the result. */
bool options_parse(int count, char *const *words, Options *options, Buffer *error);
void options_free(Options *options);

#endif
