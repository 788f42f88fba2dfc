#pragma once

#include "app/files/files.h"
#include "state/store/work-document.h"

struct _KtFiles {
    GObject parent;
    GtkWindow *window; /* NULL once closed. */
    KtWorkspace *workspace;
    KtToast *toast;
    KtFileTaskBar *task_bar;

    GtkFileChooserNative *chooser;
    GFile *folder;              /* Of the file last chosen, or NULL. */
    char *watched_uri;          /* Of the opened tour's file, or NULL. */
    GFileMonitor *watch;        /* On that file, unless we have written over it. */
    GFileMonitor *target_watch; /* On where it leads, if it is a symbolic link. */
    gboolean has_unread_change; /* It waits for the Check page, and for other tasks to end. */
    guint change_idle;
    char *watch_notice;  /* Why the last change could not be read, or NULL. */
    GCancellable *paste; /* While the clipboard's text is on its way, or NULL. */

    KtLesson *filed_lesson; /* The last that this run has saved or opened, or NULL. */
};

/* A lesson that waits to become the user's own. */
typedef struct {
    KtLesson *lesson;
    guint index;
    const char *uri; /* Interned, or NULL. */
} KtNextLesson;

/* Asks where to save the user's own lesson. Once that is written, @next takes its place. */
void kt_files_save_lesson_before(KtFiles *files, const KtNextLesson *next);

/* Until another file is opened, or the same one anew. */
void kt_files_stop_watching(KtFiles *files);

/* Reads @file, which the opened tour came from, without the user having asked. */
void kt_files_read_rewritten(KtFiles *files, GFile *file);
