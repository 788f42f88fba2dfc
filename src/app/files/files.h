/* The window's dealings with files and the clipboard: choosing, opening, watching and writing. */
#pragma once

#include "app/files/export-choices.h"
#include "app/files/file-task-bar.h"
#include "app/widgets/toast.h"
#include "render/export/worksheet.h"
#include "state/workspace/workspace.h"

#define KT_TYPE_FILES (kt_files_get_type())
G_DECLARE_FINAL_TYPE(KtFiles, kt_files, KT, FILES, GObject)

/* Borrows all four until kt_files_close(). Emits "opened" when it has put a new tour in the
 * workspace. */
KtFiles *kt_files_new(GtkWindow *window, KtWorkspace *workspace, KtToast *toast,
                      KtFileTaskBar *task_bar);

/* Abandons whatever is under way. Nothing is opened from then on. */
void kt_files_close(KtFiles *files);

/* Transfer none. Every file task runs there, one at a time. */
KtFileTaskBar *kt_files_get_task_bar(KtFiles *files);

/* Whether a new task may replace the one under way. If not, it tells the user why. */
gboolean kt_files_check_not_writing(KtFiles *files);

/* A file's name, fit to be shown. Transfer full. */
char *kt_file_title(GFile *file);

typedef void (*KtFileChosen)(KtFiles *files, GFile *file, gpointer data);

typedef struct {
    const char *title;
    const char *suggested_name; /* Of a file to write; NULL for one to open. */
    GtkFileFilter *filter;      /* Or NULL. All files stay on offer beside it. */
    gboolean wants_folder;
} KtFileRequest;

/* Takes @data. */
void kt_files_choose(KtFiles *files, const KtFileRequest *request, KtFileChosen chosen,
                     gpointer data, GDestroyNotify free_data);

/* In saving.c. Both copy @export. The name's extension has the last word on the format, and a
 * name without one gets the export's. The second asks for the name, unless a limit is passed. */
void kt_files_write(KtFiles *files, GFile *file, const KtExport *export);
void kt_files_save_as(KtFiles *files, const char *title, const KtExport *export,
                      const KtPictureLabel *label);
/* Copies @worksheet, and asks for its name. */
void kt_files_save_worksheet(KtFiles *files, const KtWorksheet *worksheet);

/* In documents.c. Saves the page in sight, which shows @figure. Without a @file it asks for one,
 * and suggests a name that begins with @stem. */
void kt_files_save_document(KtFiles *files, const KtFigure *figure, GFile *file, const char *stem);

/* Writes the lesson at hand as JSON, which is a document, or as HTML. Without a @file it asks for
 * one. */
void kt_files_save_lesson(KtFiles *files, KtFormat format, GFile *file);

/* As kt_workspace_take_lesson(), but asks first if that would lose an unsaved lesson. */
void kt_files_take_lesson(KtFiles *files, KtLesson *lesson, guint index);

/* Calls @begin, at once or when the unsaved work that @challenge would replace has been saved or
 * given up. @page must last as long as the window. */
void kt_files_begin_challenge(KtFiles *files, KtChallenge challenge,
                              void (*begin)(gpointer page, KtChallenge challenge), gpointer page);

/* The file that the lesson or the page in sight was opened from or saved to, or NULL. Transfer
 * full. */
GFile *kt_files_get_document(KtFiles *files);

/* Tells the desktop's list of recent files. NULL stands for the type of our documents. */
void kt_files_note_recent(GFile *file, const char *media_type);

/* In opening.c. Each reads in the worker and shows what it finds, or says why it cannot. */
void kt_files_open(KtFiles *files, GFile *file);
/* Asks about no unsaved work but a lesson. */
void kt_files_open_for_script(KtFiles *files, GFile *file);
/* A row of a class, which is read as an answer whatever it looks like. @board may be zero. */
void kt_files_open_answer(KtFiles *files, GFile *file, const char *title, KtBoard board);
void kt_files_open_famous(KtFiles *files, const char *name);

/* Opens the output of a program whose knight leaves the board by a negative index. */
void kt_files_open_example(KtFiles *files);
void kt_files_paste(KtFiles *files);
void kt_files_accept_drops(KtFiles *files, GtkWidget *area);

/* Reads the opened tour's text again. An @answer other than 0 picks one of its list. */
void kt_files_reread(KtFiles *files, KtReadOptions options, guint answer);

/* Watches the file that the workspace's opened tour came from. Call it after every change. */
void kt_files_watch_opened(KtFiles *files);
