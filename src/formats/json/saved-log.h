/* The log inside a document that the window saved from it. The document's own moves are only the
 * path that the log ends with, which says nothing of the search. */
#pragma once

#include <glib.h>

typedef struct {
    GBytes *text; /* NULL if the file is no such document. */
    char *board;  /* These two as they were typed for the log, or NULL. */
    char *start;
} KtSavedLog;

KtSavedLog kt_saved_log_find(GBytes *file);
void kt_saved_log_clear(KtSavedLog *saved);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtSavedLog, kt_saved_log_clear)
