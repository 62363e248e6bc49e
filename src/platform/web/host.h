/* The browser as a Host. Its private folder is the site's storage, the files that can be read are
 * those that the user chose, and writing any other file downloads it. */
#ifndef PLATFORM_WEB_HOST_H
#define PLATFORM_WEB_HOST_H

#include "platform/host.h"

/* The strings must outlive it. `private_folder` is NULL where storage is denied. */
Host web_host(const char *private_folder, const char *run_name);

#endif
