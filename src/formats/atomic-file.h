/* A file in the making, which takes its name only when it is whole.
 *
 * g_file_replace() will not do: it writes a new file in place, and truncates an old one when the
 * folder is read-only. g_file_set_contents() wants everything in memory. */
#pragma once

#include <glib.h>

typedef struct KtAtomicFile KtAtomicFile;

/* Returns NULL and sets @failure to an errno value if @path cannot be written. Transfer full. */
KtAtomicFile *kt_atomic_file_open(const char *path, int *failure);

int kt_atomic_file_fd(const KtAtomicFile *atomic_file);

/* Returns 0 or an errno value. */
int kt_atomic_file_publish(KtAtomicFile *atomic_file);

/* Leaves no trace of a file that was not published. */
void kt_atomic_file_free(KtAtomicFile *atomic_file);
