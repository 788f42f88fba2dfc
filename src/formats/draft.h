/* A file in the making, which takes its name only when it is whole.
 *
 * g_file_replace() will not do: it writes a new file in place, and truncates an old one when the
 * folder is read-only. g_file_set_contents() wants everything in memory. */
#pragma once

#include <glib.h>

typedef struct KtDraft KtDraft;

/* Returns NULL and sets @failure to an errno value if @path cannot be written. Transfer full. */
KtDraft *kt_draft_open(const char *path, int *failure);

int kt_draft_fd(const KtDraft *draft);

/* Returns 0 or an errno value. */
int kt_draft_publish(KtDraft *draft);

/* Leaves no trace of a draft that was not published. */
void kt_draft_free(KtDraft *draft);
