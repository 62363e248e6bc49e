/* The browser as a Host. Its private folder is the site's storage, the files that can be read are
 * those that the user chose, and writing any other file downloads it. */
#ifndef PLATFORM_WEB_HOST_H
#define PLATFORM_WEB_HOST_H

#include "platform/host.h"

/* What these are given must outlive them. `private_folder` is NULL where storage is denied. */
Browser web_browser(const char *address, bool can_fill_screen);
Host web_host(const Browser *browser, const char *private_folder, const char *run_name);

#endif
