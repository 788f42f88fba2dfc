#include "app/files/files-private.h"

#include <glib/gi18n.h>

#include "core/base/text.h"

typedef struct {
    KtFiles *files;
    KtFileChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} FileQuestion;

G_DEFINE_FINAL_TYPE(KtFiles, kt_files, G_TYPE_OBJECT)

char *kt_file_title(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return kt_text_printable(name ? name : "");
}

static void file_question_free(gpointer data, GClosure *closure)
{
    FileQuestion *question = data;

    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
}

static void on_file_answered(GtkFileChooser *chooser, int response, FileQuestion *question)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    /* The answer may lead to another question, with a chooser of its own. */
    G_GNUC_UNUSED g_autoptr(GtkFileChooserNative) answered =
        g_steal_pointer(&question->files->chooser);

    if (file) {
        g_clear_object(&question->files->folder);
        question->files->folder = g_file_get_parent(file);
        question->chosen(question->files, file, question->data);
    }
}

static void add_filters(GtkFileChooser *chooser, GtkFileFilter *filter)
{
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, filter);
    gtk_file_chooser_add_filter(chooser, all);
}

void kt_files_choose(KtFiles *self, const KtFileRequest *request, KtFileChosen chosen,
                     gpointer data, GDestroyNotify free_data)
{
    FileQuestion question = {self, chosen, data, free_data};
    const char *suggested_name = request->suggested_name;

    g_clear_object(&self->chooser);
    self->chooser =
        gtk_file_chooser_native_new(request->title, self->window,
                                    suggested_name          ? GTK_FILE_CHOOSER_ACTION_SAVE
                                    : request->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                            : GTK_FILE_CHOOSER_ACTION_OPEN,
                                    NULL, NULL);
    if (self->folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(self->chooser), self->folder, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), suggested_name);
    if (request->filter)
        add_filters(GTK_FILE_CHOOSER(self->chooser), request->filter);
    g_signal_connect_data(self->chooser, "response", G_CALLBACK(on_file_answered),
                          g_memdup2(&question, sizeof question), file_question_free, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

KtFileTaskBar *kt_files_get_task_bar(KtFiles *self)
{
    return self->task_bar;
}

gboolean kt_files_check_not_writing(KtFiles *self)
{
    if (!kt_file_task_bar_is_writing(self->task_bar))
        return TRUE;
    kt_toast_show(self->toast, _("A file is still being written; try again when that is done"));
    return FALSE;
}

void kt_files_close(KtFiles *self)
{
    self->window = NULL;
    kt_file_task_bar_abandon(self->task_bar);
    g_clear_object(&self->chooser);
    kt_files_stop_watching(self);
    g_cancellable_cancel(self->paste);
    g_clear_object(&self->paste);
}

static void kt_files_finalize(GObject *object)
{
    KtFiles *self = KT_FILES(object);

    g_clear_object(&self->folder);
    g_free(self->watched_uri);
    g_free(self->watch_notice);
    kt_work_clear(&self->being_saved);
    G_OBJECT_CLASS(kt_files_parent_class)->finalize(object);
}

static void kt_files_class_init(KtFilesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = kt_files_finalize;
    g_signal_new("opened", KT_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kt_files_init(KtFiles *self)
{
}

KtFiles *kt_files_new(GtkWindow *window, KtWorkspace *workspace, KtToast *toast,
                      KtFileTaskBar *task_bar)
{
    KtFiles *self = g_object_new(KT_TYPE_FILES, NULL);

    self->window = window;
    self->workspace = workspace;
    self->toast = toast;
    self->task_bar = task_bar;
    g_signal_connect_object(task_bar, "changed", G_CALLBACK(kt_files_watch_opened), self,
                            G_CONNECT_SWAPPED);
    return self;
}

GFile *kt_files_get_document(KtFiles *self)
{
    const KtWorkspace *workspace = self->workspace;
    const char *uri = workspace->now.files[kt_workspace_subject(workspace)];

    return *uri ? g_file_new_for_uri(uri) : NULL;
}

void kt_files_note_recent(GFile *file, const char *media_type)
{
    g_autofree char *uri = g_file_get_uri(file);
    GtkRecentData data = {.mime_type =
                              (char *)(media_type ? media_type : "application/x-knights-tour+json"),
                          .app_name = (char *)g_get_application_name(),
                          .app_exec = (char *)"knights-tour %u"};

    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}
