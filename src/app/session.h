/* The editor joined to the platform, for a window or for one exported picture. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/options.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_WRONG_CALL } Status;

/* Does TASK_WINDOW or TASK_EXPORT. Prints why if it fails. */
Status session_run(const Options *options);

/* Both print to standard error. A fault in a file starts with the file's name, for editors to find.
 */
Status fail_in_file(const Buffer *error);
Status fail(Status status, const Buffer *error);

#endif
