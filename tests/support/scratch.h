/* Temporary folders, and text in and out of them. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

typedef struct {
    char text[512];
} Path;

Path folder_new(void);
Path folder_path(const Path *folder, const char *name);
Path folder_put(const Path *folder, const char *name, const char *text);
void folder_remove(const Path *folder);
void file_put(const char *path, const char *text);

void assert_contains(const char *text, const char *part);

#endif
