#pragma once

#include "app/files/file-contents.h"
#include "app/files/files.h"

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

    KtWork being_saved;   /* As it was when Save was last asked for. */
    KtFileContents *next; /* Borrowed while Save is asked for, to be shown once that is done. */
};

/* In opening.c, and in replacing.c, which first asks about any unsaved work that would be lost. */
void kt_files_show_contents(KtFiles *files, const KtFileContents *contents);
void kt_files_replace_with(KtFiles *files, KtFileContents *contents);

/* In saving.c. Saves the user's lesson, whichever is on show, and asks where. */
void kt_files_save_own_lesson(KtFiles *files);

/* Until another file is opened, or the same one anew. */
void kt_files_stop_watching(KtFiles *files);

/* Reads @file, which the opened tour came from, without the user having asked. */
void kt_files_read_rewritten(KtFiles *files, GFile *file);
