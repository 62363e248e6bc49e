/* --check and --starter. */
#ifndef APP_CHECKING_H
#define APP_CHECKING_H

#include "app/session.h"

Status checking_run(const Options *options);
void checking_print_starter(const Options *options);

#endif
