/* Writing a file atomically: whoever opens the path finds the old contents or the whole of the
 * new, even after a crash. The bytes go to a temporary file in the same folder, and publishing
 * renames that over the target. Symbolic links are followed. A device, a pipe or an inherited
 * descriptor, such as /dev/stdout, is written directly.
 *
 * g_file_replace() will not do: it writes a new file in place, and truncates an old one when the
 * folder is read-only. g_file_set_contents() wants everything in memory. */
#pragma once

#include <glib.h>

typedef struct KtAtomicFile KtAtomicFile;

/* Returns NULL and sets @failure to an errno value if @path cannot be written. With @may_overwrite,
 * a file that can be written but not replaced, such as a bind-mounted one, has the finished bytes
 * copied into it, which is not atomic. Transfer full. */
KtAtomicFile *kt_atomic_file_open(const char *path, gboolean may_overwrite, int *failure);

int kt_atomic_file_fd(const KtAtomicFile *atomic_file);

/* Comes before writing to the descriptor, and may be repeated. Returns 0 or an errno value. */
int kt_atomic_file_begin(KtAtomicFile *atomic_file);

/* Waits until the bytes are on the disk, then puts the file in the target's place. Returns 0 or
 * an errno value. */
int kt_atomic_file_publish(KtAtomicFile *atomic_file);

/* Leaves no trace of a file that was not published. */
void kt_atomic_file_free(KtAtomicFile *atomic_file);
